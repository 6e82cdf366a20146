#pragma once

#include <separatrix/dataset.h>

namespace separatrix {

/// A line and how it does on the training points.
struct RatedLine {
    Line line;
    std::size_t errors = 0; ///< Q: the points on the wrong side; a touching point is no error
    double marginGap = 0;   ///< |mean margin of one class − that of the other|, at the scale of `line`
    double margin = 0;      ///< the distance to the worst point in the set's metric; negative for an error
    std::size_t ties = 0;   ///< the points that touch it, and so get no class
    double clearance = 0;   ///< the distance to the nearest point that it gets right, in the set's metric
};

/// Rates `line` as it is oriented.
RatedLine rate(const Dataset& data, const Line& line);
/// Rates whichever of `line` and its flip makes fewer errors; if neither, the one that has the positive
/// centroid higher.
RatedLine rateBetterSide(const Dataset& data, const Line& line);
/// The side of `line` that `query` is on; a tie where it touches.
Verdict classify(const Dataset& data, const Line& line, Point query);
/// The indices of the first `limit` points that `line` gets wrong.
std::vector<std::size_t> misclassified(const Dataset& data, const Line& line, std::size_t limit);

/// The point of `line` that is nearest to `p`, in the set's metric. `line` must have a normal that is not
/// zero.
Point nearestOn(const Dataset& data, const Line& line, Point p);

/// A line as y = slope·x + intercept, or as x = intercept where it is vertical.
struct Equation {
    bool vertical = false;
    double slope = 0;
    double intercept = 0;
};
/// `line` must have a normal that is not zero.
Equation equationOf(const Line& line);

} // namespace separatrix
