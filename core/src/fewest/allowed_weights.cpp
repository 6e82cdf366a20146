// The allowed lines as a shape in weight space. Its outline is made of the turns at which giving up the site
// would pass the allowance.

#include "fewest/allowed_weights.h"

#include "fewest/least_errors.h"
#include "fewest/slabs.h"
#include "lines/gap_weights.h"

#include <iterator>

namespace separatrix {
namespace {

/// The charts of the lines of `space` with those slopes, and the positive class above them for a `side` of
/// +1.
std::vector<Chart> chartsOfSpace(const WeightSpace& space, Extent slopes, double side) {
    std::vector<Chart> charts;
    if (slopes.high > 0)
        charts.push_back({space.exchanged, {side, side}, {std::max(slopes.low, 0.0), slopes.high}});
    if (slopes.low < 0)
        charts.push_back({space.exchanged, {-side, side}, {std::max(-slopes.high, 0.0), -slopes.low}});
    return charts;
}

/// The point of `space` for a line of one of its charts.
Point weightsInSpace(const Dataset::Details& data, const WeightSpace& space, const Chart& chart, double slope,
                     double intercept) {
    const double plainSlope = slope * chart.signs.x * chart.signs.y;
    const Point centre = inAxesOf(space, data.centre);
    return {plainSlope, centre.y - plainSlope * (centre.x - space.origin) + intercept * chart.signs.y};
}

Segment weightsOfTurn(const Dataset::Details& data, const WeightSpace& space, const Chart& chart,
                      const Turn& turn) {
    const auto at = [&](double slope) {
        return weightsInSpace(data, space, chart, slope, turn.pivot.y - slope * turn.pivot.x);
    };
    const Segment segment{at(turn.slopes.low), at(turn.slopes.high)};
    return segment.from.x < segment.to.x ? segment : Segment{segment.to, segment.from};
}

class OutlineGoal final : public Goal {
public:
    OutlineGoal(const Dataset::Details& data, const WeightSpace& space, const Rect& window,
                std::size_t allowed)
        : data_(data), space_(space), window_(window), allowed_(static_cast<ErrorWeight>(allowed)) {}

    ErrorWeight limitIn(const Chart& chart, const LineBox& box) override {
        return box.sure + box.undecided > allowed_ && shows(chart, box.slopes) ? allowed_ : -1;
    }
    void take(const Chart& chart, const Turn& turn) override {
        if (turn.errors + std::abs(turn.weight) > allowed_ && shows(chart, turn.slopes))
            edges_.push_back({weightsOfTurn(data_, space_, chart, turn), turn.weight * chart.signs.y > 0});
    }
    bool dropsGoodLines() const override { return true; }
    bool wantsEveryCell() const override { return true; }

    std::vector<SlabEdge> edges() && { return std::move(edges_); }

private:
    /// Once the outline is bound to be sampled, what falls between the samples is of no use.
    bool shows(const Chart& chart, Extent slopes) const {
        const bool mirrored = chart.signs.x != chart.signs.y;
        return edges_.size() <= mostExactEdges ||
               meetsSample(mirrored ? Extent{-slopes.high, -slopes.low} : slopes, window_);
    }

    const Dataset::Details& data_;
    WeightSpace space_;
    Rect window_;
    ErrorWeight allowed_;
    std::vector<SlabEdge> edges_;
};

class WindowGoal final : public Goal {
public:
    WindowGoal(const Dataset::Details& data, const WeightSpace& space, std::size_t allowed)
        : data_(data), space_(space), allowed_(static_cast<ErrorWeight>(allowed)) {}

    ErrorWeight limitIn(const Chart& chart, const LineBox& box) override {
        // A window needs no more than to be nearly right.
        const Point slack = sizeOf(bounds_) * 0.02;
        const Rect enough{bounds_.x0 - slack.x, bounds_.x1 + slack.x, bounds_.y0 - slack.y,
                          bounds_.y1 + slack.y};
        for (const Point corner : box.corners())
            if (!enough.contains(weightsInSpace(data_, space_, chart, corner.x, corner.y)))
                return allowed_;
        return -1;
    }
    void take(const Chart& chart, const Turn& turn) override {
        const Segment weights = weightsOfTurn(data_, space_, chart, turn);
        extend(bounds_, weights.from);
        extend(bounds_, weights.to);
    }
    double rankOf(const LineBox& box) const override { return -Goal::rankOf(box); }

    const Rect& bounds() const { return bounds_; }

private:
    const Dataset::Details& data_;
    WeightSpace space_;
    ErrorWeight allowed_;
    Rect bounds_ = noBounds;
};

} // namespace

std::optional<Rect> allowedWindow(const Dataset& data, const WeightSpace& space, std::size_t allowed,
                                  const std::stop_token& stop) {
    if (allowed == 0 || noLinesWithin(data, allowed, stop))
        return std::nullopt;
    const Dataset::Details& details = data.details();
    const std::optional<Line>& best = leastErrors(data, stop).witness;
    if (!best)
        return std::nullopt;
    const Point normal = inAxesOf(space, normalOf(*best));
    const Point spread = inAxesOf(space, details.deviations);
    const double aspect = spread.y / spread.x;
    // Slopes of a few times the data's own aspect, or the best line's, are all that a picture can use.
    const double steepest = std::clamp(2 * std::abs(normal.x / normal.y), 4 * aspect, 32 * aspect);
    WindowGoal goal(details, space, allowed);
    WorkBudget budget(details, stop);
    const auto charts = chartsOfSpace(space, {-steepest, steepest}, std::copysign(1.0, normal.y));
    if (!explore(details, tallyFor(details, allowed), charts, goal, budget) || !hasArea(goal.bounds()))
        return std::nullopt;
    return goal.bounds();
}

Outcome<std::vector<Polygon>> allowedWeights(const Dataset& data, const WeightSpace& space,
                                             const Rect& window, std::size_t allowed,
                                             const std::stop_token& stop) {
    if (const auto reason = noLinesWithin(data, allowed, stop))
        return *reason;
    if (allowed == 0)
        return zeroErrorWeights(data, space, window);
    std::vector<Polygon> polygons;
    if (!hasArea(window))
        return polygons;
    // A line or its flip is right about half of the points. Below that, the two sides' shapes do not overlap.
    if (allowed >= data.points().size() / 2)
        return std::vector<Polygon>{outlineOf(window)};
    const Dataset::Details& details = data.details();
    const Tally& tally = tallyFor(details, allowed);
    for (const Label above : bothLabels) {
        // Two searches, whatever the threads, that meet off centre, where corners are unlikely.
        const std::array sides{window.x0, window.x0 + 0.4927 * window.width(), window.x1};
        std::array<std::optional<std::vector<SlabEdge>>, 2> found;
        forEachIndexIf(tally.store.sites().size > fewSitesToShare, found.size(), [&](std::size_t half) {
            OutlineGoal goal(details, space, window, allowed);
            WorkBudget budget(details, stop);
            if (explore(details, tally, chartsOfSpace(space, {sides[half], sides[half + 1]}, signOf(above)),
                        goal, budget))
                found[half] = std::move(goal).edges();
        });
        if (!found[0] || !found[1])
            return Absence::OverBudget;
        found[0]->insert(found[0]->end(), found[1]->begin(), found[1]->end());
        // A line below all the data gives every point the class above it.
        const BeyondEdges beyond{data.count(opposite(above)) <= allowed, data.count(above) <= allowed};
        std::ranges::move(areasBetween(*std::move(found[0]), beyond, window), std::back_inserter(polygons));
    }
    return polygons;
}

} // namespace separatrix
