#pragma once

#include <separatrix/geometry.h>

namespace separatrix {

/// The convex hull of one class: anticlockwise from its lexicographically least vertex, with no vertex
/// inside an edge. It has fewer than three vertices where the class lies on one line.
Polygon convexHull(std::span<const LabelledPoint> points, Label label);
/// The same for plain points, by exact predicates and with no filtering.
Polygon exactHull(std::span<const Point> points);

} // namespace separatrix
