#pragma once

// The loops over the sites of one box of lines.

#include "simd/sites.h"

#include <array>
#include <cstdint>
#include <span>

namespace separatrix {

/// What siftSites() found. A site belongs above a line if its weight is negative.
struct Sifted {
    std::size_t crossing = 0;
    double crossingWeight = 0; ///< absolute, as is the next
    double wrongWeight = 0;    ///< of the sites on the wrong side of all the lines
};

/// Gives a site the place (y − slope·(x − pivot) − base)·scale, less spread·|x − pivot| + margin times the
/// sign of its weight.
struct Binning {
    double pivot = 0;
    double slope = 0;
    double base = 0;
    double scale = 0;
    double spread = 0;
    double margin = 0;
};

/// Takes the lines y = slope·x + intercept in a trapezoid, whose sides are at the two `slopes` and run from
/// `floors` to `ceilings`, and copies the sites that some of them pass through to `crossing`. The padding of
/// `sites` must be zero, as that of `crossing` will be. For whole weights the result is the same on every
/// processor.
Sifted siftSites(const Sites& sites, std::array<double, 2> slopes, std::array<double, 2> floors,
                 std::array<double, 2> ceilings, const SiteArrays& crossing);

/// Adds each site's whole weight to the bin at its place, or to the nearest. Returns the sum of the weights
/// above zero. The padding of `sites` must be zero. The result is the same on every processor.
double binSites(const Sites& sites, const Binning& binning, std::span<std::int32_t> bins);

} // namespace separatrix
