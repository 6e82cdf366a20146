#pragma once

// The sums that take an exponential for each point, in the processor's widest vectors.

#include <separatrix/geometry.h>

#include <array>

namespace separatrix {

/// Positions with a weight each, as three arrays of one size.
struct WeightedColumns {
    std::span<const double> x;
    std::span<const double> y;
    std::span<const double> weight;

    WeightedColumns part(std::size_t begin, std::size_t end) const {
        return {x.subspan(begin, end - begin), y.subspan(begin, end - begin),
                weight.subspan(begin, end - begin)};
    }
};

/// Σ log(1 + e^−M) and its derivatives by (w0, w1, w2).
struct LogisticSums {
    double loss = 0;
    std::array<double, 3> gradient{};
    std::array<double, 6> hessian{}; ///< the upper triangle, row by row
};
/// The weights are the labels, ±1.
LogisticSums sumLogistic(const WeightedColumns& points, const Line& line);

/// Σ weight·e^(−d²), where d is the offset from `p` times `scale`.
double sumGaussians(const WeightedColumns& centres, Point p, Point scale);

inline constexpr std::size_t gaussianDegree = 4;
/// That sum's Taylor series about a box's centre, in scaled offsets, and bounds that hold throughout the box.
struct GaussianSeries {
    /// [i][j] is the derivative i times by x and j times by y, for i + j ≤ gaussianDegree.
    std::array<std::array<double, gaussianDegree + 1>, gaussianDegree + 1> derivatives{};
    double nextDerivative = 0; ///< bounds the next one, in any direction
    double magnitude = 0;      ///< bounds the sum of the terms' absolute values
};
GaussianSeries expandGaussians(const WeightedColumns& centres, const Rect& box, Point scale);

} // namespace separatrix
