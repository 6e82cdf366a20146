#pragma once

#include <separatrix/boundary.h>

namespace separatrix {

/// A plane that is near a function throughout a box.
struct PlaneBound {
    double value = 0; ///< at the box's centre
    Point gradient;
    double bend = 0;  ///< the most by which the function leaves the plane
    double noise = 0; ///< what rounding can add to that
};

/// A function of the plane that can bound itself.
class SmoothFunction {
public:
    virtual ~SmoothFunction() = default;

    virtual double valueAt(Point p) const = 0;
    virtual PlaneBound boundIn(const Rect& box) const = 0;
    /// A length along each axis over which the function changes about equally.
    virtual Point grain() const = 0;
};

/// The curves where `function` equals `level`, with the area where it is greater as the positive one.
Boundary traceLevel(const SmoothFunction& function, double level, const Rect& rect, Point tolerance,
                    const std::stop_token& stop);

} // namespace separatrix
