// A few queries each ask a k-d tree for their neighbours. Many are halved into ever smaller boxes, which
// share the work of narrowing the ballot, and most of which are settled whole: that cost hardly grows with k.

#include "contour/outlines.h"
#include "geometry/dataset_details.h"
#include "geometry/position_order.h"
#include "methods/fitting.h"
#include "neighbours/vote_borders.h"
#include "neighbours/voter_index.h"
#include "support/lazy.h"
#include "support/partition.h"

#include <separatrix/study.h>

#include <deque>

namespace separatrix {
namespace {

std::vector<Voter> votersOf(std::span<const LabelledPoint> points, const std::stop_token& stop) {
    std::vector<LabelledPoint> sorted(points.begin(), points.end());
    throwIfStopped(stop);
    sortByPosition(sorted, &LabelledPoint::at);
    throwIfStopped(stop);
    std::vector<Voter> voters;
    voters.reserve(sorted.size());
    for (const auto& [at, label] : sorted) {
        if (voters.empty() || voters.back().at != at)
            voters.push_back({at, {}});
        voters.back().votes = voters.back().votes + Votes{1, static_cast<int>(label)};
    }
    return voters;
}

/// Beyond this only a query's direction matters, and its squares would overflow.
Point withinReach(Point query) {
    constexpr double farthest = 1e60;
    const double size = std::max(std::abs(query.x), std::abs(query.y));
    return size > farthest ? query * (farthest / size) : query;
}

/// Classifies many queries together.
class Election {
public:
    struct Query {
        Point at;
        Verdict* verdict;
    };

    Election(const VoterMetric& metric, std::stop_token stop) : metric_(metric), stop_(std::move(stop)) {}

    void hold(const Ballot& wider, std::span<Query> queries, std::size_t depth = 0) {
        throwIfStopped(stop_);
        Rect box = noBounds;
        for (const Query& query : queries)
            extend(box, query.at);
        if (ballots_.size() <= depth)
            ballots_.resize(depth + 1);
        Ballot& ballot = ballots_[depth];
        ballot.narrow(wider, box, metric_, Ballot::Ties::Count);
        if (ballot.verdict() || sizeOf(box) == Point{}) {
            const Verdict verdict = ballot.verdictAt(queries.front().at, metric_);
            for (const Query& query : queries)
                *query.verdict = verdict;
            return;
        }
        const bool alongY = box.width() == 0 || (box.height() > 0 && ballot.doubtAlongY());
        const auto axis = alongY ? &Point::y : &Point::x;
        const Extent extent = alongY ? Extent{box.y0, box.y1} : Extent{box.x0, box.x1};
        const double middle = std::min(extent.middle(), std::nextafter(extent.high, extent.low));
        const auto low = moveToFront(queries, [=](const Query& query) { return query.at.*axis <= middle; });
        const std::array halves{low, queries.subspan(low.size())};
        constexpr std::size_t worthSharing = 256;
        if (std::min(halves[0].size(), halves[1].size()) >= worthSharing)
            return forEachIndex(2, [&](std::size_t i) { Election(metric_, stop_).hold(ballot, halves[i]); });
        for (const std::span<Query> half : halves)
            hold(ballot, half, depth + 1);
    }

private:
    VoterMetric metric_;
    std::stop_token stop_;
    std::deque<Ballot> ballots_; ///< one for each depth
};

class NearestNeighbours final : public Classifier {
public:
    NearestNeighbours(std::vector<Voter> voters, const VoterMetric& metric, std::int32_t k)
        : voters_(std::move(voters)), metric_(metric), k_(k) {}

    std::vector<Verdict> classify(std::span<const Point> queries,
                                  const std::stop_token& stop) const override {
        constexpr std::size_t fewQueries = 8;
        if (queries.size() <= fewQueries)
            return classifyEach(queries, fewQueries, stop, [this](Point p) { return explain(p).verdict; });
        std::vector<Verdict> verdicts(queries.size(), Verdict::Tie);
        std::vector<Election::Query> finite;
        finite.reserve(queries.size());
        for (std::size_t i = 0; i < queries.size(); ++i)
            if (isFinitePoint(queries[i]))
                finite.push_back({withinReach(queries[i]), &verdicts[i]});
        if (!finite.empty())
            Election(metric_, stop).hold(Ballot(voters_, k_), finite);
        return verdicts;
    }

