#pragma once

#include <separatrix/geometry.h>

namespace separatrix {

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
/// meets twice. The edges do not cross, and need not join exactly. A shape of more than 20,000 edges is
/// sampled on a grid of 2048 × 2048 cells instead.
std::vector<Polygon> areasBetween(std::vector<SlabEdge> edges, BeyondEdges beyond, const Rect& window);

} // namespace separatrix
