#pragma once

#include "contour/borders.h"
#include "neighbours/ballot.h"

namespace separatrix {

/// Exactly where the outcome of the vote changes inside `rect`, but for gaps far smaller than `tolerance`.
/// Nothing if the budget runs out, or much of the work lies below the tolerance.
std::optional<std::vector<Border>> exactVoteBorders(const Ballot& ballot, const VoterMetric& metric,
                                                    const Rect& rect, Point tolerance,
                                                    const std::stop_token& stop);
/// Where it changes between the corners of a grid whose cells are at most `step`. Nothing if the budget runs
/// out, which it cannot with up to 512 steps a side.
std::optional<std::vector<Border>> gridVoteBorders(const Ballot& ballot, const VoterMetric& metric,
                                                   const Rect& rect, Point step, const std::stop_token& stop);

} // namespace separatrix
