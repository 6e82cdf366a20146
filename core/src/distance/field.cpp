#include "distance/field.h"

#include "distance/net_sites.h"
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

/// In local units, with an error of at most `precision` for each unit of weight.
Tangent tangentOf(const Cluster& cluster, Point query, double precision) {
    const auto sumOver = [query](const Sites& sites) {
        const TangentSums sums = sumTangents(sites, {query, 1, 0});
        return Tangent{sums.distance, sums.gradient};
    };
    // So few cost less to sum than to open.
    constexpr std::size_t fewSites = 500;
    if (cluster.parts().empty() || cluster.sites().size <= fewSites)
        return sumOver(cluster.sites());
    if (cluster.proxyError(length(clampTo(cluster.box(), query) - query)) <= precision * cluster.weight())
        return sumOver(cluster.proxies());
    const Tangent first = tangentOf(cluster.parts()[0], query, precision);
    const Tangent second = tangentOf(cluster.parts()[1], query, precision);
    return {first.score + second.score, first.gradient + second.gradient};
}

} // namespace

Field::Field(const Dataset& data)
    : data_(data), origin_(data.details().centre + data.details().overallMean()) {
    const Point units = data.details().units();
    const double size = length(divided(sizeOf(data.details().bounds), units));
    // No smaller than about 10⁻¹⁰⁰, so that any rectangle allowed has finite squares in local units.
    localUnit_ = std::ldexp(1.0, size > 0 ? std::max(std::ilogb(size), -330) : 0);
    scale_ = divided({1, 1}, units * localUnit_);
    storeSites();
    measureClasses();
    // The middle and three points round it, placed so that no usual symmetry makes them all tie.
    for (const Point probe : {Point{}, Point{0.5, 0}, Point{-0.3, 0.4}, Point{-0.3, -0.4}})
        contrast_ = std::max(contrast_, std::abs(sumWeightedDistances(store_.sites(), probe * spread_)));
    // Identical classes leave only rounding, which is far below this, and few others need be sorted.
    constexpr double faintest = 1e-9;
    identical_ = contrast_ <= faintest && haveSameDistribution(data);
    contrast_ = std::max(contrast_, tieShare * spread_);
}

void Field::storeSites() {
    store_ = SiteStore(data_.points().size());
    PerClass<std::size_t> next;
    PerClass<double> weights;
    next[Label::Negative] = data_.count(Label::Positive);
    for (const Label label : bothLabels) {
        classes_[label] = store_.sites().slice(next[label], next[label] + data_.count(label));
        weights[label] = -signOf(label) / static_cast<double>(data_.count(label));
    }
    for (const auto& [at, label] : data_.points())
        store_.set(next[label]++, toLocal(at), weights[label]);
    unsorted_.emplace(store_.sites());
}

void Field::measureClasses() {
    PerClass<Point> means;
    PerClass<double> meanSquares;
    double farthestSquare = 0;
    for (const Label label : bothLabels) {
        const Positions& own = classes_[label];
        const double share = 1 / static_cast<double>(own.size);
        Point sum;
        double squares = 0;
        for (std::size_t i = 0; i < own.size; ++i) {
            const Point site = own.at(i);
            sum = sum + site;
            squares += dot(site, site);
            farthestSquare = std::max(farthestSquare, dot(site, site));
        }
        means[label] = sum * share;
        meanSquares[label] = squares * share;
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

const Cluster& Field::allSites() const {
    std::call_once(sorting_, [this] {
        // Merging costs as much as the tree, so a large set must first show that it would gain.
        constexpr std::size_t manySites = 50'000;
        if (store_.sites().size > manySites ? classesNearlyCoincide() || repeatsOften(store_.sites())
                                            : classesAreAlike())
            tree_.emplace(netSitesOf(classes_).sites());
        else
            tree_.emplace(store_.sites());
        sorted_ = true;
    });
    return tree_->root();
}

const Cluster& Field::sitesFor(std::size_t queryCount) const {
    // Sorting costs about as much as settling this many queries from unsorted sites.
    const bool many = queryCount > std::max<std::size_t>(data_.points().size() / 20, 50'000);
    return sorted_ || classesAreAlike() || many ? allSites() : *unsorted_;
}

const TieBand& Field::tieBand() const {
    return tieBand_.get([this] { return TieBand(store_.sites()); });
}

MeanDistances Field::at(Point query) const {
    if (!canSum(query)) {
        const double distance = length(divided(query - origin_, data_.details().units()));
        return {distance, distance, Verdict::Tie};
    }
    const auto quick = vectorSum(query);
    return quick ? *quick : plainSum(query);
}

std::optional<MeanDistances> Field::vectorSum(Point query) const {
    PerClass<double> means;
    for (const Label label : bothLabels)
        means[label] =
            sumDistances(classes_[label], toLocal(query)) / static_cast<double>(data_.count(label));
    const double sum = means.positive() + means.negative();
    const double fromBandEdge = std::abs(std::abs(means.negative() - means.positive()) - tieShare * sum);
    // The kernel never returns exactly 0, as the distance to a class that is all at the query should be.
    const bool onClass = std::min(means.positive(), means.negative()) < 1e-100;
    if (fromBandEdge <= roundingOfSum(data_.points().size()) * sum || onClass)
        return std::nullopt;
    return judged(means.positive() * localUnit_, means.negative() * localUnit_);
}

MeanDistances Field::plainSum(Point query) const {
    PerClass<CompensatedSum> sums;
    for (const auto& [at, label] : data_.points()) {
        const Point offset = multiplied(at - query, scale_);
        sums[label].add(std::sqrt(dot(offset, offset)));
    }
    const auto mean = [&](Label label) {
        return sums[label].value() / static_cast<double>(data_.count(label)) * localUnit_;
    };
    return judged(mean(Label::Positive), mean(Label::Negative));
}

Tangent Field::tangentAt(Point query) const {
    // A hundred thousand times finer than any curve that it refines.
    const Tangent local = tangentOf(allSites(), toLocal(query), 1e-9 * contrast_);
    return {local.score, multiplied(local.gradient, scale_)};
}

Verdict Field::verdictByMoments(const Rect& box) const {
    const auto corners = cornersOf(box);
    const Verdict first = verdictByMoments(corners.front());
    const auto agrees = [&](Point corner) { return verdictByMoments(corner) == first; };
    return first != Verdict::Tie && std::all_of(corners.begin() + 1, corners.end(), agrees) ? first
                                                                                            : Verdict::Tie;
}

} // namespace separatrix
