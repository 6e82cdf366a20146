#pragma once

// The zero-error lines as a shape in weight space.

#include "geometry/dataset_details.h"

#include <separatrix/weight_space.h>

namespace separatrix {

/// `p` with the axes as `space` has them.
inline Point inAxesOf(const WeightSpace& space, Point p) {
    return space.exchanged ? transposed(p) : p;
}

inline double interceptThrough(const WeightSpace& space, Point p, double slope) {
    return -space.linesThrough(p).valueAt({slope, 0});
}

/// The normal of a line in the middle of the gap, or else the centroids' step, towards the positive class.
/// Each axis is in units of its standard deviation, so that steepness is as a plot shows it.
Point typicalNormal(const Dataset::Details& data);
/// The class that lies below most of the zero-error lines of `space`, or has the lower centroid.
Label lowerClass(const Dataset::Details& data, const WeightSpace& space);

/// The slopes, among `slopes`, of the lines that have `lower` below them and miss the cone of Gap::steps.
Extent slopesMissing(const Cone& steps, const WeightSpace& space, Label lower, Extent slopes);
/// The intercepts from touching the class `lower` to touching the other; empty unless a line of that slope
/// separates them.
Extent interceptsBetween(const Dataset::Details& data, const WeightSpace& space, Label lower, double slope);
/// The zero-error lines of separable data that have `lower` below them and a slope among `slopes`.
Polygon gapPolygon(const Dataset::Details& data, const WeightSpace& space, Label lower, Extent slopes);
/// The slopes and intercepts of the zero-error lines, less the steepest, or else of lines between the
/// centroids. Both classes have points.
Rect gapWindow(const Dataset::Details& data, const WeightSpace& space);

} // namespace separatrix
