#pragma once

#include "contour/local_series.h"

#include <separatrix/boundary.h>

namespace separatrix {

/// A function of the plane that can bound itself.
class SmoothFunction {
public:
    virtual ~SmoothFunction() = default;

    virtual double valueAt(Point p) const = 0;
    virtual LocalSeries seriesIn(const Rect& box) const = 0;
    /// A length along each axis over which the function changes about equally.
    virtual Point grain() const = 0;
    /// Whether tracing it is worth several threads.
    virtual bool costly() const { return false; }
};

/// The curves where `function` equals `level`, with the area where it is greater as the positive one.
Boundary traceLevel(const SmoothFunction& function, double level, const Rect& rect, Point tolerance,
                    const std::stop_token& stop);

} // namespace separatrix
