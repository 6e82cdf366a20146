#pragma once

#include <separatrix/geometry.h>

namespace separatrix {

/// How far along each axis a corner may miss a side of `rect` by rounding alone. A side's own position is
/// rounded along one axis, but where an outline meets it is rounded along both.
Point roundingIn(const Rect& rect, Point dataTolerance);
/// Moves `p` onto each side of `rect` that it misses only by rounding.
Point settledOnEdge(Point p, const Rect& rect, Point tolerance);
/// Adds the pieces of `outline` that cross the inside of `rect`. A piece ends wherever it touches the edge,
/// so that a region pinched there becomes two valid polygons.
void addChords(const Polyline& outline, const Rect& rect, Point tolerance, std::vector<Polyline>& chords);

/// The parts of `rect` on the left of `chords`, as anticlockwise polygons. Chords start and end on the edge
/// of `rect`, do not cross, and agree about which parts are on the left.
std::vector<Polygon> areasLeftOf(std::span<const Polyline> chords, const Rect& rect);

} // namespace separatrix
