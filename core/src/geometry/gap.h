#pragma once

#include <separatrix/geometry.h>

namespace separatrix {

/// A vertex of each hull, by index.
struct VertexPair {
    std::size_t positive = 0;
    std::size_t negative = 0;
};

/// The widest empty strip between two hulls.
struct Corridor {
    Point normal;     ///< towards the positive hull, scaled so that dot(normal, step) is a distance
    double width = 0; ///< zero or less where the hulls touch or overlap
    Point onPositive; ///< a hull vertex on each edge of the strip
    Point onNegative;
};

/// What lies between separable classes.
struct Gap {
    Corridor corridor; ///< in the plain metric
    /// The inner tangents. Every step from a negative point to a positive one turns anticlockwise from the
    /// first's direction, and clockwise from the last's.
    VertexPair firstTangent;
    VertexPair lastTangent;
};

/// Hulls are as convexHull() gives them, and not empty. Distance is measured in `units` of each axis.
Corridor widestCorridor(const Polygon& positive, const Polygon& negative, Point units);
/// Nothing unless the hulls are more than `tolerance` apart.
std::optional<Gap> gapBetween(const Polygon& positive, const Polygon& negative, double tolerance);

/// The vertex that lies farthest along `direction`.
Point farthestAlong(const Polygon& hull, Point direction);

} // namespace separatrix
