// k* and a marker's price: both seek the least count, and drop each box that cannot beat the best so far.

#include "fewest/least_errors.h"

#include "lines/decision_function.h"

#include <separatrix/lines.h>

#include <functional>

namespace separatrix {
namespace {

class LeastGoal final : public Goal {
public:
    /// Seeks fewer errors than `toBeat`, and stops at `floor`, which no line can beat.
    LeastGoal(
        const Dataset::Details& data, std::size_t toBeat, std::size_t floor,
        std::function<void(ErrorWeight)> improved = [](ErrorWeight) {})
        : data_(data),
          best_(static_cast<ErrorWeight>(toBeat)),
          floor_(static_cast<ErrorWeight>(floor)),
          improved_(std::move(improved)) {}

    ErrorWeight limitIn(const Chart&, const LineBox&) override { return best_ > floor_ ? best_ - 1 : -1; }
    void take(const Chart& chart, const Turn& turn) override {
        if (turn.errors >= best_)
            return;
        best_ = turn.errors;
        witness_ = chart.lineAlong(data_, turn.pivot, {1, turn.slopes.middle()});
        improved_(best_);
    }
    std::size_t best() const { return static_cast<std::size_t>(best_); }
    const std::optional<Line>& witness() const { return witness_; }

private:
    const Dataset::Details& data_;
    ErrorWeight best_;
    ErrorWeight floor_;
    std::function<void(ErrorWeight)> improved_;
    std::optional<Line> witness_;
};

/// The fewest errors of a line that gives `marker` its label; nothing if the budget ran out.
std::optional<std::size_t> priceOfLabel(const Dataset::Details& data, const LeastErrors& least,
                                        const LabelledPoint& marker, const std::stop_token& stop) {
    if (least.witness) {
        // The witness grazes a point, so only a marker well clear of it is surely on one side.
        const DecisionFunction decision(data, *least.witness);
        const Point far = marker.at - data.centre;
        const double rounding = data.bandFor(normalOf(*least.witness)) *
                                (1 + length(divided(far, sizeOf(data.bounds) + data.tolerance)));
        if (decision.marginOf(marker) > 16 * rounding)
            return least.bounds.errors;
    }
    const Tally& tally = tallyFor(data, maxPoints);
    const Sites sites = tally.store.sites();
    Tally marked{SiteStore(sites.size + 1), tally.unavoidable};
    for (std::size_t i = 0; i < sites.size; ++i)
        marked.store.set(i, sites.at(i), sites.weights[i]);
    marked.store.set(sites.size, marker.at - data.centre, siteWeightOf(marker.label) * markerWeight);
    LeastGoal goal(data, data.counts[opposite(marker.label)], least.bounds.errors);
    WorkBudget budget(data, stop);
    return explore(data, marked, allCharts(data), goal, budget) ? std::optional(goal.best()) : std::nullopt;
}

} // namespace

const FewestErrorsMemory& memoryOf(const Dataset::Details& data) {
    return *data.fewestErrors.get([] { return std::make_shared<FewestErrorsMemory>(); });
}

Roll rollFor(const Dataset::Details& data, std::size_t errors) {
    const std::optional<Shortlist>& shortlist =
        memoryOf(data).shortlist.get([&] { return shortlistOf(data); });
    return shortlist && errors <= shortlist->level ? shortlist->roll() : Roll{data.points};
}

const Tally& tallyFor(const Dataset::Details& data, std::size_t errors) {
    const Roll roll = rollFor(data, errors);
    return memoryOf(data).netTallies[roll.fences.empty() ? 0 : 1].get([&] { return netTally(data, roll); });
}

const Tally& fullTallyFor(const Dataset::Details& data, std::size_t errors) {
    const Roll roll = rollFor(data, errors);
    // Where nothing cancels, the two are the same.
    if (const Tally& net = tallyFor(data, errors); net.unavoidable == roll.settledErrors)
        return net;
    return memoryOf(data).fullTallies[roll.fences.empty() ? 0 : 1].get([&] { return fullTally(data, roll); });
}

LeastErrors findLeastErrors(const Dataset::Details& data, WorkBudget&& budget) {
    // A shortlist always serves the best lines.
    const Tally& tally = tallyFor(data, 0);
    const auto charts = allCharts(data);
    const std::size_t smallerClass = std::min(data.counts.positive(), data.counts.negative());
    WorkBudget reserve = budget.split(3);
    // Where no line beats a coin, a proof takes about 8·sites^1.5 tests. If that is out of reach, nearly all
    // of the budget is held back until some line does.
    const auto points = static_cast<double>(data.points.size());
    const auto beatsCoin = [points](double errors) { return errors < points / 2 - 3 * std::sqrt(points); };
    const double proof = 8 * std::pow(static_cast<double>(tally.store.sites().size), 1.5);
    bool holding = !beatsCoin(static_cast<double>(smallerClass)) &&
                   proof > static_cast<double>(budget.left() + reserve.left());
    WorkBudget probe = budget.split(holding ? 16 : 1);
    LeastGoal goal(data, smallerClass, tally.unavoidable, [&](ErrorWeight errors) {
        if (holding && beatsCoin(errors)) {
            holding = false;
            probe.takeOver(budget);
        }
    });
    const bool finished = explore(data, tally, charts, goal, probe);
    if (holding)
        reserve = reserve.split(8);
    LeastErrors least{{goal.best(), finished ? goal.best() : tally.unavoidable}, goal.witness()};
    // A search that is cut short proves nothing. Ruling out a lower count costs less, so the reserve goes on
    // halving the doubt.
    for (ErrorBounds& bounds = least.bounds; !bounds.exact();) {
        LeastGoal lower(data, (bounds.atLeast + bounds.errors + 1) / 2, bounds.atLeast);
        const bool proven = explore(data, tally, charts, lower, reserve);
        if (lower.witness()) {
            bounds.errors = lower.best();
            least.witness = lower.witness();
        }
        if (!proven)
            break;
        bounds.atLeast = lower.best();
    }
    return least;
}

const LeastErrors& leastErrors(const Dataset& data, const std::stop_token& stop) {
    const auto find = [&] {
        if (data.separable())
            return LeastErrors{{}, maxMargin(data)->line};
        return findLeastErrors(data.details(), WorkBudget(data.details(), stop));
    };
    return memoryOf(data.details()).least.get(find, stop);
}

std::optional<Absence> noLinesWithin(const Dataset& data, std::size_t allowed, const std::stop_token& stop) {
    const auto bounds = fewestErrorCount(data, stop);
    if (!bounds)
        return bounds.why();
    if (allowed < bounds->atLeast)
        return Absence::AllowanceTooLow;
    return bounds->exact() ? std::nullopt : std::optional(Absence::OverBudget);
}

Outcome<ErrorBounds> fewestErrorCount(const Dataset& data, const std::stop_token& stop) {
    if (const auto reason = data.incomplete())
        return *reason;
    return leastErrors(data, stop).bounds;
}

std::size_t defaultAllowance(std::size_t fewest) {
    return fewest + static_cast<std::size_t>(std::ceil(std::sqrt(static_cast<double>(fewest))));
}

Outcome<Price> priceOf(const Dataset& data, Point marker, const std::stop_token& stop) {
    if (!std::isfinite(marker.x) || !std::isfinite(marker.y))
        throw std::invalid_argument("separatrix: the marker is not at a finite place");
    if (const auto reason = noLinesWithin(data, maxPoints, stop))
        return *reason;
    // So far out only the direction matters, and farther out products would overflow.
    marker = marker * std::min(1.0, 1e100 / std::max({std::abs(marker.x), std::abs(marker.y), 1.0}));
    const LeastErrors& least = leastErrors(data, stop);
    const auto positive = priceOfLabel(data.details(), least, {marker, Label::Positive}, stop);
    if (!positive)
        return Absence::OverBudget;
    const auto negative = priceOfLabel(data.details(), least, {marker, Label::Negative}, stop);
    if (!negative)
        return Absence::OverBudget;
    return Price{*positive, *negative};
}

} // namespace separatrix
