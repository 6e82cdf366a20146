#pragma once

#include <separatrix/boundary.h>

namespace separatrix::app {

/// Where that class wins, as rings to fill by the odd-even rule.
std::vector<Polygon> areaOf(const Boundary& boundary, Label label);
/// The outline of `polygon`, less where it only follows the rectangle that clipped it.
std::vector<Polyline> edgesInside(const Polygon& polygon, const Rect& rect);

} // namespace separatrix::app
