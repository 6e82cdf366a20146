#pragma once

// The sums that take an exponential for each point, in the processor's widest vectors.

#include "contour/local_series.h"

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

/// Terms farther than this may be left out of the sums below: e^−42 is far less than their rounding.
inline constexpr double gaussianReach = 6.5;

/// Σ weight·e^(−d²), where d is the offset from `p` times `scale`.
double sumGaussians(const WeightedColumns& centres, Point p, Point scale);

/// Bounds, at most 14% high, on sums of |weight|·e^(−d²), where d is the scaled distance to a box.
struct GaussianPeaks {
    double positive = 0; ///< over the weights above zero
    double negative = 0;
    double wide = 0;       ///< over all, with d²/2 for d²
    std::size_t count = 0; ///< about how many are within gaussianReach
};
GaussianPeaks sumGaussianPeaks(const WeightedColumns& centres, const Rect& box, Point scale);

/// The Chebyshev series that interpolates sumGaussians() over `box`, less the centres beyond `reach` of it.
LocalSeries::Terms interpolateGaussians(const WeightedColumns& centres, const Rect& box, Point scale,
                                        double reach);

} // namespace separatrix
