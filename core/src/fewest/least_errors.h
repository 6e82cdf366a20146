#pragma once

#include "fewest/explorer.h"
#include "fewest/shortlist.h"
#include "support/shared_result.h"

#include <separatrix/fewest_errors.h>

namespace separatrix {

struct LeastErrors {
    ErrorBounds bounds;
    /// A line with that many errors, which may graze a point; nothing if one that misses the data is as good.
    std::optional<Line> witness;
};

/// What a data set remembers about its lines with few errors.
struct FewestErrorsMemory {
    Lazy<std::optional<Shortlist>> shortlist;
    /// Each of all the points, and of the shortlist.
    std::array<Lazy<Tally>, 2> netTallies;
    std::array<Lazy<Tally>, 2> fullTallies;
    SharedResult<LeastErrors> least;
    SharedResult<FewestErrors> widest;
};
const FewestErrorsMemory& memoryOf(const Dataset::Details& data);
/// The shortlist, if it serves the lines with at most `errors` errors; else all the points.
Roll rollFor(const Dataset::Details& data, std::size_t errors);
/// Its netTally(), remembered.
const Tally& tallyFor(const Dataset::Details& data, std::size_t errors);
/// Likewise its fullTally().
const Tally& fullTallyFor(const Dataset::Details& data, std::size_t errors);

/// Both classes have points.
LeastErrors findLeastErrors(const Dataset::Details& data, WorkBudget&& budget);
/// The same with the usual budget, or from the hulls, and remembered.
const LeastErrors& leastErrors(const Dataset& data, const std::stop_token& stop);
/// Why the lines with at most `allowed` errors cannot be given, if they cannot.
std::optional<Absence> noLinesWithin(const Dataset& data, std::size_t allowed, const std::stop_token& stop);

} // namespace separatrix
