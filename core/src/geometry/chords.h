#pragma once

#include <separatrix/geometry.h>

namespace separatrix {

/// The parts of `rect` on the left of `chords`, as anticlockwise polygons. Chords start and end on the edge
/// of `rect`, do not cross, and agree about which parts are on the left.
std::vector<Polygon> areasLeftOf(std::span<const Polyline> chords, const Rect& rect);

} // namespace separatrix
