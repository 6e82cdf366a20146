#pragma once

#include "document/contents.h"

namespace separatrix::app {

/// The part of the plane that a plot shows.
struct Viewport {
    Rect rect;
    Point tolerance; ///< how far a curve may be off along each axis
    friend bool operator==(const Viewport&, const Viewport&) = default;
};

/// The frame with a little room around it.
Rect fittedView(const Rect& frame);
/// The rectangle that a plot must show; it may show more to keep the scales equal.
Rect wantedView(const Contents& contents);
/// Equal scales keep distances true, but would flatten data whose ranges differ widely.
bool suitsEqualScales(const Rect& wanted);
/// `view`, `factor` times as large about `anchor`. It stops at rounding and at the limit of coordinates.
Rect zoomed(const Rect& view, Point anchor, double factor);
Rect panned(const Rect& view, Point by);

} // namespace separatrix::app
