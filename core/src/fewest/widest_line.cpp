// The lines with k* errors fall into cells, each of which parts the points in its own way. No wrong point is
// nearer to such a line than the nearest right one, or a shift would mend it. So the best line of a cell runs
// down the widest corridor between the hulls of its two sides, whatever their classes.

#include "fewest/least_errors.h"
#include "geometry/hull.h"
#include "lines/decision_function.h"

#include <separatrix/lines.h>

#include <set>

namespace separatrix {
namespace {

class WidestGoal final : public Goal {
public:
    WidestGoal(const Dataset::Details& data, const Tally& tally, std::span<const LabelledPoint> fences,
               std::size_t errors, WorkBudget& budget)
        : data_(data),
          sites_(tally.store.sites().slice(0, tally.store.sites().size - fences.size())),
          fences_(fences),
          errors_(errors),
          budget_(budget),
          sides_(sites_.size) {}

    ErrorWeight limitIn(const Chart&, const LineBox&) override { return static_cast<ErrorWeight>(errors_); }
    bool wantsEveryCell() const override { return true; }

    void take(const Chart& chart, const Turn& turn) override {
        // A cell has an edge at a site of each class, so those of one class find them all. The cost is that
        // of a plain pass over the sites.
        if (turn.weight > 0 || !budget_.spend(4 * sites_.size))
            return;
        const Point normal = chart.normalAt(turn.slopes.middle());
        const Point pivot = chart.plain(turn.pivot);
        Cell cell((sites_.size + wordBits - 1) / wordBits);
        for (std::size_t word = 0; word < cell.size(); ++word) {
            const Sites some = sites_.slice(word * wordBits, std::min(sites_.size, (word + 1) * wordBits));
            std::uint64_t bits = 0;
            for (std::size_t i = some.size; i-- > 0;)
                bits = 2 * bits + (dot(normal, some.at(i) - pivot) > 0 ? 1 : 0);
            cell[word] = bits;
        }
        const auto [place, isNew] = cells_.insert(std::move(cell));
        // Two hulls cost about this much.
        if (isNew && budget_.spend(64 * sites_.size))
            measure(*place);
    }

    const std::optional<Line>& line() const { return line_; }
    double margin() const { return margin_; }
    /// Whether a corridor has reached past a fence, where points that were left out may narrow it.
    bool trespassed() const { return trespassed_; }

private:
    /// A bit for each site, set on the positive side. Filling a std::vector<bool> takes five times as long.
    using Cell = std::vector<std::uint64_t>;
    static constexpr std::size_t wordBits = 64;

    void measure(const Cell& cell) {
        for (std::size_t i = 0; i < sites_.size; ++i)
            sides_[i] = {sites_.at(i),
                         (cell[i / wordBits] >> i % wordBits) % 2 == 1 ? Label::Positive : Label::Negative};
        const Polygon positive = convexHull(sides_, Label::Positive);
        const Polygon negative = convexHull(sides_, Label::Negative);
        if (positive.empty() || negative.empty()) {
            trespassed_ = !fences_.empty();
            return;
        }
        // Where the axes differ by many digits, the widest line may touch points that another one clears.
        for (const Point units : {data_.units(), data_.tolerance}) {
            const Corridor corridor = widestCorridor(positive, negative, units);
            const double scale = length(multiplied(corridor.normal, data_.units()));
            const Point normal = corridor.normal * (1 / scale);
            const double margin = corridor.width / scale / 2;
            if (margin > 0 && !beatsBest(normal, margin))
                return;
            const Line line =
                data_.lineWithValue(normal, -dot(normal, midpoint(corridor.onPositive, corridor.onNegative)));
            const DecisionFunction decision(data_, line);
            for (const LabelledPoint& fence : fences_)
                trespassed_ = trespassed_ || decision.marginOf(fence) <= margin;
            const ErrorCounts counts = decision.errorsAmong(data_.points);
            if (std::cmp_equal(counts.asGiven, errors_) &&
                std::cmp_equal(counts.flipped, data_.points.size() - errors_)) {
                line_ = line;
                margin_ = margin;
                return;
            }
        }
    }

    /// Of lines as wide as each other, the direction decides, so that rounding does not.
    bool beatsBest(Point normal, double margin) const {
        if (!line_)
            return true;
        if (std::abs(margin - margin_) > data_.bandFor(normal))
            return margin > margin_;
        return lexicographicLess(normalOf(*line_), normal);
    }

    const Dataset::Details& data_;
    Sites sites_;
    std::span<const LabelledPoint> fences_;
    std::size_t errors_;
    WorkBudget& budget_;
    std::vector<LabelledPoint> sides_;
    std::set<Cell> cells_;
    std::optional<Line> line_;
    double margin_ = 0;
    bool trespassed_ = false;
};

FewestErrors findWidest(const Dataset& data, const std::stop_token& stop) {
    if (const auto widest = maxMargin(data))
        return {0, 0, widest->line, widest->margin};
    const Dataset::Details& details = data.details();
    const ErrorBounds bounds = leastErrors(data, stop).bounds;
    FewestErrors result{bounds.errors, bounds.atLeast, Absence::OverBudget};
    if (!bounds.exact())
        return result;
    WorkBudget budget(details, stop);
    for (const std::size_t level : {bounds.errors, maxPoints}) {
        // A place where the classes cancel changes no count, but the line must still keep clear of it.
        const Tally& tally = fullTallyFor(details, level);
        WidestGoal goal(details, tally, rollFor(details, level).fences, bounds.errors, budget);
        if (!explore(details, tally, allCharts(details), goal, budget))
            break;
        if (!goal.trespassed()) {
            result.line = goal.line() ? Outcome<Line>(*goal.line()) : Absence::LineMissesData;
            result.margin = goal.margin();
            break;
        }
    }
    return result;
}

} // namespace

Outcome<FewestErrors> fewestErrors(const Dataset& data, const std::stop_token& stop) {
    if (const auto reason = data.incomplete())
        return *reason;
    return memoryOf(data.details()).widest.get([&] { return findWidest(data, stop); }, stop);
}

} // namespace separatrix
