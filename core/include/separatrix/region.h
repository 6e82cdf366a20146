#pragma once

#include <separatrix/dataset.h>

namespace separatrix {

/// The union of all separating lines, clipped to `rect`: valid, anticlockwise polygons that do not overlap.
/// There are none for a rectangle without area. Absent unless the data is separable.
Outcome<std::vector<Polygon>> zeroErrorRegion(const Dataset& data, const Rect& rect);

/// The midpoint of the two centroids: every line through it has equal mean margins.
/// Absent where a class is empty.
Outcome<Point> equalMarginPivot(const Dataset& data);

/// A run of lines through the equal-margin pivot.
struct Fan {
    Point pivot;
    double fromDegrees = 0; ///< in [0, 180)
    double toDegrees = 0;   ///< anticlockwise from there; it may pass 180
};
/// The zero-error lines. Absent unless the data is separable, or with EmptyFan where no line through the
/// pivot clears both hulls.
Outcome<Fan> equalMarginFan(const Dataset& data);
/// The runs of lines through that pivot with at most `allowed` errors on their better side, by rising angle.
/// A point on the pivot counts as an error. Absent where a class is empty, or with EmptyFan.
Outcome<std::vector<Fan>> equalMarginFans(const Dataset& data, std::size_t allowed);
/// The two wedges that the fan sweeps, clipped to `rect`.
std::vector<Polygon> wedgesOf(const Fan& fan, const Rect& rect);

} // namespace separatrix
