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
    /// False where the budget ran out before every branch was certain to be found.
    bool complete = true;
};

/// Traces the curve so that no point of it, between vertices too, is off by more than `tolerance` (given
/// for each axis, such as a quarter of a pixel). Absent with IdenticalClasses.
Outcome<Boundary> traceBoundary(const MeanDistance& rule, const Rect& rect, Point tolerance,
                                const std::stop_token& stop = {});
/// The tolerance of exported geometry: at most 1/10,000 of the frame's diagonal.
Point exportTolerance(const Rect& frame);

/// The orthogonal least-squares fit to the curve, weighted by arc length. Absent where the curve is missing,
/// closed, unresolved or in several branches.
Outcome<Line> approximatedLine(const MeanDistance& rule, const Boundary& boundary);
/// From the point of the curve that is farthest from `line` to the nearest point of `line`, away from the
/// curve's ends where there is a choice. Nothing where there is no curve.
std::optional<Segment> widestSliver(const Boundary& boundary, const Line& line);

} // namespace separatrix
