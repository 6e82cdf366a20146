// The places that every allowed line gives one class are convex: the rectangle, cut by each such line. The
// cuts that matter are the ends of turns, which pass through two points. One search serves all the levels,
// and drops a box once none of its lines could cut any deeper.

#include "fewest/agreement.h"

#include "geometry/chords.h"

#include <separatrix/memo.h>

namespace separatrix {
namespace {

class BandsGoal final : public Goal {
public:
    BandsGoal(std::span<const std::size_t> levels, const Agreement& start, const Dataset::Details& data)
        : levels_(levels.begin(), levels.end()), agreements_(levels.size(), start), harmless_(levels.size()) {
        // The line that gives every place one class errs only on the other.
        for (std::size_t i = 0; i < levels.size(); ++i)
            for (const Label label : bothLabels)
                if (levels[i] >= data.counts[label])
                    agreements_[i].clear(label);
    }

    ErrorWeight limitIn(const Chart& chart, const LineBox& box) override {
        // The agreements shrink from level to level, so the lowest that the box may reach has most to lose.
        std::size_t level = levelOf(box.sure);
        if (level == levels_.size() || !mayCut(level, chart, box))
            return -1;
        // Only in a box that is about to be swept does a closer limit repay its cost.
        if (box.undecided > mostSitesToSweep)
            return levels_.back();
        while (level + 1 < levels_.size() && levels_[level] < box.sure + box.undecided &&
               mayCut(level + 1, chart, box))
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
    const std::vector<Agreement>& agreements() const { return agreements_; }

private:
    struct LineCut {
        Point normal;
        Point through;
        std::size_t level = 0;
    };

    /// The lines of a box are blends of its corners, so those are enough to try.
    bool mayCut(std::size_t level, const Chart& chart, const LineBox& box) {
        const auto harmlessAt = [&](std::size_t side, double slope) {
            const Point normal = chart.normalAt(slope);
            const Extent harmless = harmless_[level][side].get(
                [&] { return agreements_[level].harmlessIntercepts(normal); }, normal, cuts_.size());
            return harmless.low <= box.intercepts[side].low && box.intercepts[side].high <= harmless.high;
        };
        return !harmlessAt(0, box.slopes.low) || !harmlessAt(1, box.slopes.high);
    }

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
    /// For each level and side of a box, by the normal and the count of cuts. Boxes in turn share their
    /// slopes.
    std::vector<std::array<Memo<Extent, Point, std::size_t>, 2>> harmless_;
};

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
void cutRoughly(const AgreementSearch& search, std::span<const Chart> charts, double way, BandsGoal& goal,
                WorkBudget& budget) {
    const Dataset::Details& data = search.data;
    const Point best = multiplied(search.bestNormal, data.deviations);
    const auto cutsAt = [&](double lean) {
        const std::size_t before = goal.cutCount();
        for (const Chart& chart : charts)
            if (const auto slope =
                    chart.slopeFor(divided(best + leftOf(best) * (way * lean), data.deviations)))
                explore(data, search.tally, std::array{Chart{chart.exchanged, chart.signs, {*slope, *slope}}},
                        goal, budget);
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

} // namespace

Agreement::Agreement(const Dataset::Details& data, const Rect& rect)
    : centre_(data.centre),
      rounding_(roundingIn(rect, data.tolerance)),
      sets_{{outlineOf(rect), outlineOf(rect)}} {}

Extent Agreement::harmlessIntercepts(Point normal) const {
    Extent harmless{-infinity, infinity};
    for (const Point corner : sets_.positive())
        harmless.high = std::min(harmless.high, dot(normal, corner - centre_));
    for (const Point corner : sets_.negative())
        harmless.low = std::max(harmless.low, dot(normal, corner - centre_));
    return harmless;
}

bool Agreement::cut(Point normal, Point p) {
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

// There are always two searches, so that the answer does not depend on the threads.
std::optional<std::vector<Agreement>>
agreementsOf(const AgreementSearch& search, std::span<const std::size_t> levels, const Agreement& start) {
    const auto sides = chartsEachSideOf(search.data, search.bestNormal);
    std::vector goals(sides.size(), BandsGoal(levels, start, search.data));
    std::array<bool, 2> finished{};
    // Cutting roughly repays itself from about the same size as a thread does.
    const bool many = search.tally.store.sites().size > fewSitesToShare;
    forEachIndexIf(many && search.parallel, sides.size(), [&](std::size_t side) {
        WorkBudget budget = search.budget;
        if (many)
            cutRoughly(search, sides[side], side == 0 ? -1 : 1, goals[side], budget);
        finished[side] = explore(search.data, search.tally, sides[side], goals[side], budget);
    });
    if (!finished[0] || !finished[1])
        return std::nullopt;
    goals[0].merge(goals[1]);
    return goals[0].agreements();
}

} // namespace separatrix
