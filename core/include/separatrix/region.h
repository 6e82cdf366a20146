#pragma once

#include <separatrix/dataset.h>

namespace separatrix {

/// The union of all separating lines, clipped to `rect`: valid, anticlockwise polygons that do not overlap.
/// There are none for a rectangle without area. Absent unless the data is separable.
Outcome<std::vector<Polygon>> zeroErrorRegion(const Dataset& data, const Rect& rect);

/// The midpoint of the two centroids: every line through it has equal mean margins.
/// Absent where a class is empty.
Outcome<Point> equalMarginPivot(const Dataset& data);

/// The zero-error lines through the equal-margin pivot.
struct Fan {
    Point pivot;
    double fromDegrees = 0; ///< in [0, 180)
    double toDegrees = 0;   ///< anticlockwise from there; it may pass 180
};
/// Absent unless the data is separable, or with EmptyFan where no line through the pivot clears both hulls.
Outcome<Fan> equalMarginFan(const Dataset& data);
/// The two wedges that the fan sweeps, clipped to `rect`.
std::vector<Polygon> wedgesOf(const Fan& fan, const Rect& rect);

} // namespace separatrix
