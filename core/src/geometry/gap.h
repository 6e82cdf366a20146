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

/// The directions anticlockwise from `first` to `last`, less than half a turn.
struct Cone {
    Point first;
    Point last;
};

/// What lies between separable classes.
struct Gap {
    /// Every step from a negative point to a positive one. A line can separate them only if its normal makes
    /// an acute angle with both ends of this cone.
    Cone steps;
    /// The inner tangents, which run along those ends.
    VertexPair firstTangent;
    VertexPair lastTangent;
};

/// Hulls are as convexHull() gives them, and not empty. Distance is measured in `units` of each axis.
Corridor widestCorridor(const Polygon& positive, const Polygon& negative, Point units);
/// Nothing unless the hulls are more than `tolerance` apart, which is given for each axis.
std::optional<Gap> gapBetween(const Polygon& positive, const Polygon& negative, Point tolerance);

/// The cone of Gap::steps for the lines through `pivot` alone; nothing unless one of them passes more than
/// `tolerance` from both hulls.
std::optional<Cone> stepsAbout(const Polygon& positive, const Polygon& negative, Point pivot,
                               Point tolerance);

/// The vertex that lies farthest along `direction`.
Point farthestAlong(const Polygon& hull, Point direction);

} // namespace separatrix
