// The places that every allowed line gives one class are convex: the rectangle, cut by each such line. The
// cuts that matter are the ends of turns, which pass through two points. One search serves all the levels,
// and drops a box once none of its lines could cut any deeper.

#include "fewest/least_errors.h"
#include "fewest/outlines.h"
#include "geometry/chords.h"

#include <separatrix/region.h>

namespace separatrix {
namespace {

/// The places that all the lines so far give each class.
class Agreement {
public:
    Agreement(const Dataset::Details& data, const Rect& rect)
        : centre_(data.centre),
          rounding_(roundingIn(rect, data.tolerance)),
          sets_{{outlineOf(rect), outlineOf(rect)}} {}

    const Polygon& on(Label label) const { return sets_[label]; }
    void clear(Label label) { sets_[label].clear(); }

    /// Whether a line of `box` would cut either set. They are blends of its corners, so those are enough to
    /// try.
    bool isCutBy(const Chart& chart, const LineBox& box) const {
        const Point first = chart.normalAt(box.slopes.low);
        const Point last = chart.normalAt(box.slopes.high);
        const auto [atFirst, atLast] = box.intercepts;
        for (const Point corner : sets_.positive())
            if (dot(first, corner - centre_) < atFirst.high || dot(last, corner - centre_) < atLast.high)
                return true;
        for (const Point corner : sets_.negative())
            if (dot(first, corner - centre_) > atFirst.low || dot(last, corner - centre_) > atLast.low)
                return true;
        return false;
    }

    /// Cuts by the line through `p`, which is relative to the centre. Returns whether anything changed.
    bool cut(Point normal, Point p) {
        // Without this slack, a line met again would shave off its own rounding.
        const double slack = dot({std::abs(normal.x), std::abs(normal.y)}, rounding_);
        bool changed = false;
        for (const Label label : bothLabels) {
            const Point inward = normal * signOf(label);
            const auto outside = [&](Point corner) { return dot(inward, corner - centre_ - p) < -slack; };
            if (std::ranges::any_of(sets_[label], outside)) {
                sets_[label] = clipPolygon(sets_[label], lineWithNormal(inward, centre_ + p));
                changed = true;
            }
        }
        return changed;
    }

private:
    Point centre_;
    Point rounding_;
    PerClass<Polygon> sets_;
};

class BandsGoal final : public Goal {
public:
    BandsGoal(std::span<const std::size_t> levels, const Agreement& start, const Dataset::Details& data)
        : levels_(levels.begin(), levels.end()), agreements_(levels.size(), start) {
        // The line that gives every place one class errs only on the other.
        for (std::size_t i = 0; i < levels.size(); ++i)
            for (const Label label : bothLabels)
                if (levels[i] >= data.counts[label])
                    agreements_[i].clear(label);
    }

    ErrorWeight limitIn(const Chart& chart, const LineBox& box) override {
        // The agreements shrink from level to level, so the lowest that the box may reach has most to lose.
        std::size_t level = levelOf(box.sure);
        if (level == levels_.size() || !agreements_[level].isCutBy(chart, box))
            return -1;
        // Only in a box that is about to be swept does a closer limit repay its cost.
        if (box.undecided > mostSitesToSweep)
            return levels_.back();
        while (level + 1 < levels_.size() && levels_[level] < box.sure + box.undecided &&
               agreements_[level + 1].isCutBy(chart, box))
            ++level;
        return levels_[level];
    }
    void take(const Chart& chart, const Turn& turn) override {
        for (const Point direction : turn.ends)
            apply({chart.plain(leftOf(direction)), chart.plain(turn.site), levelOf(turn.errors)});
    }
    /// Once the outermost cuts are made, the boxes behind them are dropped.
    double rankOf(const LineBox& box) const override { return -Goal::rankOf(box); }

    /// Adds what a search of other lines found.
    void merge(const BandsGoal& other) {
        // The last cuts are the deepest, and spare most of the others.
        for (auto cut = other.cuts_.rbegin(); cut != other.cuts_.rend(); ++cut)
            apply(*cut);
    }
    std::size_t cutCount() const { return cuts_.size(); }
    const Agreement& at(std::size_t level) const { return agreements_[level]; }

private:
    struct LineCut {
        Point normal;
        Point through;
        std::size_t level = 0;
    };

    void apply(const LineCut& cut) {
        std::size_t level = cut.level;
        while (level < agreements_.size() && agreements_[level].cut(cut.normal, cut.through))
            ++level;
        if (level > cut.level)
            cuts_.push_back(cut);
    }
    std::size_t levelOf(ErrorWeight errors) const {
        return static_cast<std::size_t>(
            std::ranges::count_if(levels_, [errors](ErrorWeight level) { return level < errors; }));
    }

