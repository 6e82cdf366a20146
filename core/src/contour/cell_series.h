#pragma once

#include "contour/local_series.h"
#include "geometry/vectors.h"

#include <Eigen/Core>
#include <hwy/base.h>

namespace separatrix {

/// [n][m] is the share of Tₘ(x) in Tₙ((x + 1) / 2), which is Tₙ on the upper half of its interval.
inline constexpr auto upperHalfShares = [] {
    constexpr std::size_t size = LocalSeries::mostTerms;
    std::array<std::array<float, size>, size> shares{{{1}, {0.5, 0.5}}};
    // Tₙ₊₁ = (x + 1)·Tₙ − Tₙ₋₁ there, and x·Tₘ is the mean of the neighbours of Tₘ.
    for (std::size_t n = 1; n + 1 < size; ++n) {
        for (std::size_t m = 0; m <= n; ++m) {
            shares[n + 1][m] += shares[n][m] - shares[n - 1][m];
            shares[n + 1][m + 1] += shares[n][m] / 2;
            shares[n + 1][m == 0 ? 1 : m - 1] += shares[n][m] / 2;
        }
    }
    return shares;
}();

/// A LocalSeries as it is handed down to smaller cells: in single precision, and with no more terms than
/// those still need. Its error covers both.
template <int Size>
struct CellSeries {
    /// What one halving can lose by rounding, as a share of the terms' absolute sum.
    static constexpr float rounding = Size * std::numeric_limits<float>::epsilon();

    Eigen::Array<float, Size, Size> terms; ///< (i, j) multiplies Tᵢ(x)·Tⱼ(y)
    float error = 0;
    float noise = 0;
    double unit = 1; ///< of all those numbers

    float absoluteSum() const { return terms.abs().sum(); }

    /// In the order of cornersOf().
    std::array<double, 4> atCorners() const {
        using Column = Eigen::Array<float, Size, 1>;
        Column even = Column::Zero();
        Column odd = Column::Zero();
        for (int j = 0; j < Size; j += 2) {
            even += terms.col(j);
            odd += terms.col(j + 1);
        }
        const Column signs = Eigen::Array2f(1, -1).replicate<Size / 2, 1>();
        const Column bottom = even - odd;
        const Column top = even + odd;
        return {(bottom * signs).sum() * unit, bottom.sum() * unit, top.sum() * unit,
                (top * signs).sum() * unit};
    }

    /// For the lower and the upper half of the box along one axis. `loss` is added to their errors.
    std::array<CellSeries, 2> halves(bool alongY, float loss) const {
        using Column = Eigen::Array<float, Size, 1>;
        Eigen::Array<float, Size, Size> whole = terms;
        if (!alongY)
            whole.transposeInPlace();
        std::array<CellSeries, 2> parts;
        HWY_UNROLL(12)
        for (int m = 0; m < Size; ++m) {
            // The lower half is the mirror image, in which every other share changes sign.
            std::array<Column, 2> sums{Column::Zero(), Column::Zero()};
            HWY_UNROLL(12)
            for (int n = m; n < Size; ++n)
                sums[(n - m) % 2] += upperHalfShares[n][m] * whole.col(n);
            parts[0].terms.col(m) = sums[0] - sums[1];
            parts[1].terms.col(m) = sums[0] + sums[1];
        }
        for (CellSeries& part : parts) {
            if (!alongY)
                part.terms.transposeInPlace();
            part.error = error + loss;
            part.noise = noise;
            part.unit = unit;
        }
        return parts;
    }

    /// With its first terms only, and the error as it was.
    template <int Fewer>
    CellSeries<Fewer> truncated() const {
        return {terms.template topLeftCorner<Fewer, Fewer>(), error, noise, unit};
    }
};

/// `series` less a constant, in a unit that single precision can hold.
inline CellSeries<LocalSeries::mostTerms> cellSeriesOf(LocalSeries series, double level) {
    constexpr int size = LocalSeries::mostTerms;
    series.terms[0][0] -= level;
    const Eigen::Map<const Eigen::Array<double, size, size>> terms(series.terms[0].data());
    const double unit =
        std::max(terms.abs().sum() + series.error + series.noise, std::numeric_limits<double>::min());
    return {(terms * (1 / unit)).cast<float>(),
            static_cast<float>(series.error / unit) + CellSeries<size>::rounding,
            static_cast<float>(series.noise / unit), unit};
}

} // namespace separatrix
