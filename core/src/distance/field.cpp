#include "distance/field.h"

#include "support/compensated_sum.h"

namespace separatrix {
namespace {

bool haveSameDistribution(const Dataset& data) {
    PerClass<std::vector<Point>> sorted;
    for (const auto& [at, label] : data.points())
        sorted[label].push_back(at);
    for (const Label label : bothLabels)
        std::ranges::sort(sorted[label], [](Point a, Point b) { return lexicographicLess(a, b); });
    // Equal distributions have equal quantiles, on both sides of every step of either.
    for (const Label label : bothLabels) {
        const std::vector<Point>& own = sorted[label];
        const std::vector<Point>& other = sorted[opposite(label)];
        for (std::uint64_t i = 0; i < own.size(); ++i)
            if (own[i] != other[i * other.size() / own.size()])
                return false;
    }
    return true;
}

MeanDistances judged(double toPositive, double toNegative) {
    return {toPositive, toNegative, verdictOf(toNegative - toPositive, tieShare * (toPositive + toNegative))};
}

} // namespace

Field::Field(const Dataset& data)
    : data_(data), origin_(data.details().centre + data.details().overallMean()) {
    const Point units = data.details().units();
    const double size = length(over(sizeOf(data.details().bounds), units));
    localUnit_ = std::ldexp(1.0, size > 0 ? std::max(std::ilogb(size), -330) : 0);
    scale_ = over({1, 1}, units * localUnit_);
    storeSites();
    measureClasses();
    for (const Point probe : {Point{}, Point{0.5, 0}, Point{-0.3, 0.4}, Point{-0.3, -0.4}})
        contrast_ = std::max(contrast_, std::abs(scoreAtLocal(probe * spread_)));
    constexpr double faintest = 1e-9;
    identical_ = contrast_ <= faintest && haveSameDistribution(data);
    contrast_ = std::max(contrast_, faintest * spread_);
}

void Field::storeSites() {
    PerClass<double*> xs;
    PerClass<double*> ys;
    for (const Label label : bothLabels) {
        stores_[label] = SiteStore(data_.count(label));
        weights_[label] = -signOf(label) / static_cast<double>(data_.count(label));
        xs[label] = stores_[label].xs();
        ys[label] = stores_[label].ys();
    }
    for (const auto& [at, label] : data_.points()) {
        const Point local = toLocal(at);
        *xs[label]++ = local.x;
        *ys[label]++ = local.y;
    }
    for (const Label label : bothLabels) {
        std::fill_n(xs[label], sitePadding, 0.0);
        std::fill_n(ys[label], sitePadding, 0.0);
    }
}

void Field::measureClasses() {
    PerClass<Point> means;
    PerClass<double> meanSquares;
    double farthestSquare = 0;
    for (const Label label : bothLabels) {
        const Sites own = sites(label);
        Point sum;
        double squares = 0;
        for (std::size_t i = 0; i < own.size; ++i) {
            const Point site{own.xs[i], own.ys[i]};
            sum = sum + site;
            squares += dot(site, site);
            farthestSquare = std::max(farthestSquare, dot(site, site));
        }
        means[label] = sum * std::abs(weights_[label]);
        meanSquares[label] = squares * std::abs(weights_[label]);
        spread_ += std::sqrt(meanSquares[label]);
    }
    radius_ = std::sqrt(farthestSquare);
    contrast_ = length(means.positive() - means.negative());
    // Comparing the squares of those bounds cancels |query|², and leaves a strip that holds the whole
    // boundary.
    const double surelyPositive = meanSquares.positive() - dot(means.negative(), means.negative());
    const double surelyNegative = dot(means.positive(), means.positive()) - meanSquares.negative();
    stripNormal_ = (means.positive() - means.negative()) * 2;
    stripOffset_ = -(surelyPositive + surelyNegative) / 2;
    stripHalfWidth_ = (surelyPositive - surelyNegative) / 2;
}

double Field::scoreAtLocal(Point local) const {
    double score = 0;
    for (const Label label : bothLabels)
        score += weight(label) * sumDistances(sites(label), local);
    return score;
}

MeanDistances Field::at(Point query) const {
    if (!inReach(query)) {
        const double distance = length(over(query - origin_, data_.details().units()));
        return {distance, distance, Verdict::Tie};
    }
    PerClass<double> means;
    for (const Label label : bothLabels)
        means[label] = sumDistances(sites(label), toLocal(query)) / static_cast<double>(data_.count(label));
    const double sum = means.positive() + means.negative();
    const double fromBandEdge = std::abs(std::abs(means.negative() - means.positive()) - tieShare * sum);
    // The kernel never returns exactly 0, as the distance to a class that is all at the query should be.
    const bool onClass = std::min(means.positive(), means.negative()) < 1e-100;
    if (fromBandEdge <= 1.25 * kernelRounding * sum || onClass)
        return plainSum(query);
    return judged(means.positive() * localUnit_, means.negative() * localUnit_);
}

// The definition of every verdict: scalar arithmetic on the points as given, in their order.
MeanDistances Field::plainSum(Point query) const {
    PerClass<CompensatedSum> sums;
    for (const auto& [at, label] : data_.points()) {
        const Point offset = times(at - query, scale_);
        sums[label].add(std::sqrt(dot(offset, offset)));
    }
    const auto mean = [&](Label label) {
        return sums[label].value() / static_cast<double>(data_.count(label)) * localUnit_;
    };
    return judged(mean(Label::Positive), mean(Label::Negative));
}

Tangent Field::tangentAt(Point query) const {
    Tangent tangent;
    for (const Label label : bothLabels) {
        const TangentSums sums = sumTangents(sites(label), {toLocal(query), 1, 0});
        tangent.score += weight(label) * sums.distance;
        tangent.gradient = tangent.gradient + times(sums.gradient, scale_) * weight(label);
    }
    return tangent;
}

Verdict Field::verdictByMoments(const Rect& box) const {
    const auto corners = cornersOf(box);
    const Verdict first = verdictByMoments(corners.front());
    const auto agrees = [&](Point corner) { return verdictByMoments(corner) == first; };
    return first != Verdict::Tie && std::all_of(corners.begin() + 1, corners.end(), agrees) ? first
                                                                                            : Verdict::Tie;
}

} // namespace separatrix
