#pragma once

#include <array>
#include <cstddef>

namespace separatrix {

/// A Chebyshev series that is near some function throughout a box, in coordinates that run from −1 to 1
/// across it.
struct LocalSeries {
    /// Along each axis. With fewer, a Gaussian would need boxes of under half the area.
    static constexpr std::size_t mostTerms = 12;
    using Terms = std::array<std::array<double, mostTerms>, mostTerms>;

    Terms terms{};    ///< [j][i] multiplies Tᵢ(x)·Tⱼ(y)
    double error = 0; ///< the most that the terms left out add up to
    double noise = 0; ///< what rounding can add to that
};

} // namespace separatrix
