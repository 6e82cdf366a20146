#pragma once

#include "contour/level_set.h"
#include "solvers/exponential_sums.h"

namespace separatrix {

/// Σ weight·e^(−d²) over some centres, where d is an offset times a scale for each axis.
class KernelSum final : public SmoothFunction {
public:
    struct Term {
        Point centre;
        double weight = 0;
    };
    KernelSum(std::vector<Term> terms, Point scale, const std::stop_token& stop);

    double valueAt(Point p) const override;
    LocalSeries seriesIn(const Rect& box) const override;
    Point grain() const override { return {1 / scale_.x, 1 / scale_.y}; }
    bool costly() const override { return weights_.size() > 32; }

    /// The most that rounding changes a value by.
    double rounding() const { return rounding_; }
    /// Whether the terms cancel everywhere.
    bool vanishes() const { return vanishes_; }

private:
    /// The terms that may count inside `box`.
    WeightedColumns near(const Rect& box) const;

    Point scale_;
    bool sortedByY_ = false;
    std::vector<double> x_;
    std::vector<double> y_;
    std::vector<double> weights_;
    double rounding_ = 0;
    double norm_ = 0; ///< in the kernel's own space
    bool vanishes_ = false;
};

} // namespace separatrix