    std::vector<ErrorWeight> levels_;
    std::vector<Agreement> agreements_;
    std::vector<LineCut> cuts_;
};

/// The separating lines that cut deepest are the inner tangents, and the hull edges between them.
void cutByGap(const Dataset::Details& data, Agreement& agreement) {
    const Gap& gap = *data.gap();
    const Polygon& positive = data.hull(Label::Positive);
    agreement.cut(leftOf(gap.steps.first), positive[gap.firstTangent.positive] - data.centre);
    agreement.cut(leftOf(gap.steps.last) * -1, positive[gap.lastTangent.positive] - data.centre);
    for (const Label label : bothLabels) {
        const Polygon& hull = data.hull(label);
        const auto vertexOf = [label](VertexPair pair) {
            return label == Label::Positive ? pair.positive : pair.negative;
        };
        for (std::size_t vertex = vertexOf(gap.lastTangent); vertex != vertexOf(gap.firstTangent);) {
            const Point from = hull[vertex];
            vertex = (vertex + 1) % hull.size();
            agreement.cut(leftOf(hull[vertex] - from) * signOf(label), from - data.centre);
        }
    }
}

/// The lines that lean each way from a best line, which are about equally hard to search.
std::array<std::vector<Chart>, 2> chartsEachSideOf(const Dataset::Details& data, Point normal) {
    std::array<std::vector<Chart>, 2> sides;
    const auto add = [&](const Chart& chart) {
        sides[cross(normal, chart.normalAt(chart.slopes.middle())) > 0 ? 1 : 0].push_back(chart);
    };
    for (Chart chart : allCharts(data)) {
        if (const auto slope = chart.slopeFor(normal)) {
            add({chart.exchanged, chart.signs, {chart.slopes.low, *slope}});
            chart.slopes.low = *slope;
        }
        add(chart);
    }
    return sides;
}

/// Searches the lines of a few directions, leaning one way from `normal`, for about a pass over the sites
/// each. Without their rough cuts the full search would creep along the whole outline of the allowed lines.
void cutRoughly(const Dataset::Details& data, std::span<const Chart> charts, Point normal, double way,
                BandsGoal& goal, WorkBudget& budget) {
    const Point best = multiplied(normal, data.deviations);
    const auto cutsAt = [&](double lean) {
        const std::size_t before = goal.cutCount();
        for (const Chart& chart : charts)
            if (const auto slope =
                    chart.slopeFor(divided(best + leftOf(best) * (way * lean), data.deviations)))
                explore(data, rememberedTally(data),
                        std::array{Chart{chart.exchanged, chart.signs, {*slope, *slope}}}, goal, budget);
        return goal.cutCount() > before;
    };
    // Bisection finds about how far an allowed line can lean, and the rest are spread short of that.
    Extent reach{0, 0.8};
    for (int step = 0; step < 5; ++step) {
        const double lean = reach.middle();
        (cutsAt(lean) ? reach.low : reach.high) = lean;
    }
    for (const double share : {0.01, 0.2, 0.4, 0.7})
        cutsAt(reach.middle() * share);
}

/// For levels above 0; nothing if the budget ran out. There are always two searches, so that the answer does
/// not depend on the threads.
std::optional<BandsGoal> searchBands(const Dataset& data, std::span<const std::size_t> levels,
                                     const Agreement& start, const std::stop_token& stop) {
    const Dataset::Details& details = data.details();
    const Point normal = normalOf(leastErrors(data, stop).witness.value_or(Line{1, 0, 0}));
    const auto sides = chartsEachSideOf(details, normal);
    const Tally& tally = rememberedTally(details);
    std::vector goals(sides.size(), BandsGoal(levels, start, details));
    std::array<bool, 2> finished{};
    // For fewer sites, waking a thread or cutting roughly takes longer than it saves.
    const bool many = tally.store.sites().size > 200;
    forEachIndexIf(many, sides.size(), [&](std::size_t side) {
        WorkBudget budget(details, stop);
        if (many)
            cutRoughly(details, sides[side], normal, side == 0 ? -1 : 1, goals[side], budget);
        finished[side] = explore(details, tally, sides[side], goals[side], budget);
    });
    if (!finished[0] || !finished[1])
        return std::nullopt;
    goals[0].merge(goals[1]);
    return std::move(goals[0]);
}

} // namespace

Outcome<std::vector<ErrorBand>> errorBands(const Dataset& data, std::span<const std::size_t> levels,
                                           const Rect& rect, const std::stop_token& stop) {
    if (!std::ranges::is_sorted(levels))
        throw std::invalid_argument("separatrix: the levels of error bands must ascend");
    if (const auto reason = noLinesWithin(data, levels.empty() ? maxPoints : levels.front(), stop))
        return *reason;
    std::vector<ErrorBand> bands;
    bands.reserve(levels.size());
    for (const std::size_t level : levels)
        bands.push_back({level});
    if (!hasArea(rect))
        return bands;

    Agreement start(data.details(), rect);
    if (data.separable())
        cutByGap(data.details(), start);
    const auto zeros = static_cast<std::size_t>(std::ranges::count(levels, 0));
    std::optional<BandsGoal> found;
    if (zeros < levels.size()) {
        found = searchBands(data, levels.subspan(zeros), start, stop);
        if (!found)
            return Absence::OverBudget;
    }
    const Point rounding = roundingIn(rect, data.details().tolerance);
    for (std::size_t i = 0; i < bands.size(); ++i) {
        const Agreement& agreement = i < zeros ? start : found->at(i - zeros);
        bands[i].agreed = {withoutSlivers(agreement.on(Label::Positive), rect, rounding),
                           withoutSlivers(agreement.on(Label::Negative), rect, rounding)};
        bands[i].polygons =
            i < zeros ? *zeroErrorRegion(data, rect) : areasAround(bands[i].agreed, rect, rounding);
    }
    return bands;
}

Outcome<std::vector<Polygon>> errorRegion(const Dataset& data, std::size_t errors, const Rect& rect,
                                          const std::stop_token& stop) {
    const auto bands = errorBands(data, std::array{errors}, rect, stop);
    if (!bands)
        return bands.why();
    return bands->front().polygons;
}

} // namespace separatrix
