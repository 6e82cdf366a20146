#pragma once

#include "document/contents.h"

namespace separatrix::app {

/// The part of the plane that a plot shows.
struct Viewport {
    Rect rect;
    Point tolerance; ///< how far a curve may be off along each axis
    friend bool operator==(const Viewport&, const Viewport&) = default;
};

/// `frame` with a little room around it.
Rect fittedView(const Rect& frame);
/// The points, test points and markers with a little room around them, and the origin if it is asked for.
/// With none of them, the frame.
Rect fittedView(const Contents& contents);
/// The user's own view, unless there is none or it is too small to divide into pixels.
std::optional<Rect> chosenView(const Presentation& presentation);
/// The rectangle that a plot must show; it may show more to keep the scales equal.
Rect wantedView(const Contents& contents);
/// `wanted`, widened to equal scales on a plot of that size. Nothing where the data in it would then span
/// less than a third of the plot one way.
std::optional<Rect> withEqualScales(const Rect& wanted, QSizeF plot);
/// Whether the search tries lines through the origin, and so is best seen with it.
bool searchesFromOrigin(const Contents& contents);
/// `view`, `factor` times as large about `anchor`. It stops at rounding and at the limit of coordinates.
Rect zoomed(const Rect& view, Point anchor, double factor);
Rect panned(const Rect& view, Point by);

} // namespace separatrix::app
