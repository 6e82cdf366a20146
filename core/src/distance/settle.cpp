// Verdicts for many queries, by a tree code whose target tree is a quadtree over the queries themselves.
//
// A node's patch settles the queries that its slab is sure of, and the rest are split. At a leaf each query
// gets the local expansion plus the direct sum over the near sites. Whatever the proven error leaves in doubt
// goes through a second, finer pass, and what is in doubt after that gets the full sum.

#include "distance/settle.h"

#include "distance/patch.h"
#include "support/parallel.h"
#include "support/partition.h"

namespace separatrix {
namespace {

/// This many queries cost less one by one than a further split does.
constexpr std::size_t fewQueries = 32;

/// The error that a pass may bring in.
struct Pass {
    double ofContrast; ///< as a share of the field's contrast
    double ofMedian;   ///< or, where the classes nearly coincide, of the median score
    double ofSpread;   ///< the least that is worth asking for, as a share of the field's spread
};
/// The first leaves about one query in 100,000 unless they hug the boundary. Where the classes nearly
/// coincide each digit is dear, so it leaves one in 100, and tells no less than a tenth of the tie band. The
/// second goes down to what the rounding of the coordinates allows.
constexpr std::array<Pass, 2> settlingPasses{{{1e-4, 3e-2, tieShare / 10}, {1e-9, 5e-4, 20 * epsilon}}};

Rect boundsOfQueries(std::span<const Query> queries) {
    Rect bounds = noBounds;
    for (const Query& query : queries)
        extend(bounds, query.at);
    return bounds;
}

std::span<Query> stillOpen(std::span<Query> queries) {
    return moveToFront(queries, [](const Query& query) { return query.verdict != nullptr; });
}

/// Calls `judge` once for each run of equal queries, and settles those that it has a verdict for.
template <class Judge>
void judgeEach(std::span<Query> queries, const std::stop_token& stop, const Judge& judge) {
    std::optional<Verdict> verdict;
    for (std::size_t i = 0; i < queries.size(); ++i) {
        throwIfStopped(stop);
        if (i == 0 || queries[i].at != queries[i - 1].at)
            verdict = judge(queries[i].at);
        if (verdict)
            *std::exchange(queries[i].verdict, nullptr) = *verdict;
    }
}

/// The verdict of a score that is known to within `doubt`, if the bounds on the tie band leave only one.
std::optional<Verdict> provenVerdict(double score, double doubt, Extent band) {
    if (std::abs(score) + doubt < band.low)
        return Verdict::Tie;
    const Verdict verdict = verdictOf(score, doubt + band.high);
    return verdict == Verdict::Tie ? std::nullopt : std::optional(verdict);
}

/// Halves `queries` across one axis of `box`, unless that side is much the shorter.
std::array<std::span<Query>, 2> halve(std::span<Query> queries, const Rect& box, Point scale,
                                      double Point::*axis) {
    const Point size = multiplied(sizeOf(box), scale);
    if (2 * size.*axis < std::max(size.x, size.y))
        return {queries, {}};
    const double high = Point{box.x1, box.y1}.*axis;
    const double cut = std::min(box.centre().*axis, std::nextafter(high, -infinity));
    const auto lower = moveToFront(queries, [&](const Query& query) { return query.at.*axis <= cut; });
    return {lower, queries.subspan(lower.size())};
}

class Settler {
public:
    Settler(const Field& field, Budget& budget, const std::stop_token& stop)
        : field_(field), budget_(budget), stop_(stop) {}

    void settle(std::span<Query> queries) {
        const bool few = queries.size() <= alwaysSettled;
        // The root and its four children alone cost as much as so many full sums, unless those must be
        // scalar.
        const std::size_t leastForPass = field_.classesNearlyCoincide() ? 0 : 4 * fewQueries;
        for (const Pass& pass : settlingPasses) {
            if (few || queries.size() <= leastForPass || budget_.exhausted())
                break;
            const Rect bounds = boundsOfQueries(queries);
            Patch patch(field_, field_.sitesFor(queries.size()), bounds,
                        std::max(precisionOf(pass, queries), pass.ofSpread * field_.spread()));
            descend(patch, bounds, queries);
            queries = stillOpen(queries);
        }
        if (!budget_.exhausted())
            sumInFull(queries);
    }

private:
    /// Where the classes nearly coincide, scores among the points can be far below the contrast, which is
    /// measured around them.
    double precisionOf(const Pass& pass, std::span<const Query> queries) const {
        if (!field_.classesNearlyCoincide())
            return pass.ofContrast * field_.contrast();
        // Enough that a few near the boundary do not set the median.
        std::array<double, 7> scores{};
        for (std::size_t i = 0; i < scores.size(); ++i) {
            const Point at = queries[(2 * i + 1) * queries.size() / (2 * scores.size())].at;
            scores[i] = std::abs(sumWeightedDistances(field_.allSites().sites(), field_.toLocal(at)));
        }
        std::ranges::sort(scores);
        return pass.ofMedian * scores[scores.size() / 2];
    }

