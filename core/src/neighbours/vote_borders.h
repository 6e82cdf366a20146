#pragma once

#include "contour/borders.h"
#include "neighbours/ballot.h"

namespace separatrix {

/// Where the outcome of the vote changes inside `rect`. Gaps are far smaller than `tolerance`. Nothing if the
/// budget runs out.
std::optional<std::vector<Border>> voteBorders(const Ballot& ballot, const VoterMetric& metric,
                                               const Rect& rect, Point tolerance,
                                               const std::stop_token& stop);

} // namespace separatrix
