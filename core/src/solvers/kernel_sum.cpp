// The error of the sum's interpolant follows from the lesser of two bounds on the twelfth derivative. One
// adds up each term's, which is tight where the kernels are narrow. The other is Cauchy–Schwarz in the
// kernel's space, which is tight where large weights cancel.

#include "solvers/kernel_sum.h"

#include "geometry/vectors.h"
#include "support/parallel.h"

namespace separatrix {

KernelSum::KernelSum(std::vector<Term> terms, Point scale) : scale_(scale) {
    Rect bounds = noBounds;
    for (const Term& term : terms) {
        extend(bounds, term.centre);
        totalWeight_ += std::abs(term.weight);
    }
    // The errors of the terms mostly cancel, so a few ulps of their total cover them.
    rounding_ = 8 * epsilon * totalWeight_;
    sortedByY_ = bounds.height() * scale.y > bounds.width() * scale.x;
    std::ranges::stable_sort(terms, {},
                             [this](const Term& t) { return sortedByY_ ? t.centre.y : t.centre.x; });
    for (const Term& term : terms) {
        x_.push_back(term.centre.x);
        y_.push_back(term.centre.y);
        weights_.push_back(term.weight);
    }
    double square = 0;
    for (const Term& term : terms)
        square += term.weight * term.sum;
    norm_ = std::sqrt(std::max(square, 0.0) * 1.001 + 1e3 * rounding_ * totalWeight_);
    vanishes_ = std::ranges::all_of(
        terms, [this](const Term& term) { return std::abs(valueAt(term.centre)) <= rounding_; });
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
    // A small share of the rounding stands for the terms that are out of reach.
    LocalSeries series{.noise = 16 * epsilon * magnitude + rounding_ / 1000};

    // Over 12!·2¹¹, a Gaussian's twelfth derivative is at most 1.09·√(2¹²·12!)·e^(−d²/2), by Cramér's
    // inequality, and has the norm √(24!/12!).
    static_assert(LocalSeries::mostTerms == 12);
    const double remainder = std::min(1.56e-6 * peaks.wide, 3.67e-5 * norm_);
    const auto twelfthPower = [](double value) {
        const double cube = value * value * value;
        return cube * cube * (cube * cube);
    };
    const Point half = multiplied(sizeOf(box), scale_) * 0.5;
    // The second axis magnifies what is left of the first by at most its Lebesgue constant.
    constexpr double lebesgue = 2.55;
    const double error = remainder * (twelfthPower(std::max(half.x, half.y)) +
                                      lebesgue * twelfthPower(std::min(half.x, half.y)));

    // Scores are of the order of 1, so a series with a larger error would soon have to be made again.
    if (!(error < 0.001 * std::min(magnitude, 1.0))) {
        series.terms[0][0] = (peaks.positive - peaks.negative) / 2;
        series.error = magnitude / 2;
        return series;
    }
    // Terms are left out as far as all of them together add at most half to the error.
    const double reach = std::sqrt(std::log(2 * (1 + lebesgue * lebesgue) * totalWeight_ / error));
    series.error = 1.5 * error;
    const auto interpolate = [&] {
        return interpolateGaussians(terms, box, scale_, std::min(reach, gaussianReach));
    };

    // The boundary and the margins ask about the same boxes, but a series of few terms is not worth keeping.
    constexpr std::size_t fewTerms = 40;
    constexpr std::size_t mostKept = 4000;
    if (peaks.count <= fewTerms) {
        series.terms = interpolate();
        return series;
    }
    const std::array key{box.x0, box.x1, box.y0, box.y1};
    std::unique_lock lock(known_->mutex);
    if (const auto found = known_->series.find(key); found != known_->series.end())
        return found->second;
    lock.unlock();
    series.terms = interpolate();
    lock.lock();
    if (known_->series.size() == mostKept)
        known_->series.clear();
    known_->series.emplace(key, series);
    return series;
}

} // namespace separatrix