    Outcome<Boundary> boundary(const Rect& rect, Point tolerance,
                               const std::stop_token& stop) const override {
        checkView(rect, tolerance);
        const Ballot ballot(voters_, k_);
        const auto joined = [&](std::vector<Border> borders, Point within) {
            return joinBorders(std::move(borders), *this, rect, within, within * 0.5, stop);
        };
        const Point step = sizeOf(rect) * (1.0 / 500);
        const auto coarseBorders = [&] { return gridVoteBorders(ballot, metric_, rect, step, stop).value(); };
        const auto sketchOf = [&](std::vector<Border> borders) {
            Boundary sketch = joined(std::move(borders), step);
            sketch.complete = false;
            return sketch;
        };
        // With this many, a view that is speckled even in the sketch would spend both budgets for nothing.
        constexpr std::size_t manyVoters = 400'000;
        constexpr std::size_t speckled = 6000; // a clean curve across the view has about a third as many
        if (voters_.size() > manyVoters)
            if (std::vector<Border> borders = coarseBorders(); borders.size() > speckled)
                return sketchOf(std::move(borders));
        if (auto borders = exactVoteBorders(ballot, metric_, rect, tolerance, stop))
            if (Boundary exact = joined(std::move(*borders), tolerance); exact.complete)
                return exact;
        // Half a cell's diagonal is then half of the tolerance.
        if (auto borders = gridVoteBorders(ballot, metric_, rect, tolerance * 0.7, stop))
            return joined(std::move(*borders), tolerance);
        return sketchOf(coarseBorders());
    }

    Explanation explain(Point query) const override {
        query = withinReach(query);
        const auto& index = index_.get([this] { return std::make_unique<VoterIndex>(voters_, metric_); });
        const std::vector<Voter> near = index->around(query, static_cast<std::size_t>(k_));
        std::vector<Voter> voters = Ballot(near, k_).votersAt(query, metric_);
        std::ranges::stable_sort(voters, {},
                                 [&](const Voter& v) { return metric_.excess(v.at, query, query); });
        Explanation explanation;
        std::int32_t total = 0;
        for (const auto& [at, votes] : voters) {
            total += votes.lead;
            for (std::int32_t i = 0; i < votes.count; ++i)
                explanation.neighbours.push_back(
                    {at, i < votes.positives() ? Label::Positive : Label::Negative});
        }
        explanation.verdict = verdictOf(total, 0);
        return explanation;
    }

private:
    std::vector<Voter> voters_;
    VoterMetric metric_;
    std::int32_t k_;
    Lazy<std::unique_ptr<VoterIndex>> index_;
};

} // namespace

Outcome<Classifier> fitNeighbours(const Dataset& data, std::size_t k, const std::stop_token& stop) {
    checkPositiveParameter(static_cast<double>(k), "k");
    if (const auto reason = data.incomplete())
        return *reason;
    if (k > data.points().size())
        return Absence::FewerThanK;
    // Only the ratio of the weights matters, and with the larger at 1 no square overflows.
    const Point units = data.details().units();
    const double least = std::min(units.x, units.y);
    const VoterMetric metric{{std::pow(least / units.x, 2), std::pow(least / units.y, 2)},
                             data.details().tolerance};
    return std::make_shared<NearestNeighbours>(votersOf(data.points(), stop), metric,
                                               static_cast<std::int32_t>(k));
}

MethodInfo neighboursEntry() {
    const auto fit = [](Study& study, std::span<const double> arguments, const std::stop_token& stop) {
        return fitNeighbours(study.data(), static_cast<std::size_t>(arguments[0]), stop);
    };
    const auto sweep = [](const Dataset& data) {
        // Odd, so that few votes are even, and within what the folds of a cross-validation hold.
        const double most = std::min(0.75 * static_cast<double>(data.points().size()), 301.0);
        std::vector<double> counts{1};
        for (int k = 3; k <= most; k = std::max(k + 2, k * 13 / 10) | 1)
            counts.push_back(k);
        return counts;
    };
    const Parameter k{.name = "k",
                      .least = 1,
                      .most = maxPoints,
                      .whole = true,
                      .defaultFor = [](const Dataset&) { return 5.0; },
                      .sweepFor = sweep};
    return {.id = Method::Neighbours,
            .name = "neighbours",
            .fit = fit,
            .parameters = {k},
            .bends = true,
            .measuresDistance = true,
            .mayBeSlow = true};
}

} // namespace separatrix
