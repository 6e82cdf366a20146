#pragma once

#include <separatrix/geometry.h>

#include <array>

namespace separatrix {

/// A convex polygon in `rect` without the corners that rounding made; nothing if that is all its width.
Polygon withoutSlivers(const Polygon& convex, const Rect& rect, Point rounding);
/// What two such polygons, which do not meet, leave of `rect`: simple, anticlockwise polygons.
std::vector<Polygon> areasAround(const std::array<Polygon, 2>& sets, const Rect& rect, Point rounding);

} // namespace separatrix
