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
    bool resolved = true;       ///< false where rounding or the budget hid the boundary
    std::vector<Cell> children; ///< none, two or four: left to right, then upwards
};

/// A quadtree over a rectangle that is split until each cell is on one side of the boundary, or holds it
/// between two lines that are half the tolerance apart. It is the same whatever the number of threads.
class Table {
public:
    /// `rect` has area, and `tolerance` is positive.
    Table(const Field& field, const Rect& rect, Point tolerance, const std::stop_token& stop);

    const Rect& rect() const { return root_.box; }
    /// The tolerance asked for, or the least that rounding allows.
    Point tolerance() const { return tolerance_; }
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
    std::vector<const Cell*> leaves_;
};

} // namespace separatrix
