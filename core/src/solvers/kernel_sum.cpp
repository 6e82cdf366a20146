// The error of the sum's Taylor series follows from the lesser of two bounds on the next derivative. One adds
// up each term's, which is tight where the kernels are narrow. The other is Cauchy–Schwarz in the kernel's
// space, which is tight where large weights cancel.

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
    const std::vector<double>& sorted = sortedByY_ ? y_ : x_;
    const Extent extent = sortedByY_ ? Extent{box.y0, box.y1} : Extent{box.x0, box.x1};
    const double margin = gaussianReach / (sortedByY_ ? scale_.y : scale_.x);
    const auto begin = std::ranges::lower_bound(sorted, extent.low - margin) - sorted.begin();
    const auto end = std::ranges::upper_bound(sorted, extent.high + margin) - sorted.begin();
    return WeightedColumns{x_, y_, weights_}.part(static_cast<std::size_t>(begin),
                                                  static_cast<std::size_t>(end));
}

double KernelSum::valueAt(Point p) const {
    return sumGaussians(near({p.x, p.x, p.y, p.y}), p, scale_);
}

LocalSeries KernelSum::seriesIn(const Rect& box) const {
    const WeightedColumns terms = near(box);
    const GaussianPeaks peaks = sumGaussianPeaks(terms, box, scale_);
    const double magnitude = peaks.positive + peaks.negative;
    // A small share of the rounding stands for the terms that were left out.
    const double noise = 8 * epsilon * magnitude + rounding_ / 1000;
    // Over 10!, a Gaussian's tenth derivative is at most 1.09·√(2^10·10!)·e^(−d²/2), by Cramér's inequality,
    // and has the norm √(20!/10!).
    static_assert(LocalSeries::maxDegree == 9);
    const double nextTerm = std::min(0.01832 * peaks.wide, 0.2257 * norm_);
    const Point half{box.width() / 2 * scale_.x, box.height() / 2 * scale_.y};
    const double square = dot(half, half);
    const double error = nextTerm * square * square * square * square * square;
    // Scores are of the order of 1, so a series with a larger error would settle nothing.
    if (!(error < std::min(magnitude, 0.5))) {
        LocalSeries flat{.error = magnitude / 2, .noise = noise};
        flat.terms[0][0] = (peaks.positive - peaks.negative) / 2;
        return flat;
    }
    LocalSeries series = expandGaussians(terms, box, scale_);
    series.error = error;
    series.noise = noise;
    return series;
}

} // namespace separatrix
