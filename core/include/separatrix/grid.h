#pragma once

#include <separatrix/frame.h>
#include <separatrix/mean_distance.h>

namespace separatrix {

/// The verdict of mean distance at each node of a grid over the frame.
struct Grid {
    GridStep step;
    std::vector<double> xs;
    std::vector<double> ys;
    std::vector<Verdict> verdicts;
    /// The separating points of each class. A node that ties is in both rows.
    std::vector<Point> positiveRow;
    std::vector<Point> negativeRow;
    /// Whether neighbours were taken along rows, not up columns.
    bool alongRows = false;

    Verdict at(std::size_t column, std::size_t row) const { return verdicts[row * xs.size() + column]; }
};

/// The nodes start at the frame's lower left corner. Absent with IdenticalClasses, or with UnresolvedBoundary
/// where MeanDistance::classifyWithinBudget() is. Throws std::invalid_argument unless isValidGridStep(frame,
/// step).
Outcome<Grid> tabulateGrid(const MeanDistance& rule, const Rect& frame, GridStep step,
                           const std::stop_token& stop = {});
/// The least-squares fit through both rows, of y on x or with `alongRows` of x on y, oriented as
/// `approximation` is. Absent where that is, or with TooFewPoints where the rows are too short to fit.
Outcome<Line> gridFit(const Grid& grid, const Outcome<Line>& approximation);

} // namespace separatrix
