#pragma once

#include "distance/patch.h"

namespace separatrix {

/// A cell of the table. A leaf has a verdict, or else a slab and the scores at its corners.
struct Cell {
    Rect box;
    Verdict verdict = Verdict::Tie; ///< of every point in the box; a tie where that is not known
    Slab slab;
    std::array<double, 4> cornerScores{}; ///< in the order of cornersOf()
    double cornerError = 0;
    bool resolved = true;       ///< false where rounding, ties or the budget hid the boundary
    std::vector<Cell> children; ///< none, two or four: left to right, then upwards
};

/// A leaf cut into the convex parts where each class is proven to win, and the rest. Any may be empty.
struct CellParts {
    PerClass<Polygon> sure;
    Polygon unsure;
};
CellParts partsOf(const Cell& leaf);

/// A quadtree over a rectangle that is split until each cell is on one side of the boundary, or holds it
/// between two lines that are half the tolerance apart. It is the same whatever the number of threads.
class Table {
public:
    /// `rect` has area, and `tolerance` is positive.
    Table(const Field& field, const Rect& rect, Point tolerance, const std::stop_token& stop);

    const Rect& rect() const { return root_.box; }
    /// The tolerance asked for, or the least that rounding allows.
    Point tolerance() const { return tolerance_; }
    /// Whether every leaf is resolved.
    bool complete() const { return complete_; }
    const Cell& root() const { return root_; }
    const std::vector<const Cell*>& leaves() const { return leaves_; }

    /// The verdict at a point of the rectangle; a tie where the table cannot be sure.
    Verdict verdictAt(Point p) const;
    /// The verdict of any wholly decided cell that holds or touches `p`; a tie if there is none.
    Verdict verdictOfCellsAt(Point p) const;

    Table(const Table&) = delete;
    Table& operator=(const Table&) = delete;

private:
    Cell root_;
    Point tolerance_;
    bool complete_ = true;
    std::vector<const Cell*> leaves_;
};

} // namespace separatrix
