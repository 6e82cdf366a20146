// The error of the sum's Taylor series follows from the lesser of two bounds on the next derivative. One adds
// up each term's, which is tight where the kernels are narrow. The other is Cauchy–Schwarz in the kernel's
// space, which is tight where large weights cancel.

#include "solvers/kernel_sum.h"

#include "geometry/vectors.h"
#include "support/parallel.h"

namespace separatrix {

KernelSum::KernelSum(std::vector<Term> terms, Point scale) : scale_(scale) {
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
    for (const Term& term : terms)
        square += term.weight * term.sum;
    norm_ = std::sqrt(std::max(square, 0.0) * 1.001 + 1e3 * rounding_ * totalWeight);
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
    // Of the terms in the strip, those within reach along it too. There is no branch to mispredict.
    thread_local std::array<std::vector<double>, 3> kept;
    const WeightedColumns strip = near(box);
    for (std::vector<double>& numbers : kept)
        numbers.resize(std::max(numbers.size(), strip.x.size()));
    const auto [xs, ys, weights] = std::array{kept[0].data(), kept[1].data(), kept[2].data()};
    const Point centre = box.centre();
    const Point scale = scale_;
    const double reach = std::pow(gaussianReach + length(multiplied(sizeOf(box), scale)) / 2, 2);
    std::size_t count = 0;
    for (std::size_t i = 0; i < strip.x.size(); ++i) {
        const Point at{strip.x[i], strip.y[i]};
        xs[count] = at.x;
        ys[count] = at.y;
        weights[count] = strip.weight[i];
        const Point offset = multiplied(at - centre, scale);
        count += dot(offset, offset) <= reach ? 1 : 0;
    }
    const WeightedColumns terms = WeightedColumns{kept[0], kept[1], kept[2]}.part(0, count);

    // The boundary and the margins ask about the same boxes, but a series of few terms is not worth keeping.
    constexpr std::size_t fewTerms = 100;
    constexpr std::size_t mostKept = 4000;
    if (count <= fewTerms)
        return seriesOf(terms, box);
    const std::array key{box.x0, box.x1, box.y0, box.y1};
    {
        const std::scoped_lock lock(known_->mutex);
        if (const auto found = known_->series.find(key); found != known_->series.end())
            return found->second;
    }
    const LocalSeries series = seriesOf(terms, box);
    const std::scoped_lock lock(known_->mutex);
    if (known_->series.size() == mostKept)
        known_->series.clear();
    known_->series.emplace(key, series);
    return series;
}

LocalSeries KernelSum::seriesOf(const WeightedColumns& terms, const Rect& box) const {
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
