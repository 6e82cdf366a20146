#pragma once

#include <separatrix/geometry.h>

#include <array>

namespace separatrix {

/// A polynomial that is near some function throughout a box, in coordinates that run from −1 to 1 across it.
struct LocalSeries {
    static constexpr std::size_t maxDegree = 9;

    /// [i][j] multiplies x^i·y^j, for i + j ≤ degree.
    std::array<std::array<double, maxDegree + 1>, maxDegree + 1> terms{};
    std::size_t degree = 0;
    double error = 0; ///< the most that the terms left out add up to
    double noise = 0; ///< what rounding can add to that

    /// The sum of the absolute terms of one degree.
    double sizeOfDegree(std::size_t total) const;
    /// The most by which the function leaves the series' tangent plane, rounding apart.
    double bend() const;
    /// At a corner of the box, in the order of cornersOf().
    double atCorner(std::size_t corner) const;

    /// Makes it the series for the part of the box within `half` of `middle` along one axis.
    void narrow(bool alongY, double middle, double half);
    /// Moves the highest degrees to the error while they are no larger than `negligible`.
    void trim(double negligible);
};

} // namespace separatrix
