#pragma once

#include <separatrix/mean_distance.h>

namespace separatrix {

/// The curve where the two mean distances are equal, inside one rectangle.
struct Boundary {
    Rect rect;
    /// Every branch, with the positive class on its left. Empty where one class wins everywhere.
    std::vector<Polyline> curves;
    /// Filled together by the odd-even rule, these cover where the positive class wins.
    std::vector<Polygon> positiveArea;
    /// False where the budget ran out, or rounding hid the score, before every branch was certain to be
    /// found. The curves are then only a sketch, and the areas hold only what is proven.
    bool complete = true;
    /// Likewise, these cover where no class wins: the verdict is a tie, or is not proven. The negative class
    /// wins in what is in neither area. A curve beside a tie has the positive class on its left or the
    /// negative class on its right.
    std::vector<Polygon> undecidedArea;
};

/// Traces the curve so that no point of it, between vertices too, is off by more than `tolerance` (given
/// for each axis, such as a quarter of a pixel) or than the rounding of the coordinates. A loop smaller than
/// that may be left out. Absent with IdenticalClasses. Throws std::invalid_argument unless `rect` has area
/// and lies within ±1e30, and `tolerance` is positive.
Outcome<Boundary> traceBoundary(const MeanDistance& rule, const Rect& rect, Point tolerance,
                                const std::stop_token& stop = {});
/// The tolerance of exported geometry: 1/10,000 of each side of the frame, so less than that of its diagonal.
Point exportTolerance(const Rect& frame);

/// The orthogonal least-squares fit to the curve, weighted by arc length in the rule's metric, with a unit
/// normal. `boundary` is one that traceBoundary() gave for `rule`. Absent with NoBoundary, ClosedBoundary,
/// SeveralBranches or UnresolvedBoundary.
Outcome<Line> approximatedLine(const MeanDistance& rule, const Boundary& boundary);
/// From the point of the curve that is farthest from `line` to the nearest point of `line`, away from the
/// curve's ends where there is a choice. Nothing where there is no curve.
std::optional<Segment> widestSliver(const Boundary& boundary, const Line& line);

} // namespace separatrix
