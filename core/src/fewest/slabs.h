#pragma once

#include "geometry/vectors.h"

namespace separatrix {

/// More corners than a screen can show, and more than a painter fills at speed.
inline constexpr std::size_t mostExactEdges = 5000;

/// A piece of a shape's outline, from left to right.
struct SlabEdge {
    Segment segment;
    bool floor = false; ///< whether the shape lies above it
};

/// Whether the shape holds what is below all its edges, and what is above them.
struct BeyondEdges {
    bool below = false;
    bool above = false;
};

/// The shape within `window`, as anticlockwise polygons that do not overlap, none of which a vertical line
/// meets twice. The edges do not cross, and need not join exactly. A shape of more than mostExactEdges is
/// sampled on a grid of 1024 × 1024 cells instead.
std::vector<Polygon> areasBetween(std::vector<SlabEdge> edges, BeyondEdges beyond, const Rect& window);

/// Whether an edge over those x could show on that grid.
bool meetsSample(Extent xs, const Rect& window);

} // namespace separatrix
