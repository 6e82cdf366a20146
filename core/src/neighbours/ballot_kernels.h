#pragma once

// The loops over a ballot's candidates, whose weights are those of Votes. Each is the same on every
// processor.

#include "neighbours/voters.h"
#include "simd/sites.h"

#include <array>

namespace separatrix {

/// Where the bins are too coarse, the next box has fewer candidates and so finer ones.
inline constexpr std::size_t distanceBins = 20;

/// Over a box, the squared distance to a voter less that to `reference` is within
/// swing·|offset from the reference| + slack of its value at `centre`.
struct DistanceRanges {
    Point weights; ///< of the squared offsets
    Point reference;
    Point centre;
    Point swing;
    double slack = 0;
};

/// For each candidate, the places of the ends of its range. Bin n holds the places from n to below n + 1.
struct RangePlaces {
    double* lows;
    double* highs;
};

/// The weight of the candidates whose ranges begin in each bin, and of those whose ranges end there.
struct RangeBins {
    std::array<double, distanceBins> lows;
    std::array<double, distanceBins> highs;
};

struct Survey {
    std::size_t size = 0;
    Rect bounds = noBounds;
    double totalWeight = 0;
    double largestWeight = 0;
};

/// Spreads the ranges over the bins. The padding of `candidates` and `places` is read and written.
RangeBins binRanges(const Sites& candidates, const DistanceRanges& ranges, RangePlaces places);

/// Copies the candidates whose ranges meet the places from `wanted.low` to below `wanted.high`.
Survey siftRanges(const Sites& candidates, RangePlaces places, Extent wanted, const SiteArrays& kept);

} // namespace separatrix
