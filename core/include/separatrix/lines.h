#pragma once

#include <separatrix/dataset.h>

namespace separatrix {

/// The line that minimises Σ(1 − margin)², at that scale; for points on one line, the one with the shortest
/// normal. Absent where a class is empty, or with CentroidsCoincide.
Outcome<Line> leastSquares(const Dataset& data);
/// The bisector of the segment between the centroids, in the set's metric. Absent as leastSquares() is.
Outcome<Line> nearestCentroid(const Dataset& data);

struct MaxMargin {
    Line line;
    double margin = 0; ///< half the corridor's width, in the set's metric
    Line positiveEdge; ///< the corridor's edge, oriented as `line` is
    Line negativeEdge;
    std::vector<Point> support; ///< the hull vertices on those edges
};
/// The bisector of the shortest segment between the hulls, in the set's metric. Absent unless the data is
/// separable.
Outcome<MaxMargin> maxMargin(const Dataset& data);

} // namespace separatrix
