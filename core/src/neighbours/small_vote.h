#pragma once

#include "contour/borders.h"
#include "neighbours/ballot.h"

namespace separatrix {

/// The pairs of more candidates cost more than halving the box.
inline constexpr std::size_t fewCandidates = 16;

/// Adds the borders inside `box`, for which `ballot` has at most fewCandidates.
void addExactBorders(const Ballot& ballot, const VoterMetric& metric, const Rect& box,
                     std::vector<Border>& borders);

} // namespace separatrix