    /// Whether even one query is better off with proxies than with the near sites. They are fewer beyond
    /// about this many, and where the classes cancel they are lighter, and so round less.
    static bool clustersWouldHelp(const Patch& patch) { return patch.clusteredCount() > 20'000; }

    /// `box` is the bounds of the queries.
    void descend(Patch& patch, const Rect& box, std::span<Query> queries) {
        throwIfStopped(stop_);
        if (!budget_.spend(patch.setUpWork()))
            return;
        const Slab slab = patch.slab();
        if (std::abs(slab.middle) + slab.riseOver(box) > slab.halfThickness) {
            queries = moveToFront(queries, [&slab](Query& query) {
                const Verdict verdict = slab.verdictAt(query.at);
                *query.verdict = verdict;
                query.verdict = verdict == Verdict::Tie ? query.verdict : nullptr;
                return verdict == Verdict::Tie;
            });
        }
        const Point size = multiplied(sizeOf(box), field_.scale());
        if ((queries.size() <= fewQueries && !clustersWouldHelp(patch)) || size.x + size.y <= patch.noise())
            return evaluate(patch, queries);
        // Below this, a task costs about as much to hand over as to do.
        const bool worthThreads = patch.nearCount() + 8 * queries.size() > 4000;
        budget_.spend(patch.expandFarField());
        const auto [left, right] = halve(queries, box, field_.scale(), &Point::x);
        const std::array parts{halve(left, box, field_.scale(), &Point::y),
                               halve(right, box, field_.scale(), &Point::y)};
        forEachIndexIf(worthThreads, 4, [&](std::size_t index) {
            const std::span<Query> part = parts[index / 2][index % 2];
            if (part.empty() || budget_.exhausted())
                return;
            const Rect bounds = boundsOfQueries(part);
            Patch inner(patch, bounds);
            descend(inner, bounds, part);
        });
    }

    /// The tie band is bounded by ever dearer means: by the slab's guard, over the patch, and at the query.
    void evaluate(Patch& patch, std::span<Query> queries) {
        // Most near sites are far from so small a box, and this many queries repay their moments.
        const bool many = queries.size() >= cost::siftedSite + cost::farSite;
        if ((many && patch.nearCount() > cost::patch) || clustersWouldHelp(patch))
            budget_.spend(patch.expandFarField());
        const double doubt = patch.error() + patch.rounding();
        const Extent roughBand{0, patch.slab().tieGuard};
        const bool tellsTies = doubt < roughBand.high;
        Work work = 0;
        const auto bandWithin = [&](Point centre, double radius) {
            work += cost::tangent * field_.tieBand().binCount();
            return field_.tieBand().within(centre, radius);
        };
        std::optional<Extent> patchBand;
        judgeEach(queries, stop_, [&](Point at) -> std::optional<Verdict> {
            if (budget_.exhausted())
                return std::nullopt;
            work += patch.nearCount();
            const double score = patch.scoreAt(at);
            if (const auto verdict = provenVerdict(score, doubt, roughBand); verdict || !tellsTies)
                return verdict;
            if (!patchBand)
                patchBand = bandWithin(patch.disc().centre, patch.disc().radius);
            const auto verdict = provenVerdict(score, doubt, *patchBand);
            return verdict ? verdict
                           : provenVerdict(score, doubt, bandWithin(field_.toLocal(at), patch.noise()));
        });
        budget_.spend(work);
    }

    /// The vector sums are paid for first, so that a hopeless number of them is refused at once.
    void sumInFull(std::span<Query> queries) {
        std::ranges::sort(queries, lexicographicLess, &Query::at);
        const std::size_t points = field_.data().points().size();
        std::size_t distinct = 0;
        for (std::size_t i = 0; i < queries.size(); ++i)
            distinct += i == 0 || queries[i].at != queries[i - 1].at ? 1 : 0;
        budget_.spend(distinct * points);
        // A block is some tens of microseconds at least, which repays a task.
        const std::size_t blockSize = std::max<std::size_t>(200'000 / points, 64);
        forEachBlock(queries.size(), blockSize, [&](std::size_t begin, std::size_t end) {
            judgeEach(queries.subspan(begin, end - begin), stop_, [&](Point at) -> std::optional<Verdict> {
                if (budget_.exhausted())
                    return std::nullopt;
                if (const auto quick = field_.vectorSum(at))
                    return quick->verdict;
                budget_.spend(cost::scalarTerm * points);
                return field_.plainSum(at).verdict;
            });
        });
    }

    const Field& field_;
    Budget& budget_;
    const std::stop_token& stop_;
};

} // namespace

void settle(const Field& field, std::span<Query> queries, Budget& budget, const std::stop_token& stop) {
    Settler(field, budget, stop).settle(queries);
}

} // namespace separatrix
