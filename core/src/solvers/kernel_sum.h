#pragma once

#include "contour/level_set.h"
#include "solvers/exponential_sums.h"

#include <map>
#include <memory>
#include <mutex>

namespace separatrix {

/// Σ weight·e^(−d²) over some centres, where d is an offset times a scale for each axis.
class KernelSum final : public SmoothFunction {
public:
    struct Term {
        Point centre;
        double weight = 0;
        double sum = 0; ///< of all the terms at this centre, to a thousand times rounding()
    };
    KernelSum(std::vector<Term> terms, Point scale);

    double valueAt(Point p) const override;
    LocalSeries seriesIn(const Rect& box) const override;
    Point grain() const override { return {1 / scale_.x, 1 / scale_.y}; }
    bool costly() const override { return weights_.size() > 32; }

    /// The most that rounding changes a value by.
    double rounding() const { return rounding_; }
    /// Whether the terms cancel everywhere.
    bool vanishes() const { return vanishes_; }

private:
    struct Known {
        std::mutex mutex;
        std::map<std::array<double, 4>, LocalSeries> series; ///< by the box
    };

    /// The terms that may count inside `box`.
    WeightedColumns near(const Rect& box) const;

    Point scale_;
    bool sortedByY_ = false;
    std::vector<double> x_;
    std::vector<double> y_;
    std::vector<double> weights_;
    double totalWeight_ = 0; ///< without the signs
    double rounding_ = 0;
    double norm_ = 0; ///< in the kernel's own space
    bool vanishes_ = false;
    std::unique_ptr<Known> known_ = std::make_unique<Known>();
};

} // namespace separatrix
