#include "distance/settle.h"

#include "distance/patch.h"
#include "support/parallel.h"
#include "support/partition.h"

namespace separatrix {
namespace {

/// This many queries cost less one by one than a further split does.
constexpr std::size_t fewQueries = 32;

Rect boundsOfQueries(std::span<const Query> queries) {
    Rect bounds = noBounds;
    for (const Query& query : queries)
        extend(bounds, query.at);
    return bounds;
}

std::span<Query> stillOpen(std::span<Query> queries) {
    return moveToFront(queries, [](const Query& query) { return *query.verdict == Verdict::Tie; });
}

/// Calls `judge` once for each run of equal queries.
template <class Judge>
void judgeEach(std::span<Query> queries, const std::stop_token& stop, const Judge& judge) {
    for (std::size_t i = 0; i < queries.size(); ++i) {
        throwIfStopped(stop);
        const bool repeated = i > 0 && queries[i].at == queries[i - 1].at;
        *queries[i].verdict = repeated ? *queries[i - 1].verdict : judge(queries[i].at);
    }
}

/// Halves `queries` across one axis of `box`, unless that side is much the shorter.
std::array<std::span<Query>, 2> halve(std::span<Query> queries, const Rect& box, Point scale,
                                      double Point::*axis) {
    const Point size = times(sizeOf(box), scale);
    if (2 * size.*axis < std::max(size.x, size.y))
        return {queries, {}};
    const double high = Point{box.x1, box.y1}.*axis;
    const double cut = std::min(box.centre().*axis, std::nextafter(high, -infinity));
    const auto lower = moveToFront(queries, [&](const Query& query) { return query.at.*axis <= cut; });
    return {lower, queries.subspan(lower.size())};
}

/// Leaves a tie wherever the patch's error hides the sign. `box` is the bounds of the queries.
void settleIn(const Field& field, Patch& patch, const Rect& box, std::span<Query> queries,
              const std::stop_token& stop) {
    throwIfStopped(stop);
    const Slab slab = patch.slab();
    if (std::abs(slab.middle) + slab.riseOver(box) > slab.halfThickness) {
        queries = moveToFront(queries, [&slab](const Query& query) {
            const Verdict verdict = slab.verdictAt(query.at);
            *query.verdict = verdict;
            return verdict == Verdict::Tie;
        });
    }
    const Point size = times(sizeOf(box), field.scale());
    if (queries.size() <= fewQueries || size.x + size.y <= patch.noise()) {
        return judgeEach(queries, stop, [&](Point at) {
            return verdictOf(patch.scoreAt(at), patch.error() + slab.tieGuard);
        });
    }
    const bool worthThreads = patch.nearCount() + 8 * queries.size() > 4000;
    patch.summarise();
    const auto [left, right] = halve(queries, box, field.scale(), &Point::x);
    const std::array parts{halve(left, box, field.scale(), &Point::y),
                           halve(right, box, field.scale(), &Point::y)};
    forEachIndexIf(worthThreads, 4, [&](std::size_t index) {
        const std::span<Query> part = parts[index / 2][index % 2];
        if (part.empty())
            return;
        const Rect bounds = boundsOfQueries(part);
        Patch inner(patch, bounds);
        settleIn(field, inner, bounds, part, stop);
    });
}

} // namespace

void settle(const Field& field, std::span<Query> queries, const std::stop_token& stop) {
    // A rough pass leaves about one query in 100,000, unless they hug the boundary.
    for (const double precision : {1e-4, 1e-9}) {
        if (queries.size() <= 4 * fewQueries)
            break;
        const Rect bounds = boundsOfQueries(queries);
        // Nothing is gained by an error far below the tie band.
        Patch patch(field, field.sitesFor(queries.size()), bounds,
                    std::max(precision * field.contrast(), tieShare * field.spread()));
        settleIn(field, patch, bounds, queries, stop);
        queries = stillOpen(queries);
    }
    std::ranges::sort(queries, lexicographicLess, &Query::at);
    const std::size_t blockSize = std::max<std::size_t>(200'000 / field.data().points().size(), 64);
    forEachBlock(queries.size(), blockSize, [&](std::size_t begin, std::size_t end) {
        judgeEach(queries.subspan(begin, end - begin), stop,
                  [&field](Point at) { return field.at(at).verdict; });
    });
}

} // namespace separatrix
