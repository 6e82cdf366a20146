#pragma once

#include "plot/axes.h"

namespace separatrix::app {

/// What the axes of a plot of `contents` must show.
AxesSpec axesFor(const Contents& contents);

/// The fitted view of a live plot. It holds still while the points are edited, or it would slide away under
/// the mouse. It is no part of the document, so an export or the next opening fits the points as they then
/// are.
class HeldFit {
public:
    explicit HeldFit(const Contents& contents) { refit(contents); }

    void refit(const Contents& contents);
    /// Takes note of a change. It fits anew only where the presentation asks for another view, or where the
    /// change was not made `byPointer` and leaves something outside `shown`.
    void follow(const Contents& contents, const Rect& shown, bool byPointer);
    AxesSpec axesFor(const Contents& contents) const;

private:
    Contents seen_;
    Rect fitted_;
};

} // namespace separatrix::app
