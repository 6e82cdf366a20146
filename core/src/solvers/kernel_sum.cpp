// Inside a box the sum is bounded by its Taylor series to the fourth degree, and by the lesser of two bounds
// on the fifth derivative. One adds up each term's, which is tight where the kernels are narrow. The other is
// Cauchy–Schwarz in the kernel's space, which is tight where large weights cancel.

#include "solvers/kernel_sum.h"

#include "geometry/vectors.h"
#include "support/parallel.h"

namespace separatrix {

KernelSum::KernelSum(std::vector<Term> terms, Point scale, const std::stop_token& stop) : scale_(scale) {
    Rect bounds = noBounds;
    double totalWeight = 0;
    for (const Term& term : terms) {
        extend(bounds, term.centre);
        totalWeight += std::abs(term.weight);
    }
    // The errors of the terms mostly cancel, so a few ulps of their total cover them.
    rounding_ = 8 * epsilon * totalWeight;
    sortedByY_ = bounds.height() * scale.y > bounds.width() * scale.x;
    std::ranges::stable_sort(terms, {},
                             [this](const Term& t) { return sortedByY_ ? t.centre.y : t.centre.x; });
    for (const Term& term : terms) {
        x_.push_back(term.centre.x);
        y_.push_back(term.centre.y);
        weights_.push_back(term.weight);
    }
    double square = 0;
    double largest = 0;
    for (const Term& term : terms) {
        throwIfStopped(stop);
        const double value = valueAt(term.centre);
        square += term.weight * value;
        largest = std::max(largest, std::abs(value));
    }
    norm_ = std::sqrt(std::max(square, 0.0) + rounding_ * totalWeight);
    vanishes_ = largest <= rounding_;
}

WeightedColumns KernelSum::near(const Rect& box) const {
    constexpr double reach = 6.5; // e^−42 is far below the rounding
    const std::vector<double>& sorted = sortedByY_ ? y_ : x_;
    const Extent extent = sortedByY_ ? Extent{box.y0, box.y1} : Extent{box.x0, box.x1};
    const double margin = reach / (sortedByY_ ? scale_.y : scale_.x);
    const auto begin = std::ranges::lower_bound(sorted, extent.low - margin) - sorted.begin();
    const auto end = std::ranges::upper_bound(sorted, extent.high + margin) - sorted.begin();
    return WeightedColumns{x_, y_, weights_}.part(static_cast<std::size_t>(begin),
                                                  static_cast<std::size_t>(end));
}

double KernelSum::valueAt(Point p) const {
    return sumGaussians(near({p.x, p.x, p.y, p.y}), p, scale_);
}

PlaneBound KernelSum::boundIn(const Rect& box) const {
    const auto [derivatives, nextDerivative, magnitude] = expandGaussians(near(box), box, scale_);
    const Point half{box.width() / 2 * scale_.x, box.height() / 2 * scale_.y};
    const double square = dot(half, half);
    // A small share of the rounding stands for the terms that were left out.
    const double noise = 8 * epsilon * magnitude + rounding_ / 1000;
    const PlaneBound level{0, {}, magnitude, noise};
    if (square > 2) // the series says nothing about so large a box
        return level;
    // The norm of the kernel's fifth derivative is √(10!/5!).
    double bend = std::min(nextDerivative, 174 * norm_) * square * square * std::sqrt(square) / 120;
    double xFactor = 1;
    for (std::size_t i = 0; i <= gaussianDegree; xFactor *= half.x / static_cast<double>(++i)) {
        double factor = xFactor;
        for (std::size_t j = 0; i + j <= gaussianDegree; factor *= half.y / static_cast<double>(++j))
            bend += i + j < 2 ? 0 : std::abs(derivatives[i][j]) * factor;
    }
    if (bend > magnitude)
        return level;
    return {derivatives[0][0], {derivatives[1][0] * scale_.x, derivatives[0][1] * scale_.y}, bend, noise};
}

} // namespace separatrix
