#include "fewest/allowed_weights.h"
#include "lines/allowed_turn.h"
#include "lines/fan.h"
#include "lines/gap_weights.h"
#include "lines/search_steps.h"
#include "support/progression.h"

#include <separatrix/frame.h>

namespace separatrix {
namespace {

constexpr Range defaultSlopes{0, 0.1, 10};

/// Whether the default slope search goes from yellow through green to yellow.
bool slopeSearchFindsRun(const Dataset::Details& data, std::size_t allowed) {
    if (!data.gap())
        return false;
    const auto steps = sweepSteps(data, {SearchKind::Slope, defaultSlopes}, allowed, {});
    if (allowed > 0)
        return slopeSearchFindsRun(data, 0) && !steps.front().within(allowed) &&
               !steps.back().within(allowed);
    const auto onlyTouches = [](const SearchStep& step) { return step.errors == 0 && !step.separates(); };
    return steps.front().errors > 0 && steps.back().errors > 0 && steps[steps.size() - 2].separates() &&
           std::ranges::none_of(steps, onlyTouches);
}

/// Lines through this point can turn the farthest without an error, but it may be on a hull.
Point innerTangentsCrossing(const Dataset::Details& data) {
    const Gap& gap = *data.gap();
    const Point onFirst = data.hull(Label::Negative)[gap.firstTangent.negative];
    const Point onLast = data.hull(Label::Negative)[gap.lastTangent.negative];
    const double share = cross(onLast - onFirst, gap.steps.last) / cross(gap.steps.first, gap.steps.last);
    // Collinear data has parallel tangents.
    return onFirst + gap.steps.first * (std::isfinite(share) ? std::clamp(share, 0.0, 1.0) : 0.5);
}

/// A round point inside the gap that many separating lines pass through, on a plot stretched that much.
Point defaultPivot(const Dataset::Details& data, double stretch) {
    if (!data.gap())
        return data.betweenCentroids();
    const Point units{1, stretch};
    const Corridor corridor = widestCorridor(data.hull(Label::Positive), data.hull(Label::Negative), units);
    const auto rounded = [&corridor](double value, double unit, double spread) {
        const double room = std::min(corridor.width * unit, spread);
        return room > 0 ? snapTo(value, roundNumberBelow(room / 8)) : value;
    };
    // Any point of the widest corridor's centre line will do, and this is the one beside that crossing.
    const Point crossing = innerTangentsCrossing(data);
    const double offCentre = dot(corridor.normal, crossing - corridor.onNegative) - corridor.width / 2;
    const Point pivot = crossing - multiplied(multiplied(corridor.normal, units), units) * offCentre;
    return {rounded(pivot.x, units.x, data.deviations.x), rounded(pivot.y, units.y, data.deviations.y)};
}

double stretchFor(const Dataset::Details& data) {
    const Point size = sizeOf(data.bounds);
    const auto [shorter, longer] = std::minmax(size.x, size.y);
    if (size.x <= data.tolerance.x || size.y <= data.tolerance.y || longer <= 5 * shorter)
        return 1;
    return size.y > size.x ? roundNumberBelow(size.y / size.x) : roundNumberAbove(size.y / size.x);
}

/// From `start` in steps of `step`, half a turn or as near as the limit on steps allows.
Range halfTurnFrom(double start, double step) {
    const double turn = std::min(180.0, std::abs(step) * maxSearchSteps);
    return {start, step, Progression(start, std::copysign(turn, step))[1]};
}

/// A turn with about ten lines in the gap, and up to twenty with errors before them.
Range defaultTurn(const Dataset::Details& data, const SearchPlan& plan, std::size_t allowed) {
    if (const auto turn = allowed > 0 ? allowedTurn(data, plan, allowed) : std::nullopt)
        return {turn->start, turn->step, std::min(turn->end, halfTurnFrom(turn->start, turn->step).end)};
    const auto fan = fanAbout(data, plan.pivot, plan.stretch);
    if (!fan || fan->toDegrees <= fan->fromDegrees)
        return halfTurnFrom(0, 5);
    const double width = fan->toDegrees - fan->fromDegrees;
    const double step = roundNumberBelow(width / 7);
    const double wrong = 180 - width;
    const double lead = std::min(wrong / 2, 20 * step);
    if (lead >= step)
        return halfTurnFrom(snapTo(fan->fromDegrees - lead, step), step);
    // Points on one line: every line separates them but their own, which the turn stays clear of.
    constexpr double roundingOfDegrees = 1e-9;
    if (wrong <= roundingOfDegrees) {
        const double start = roundestIn({fan->fromDegrees, fan->fromDegrees + step});
        return {start, step, start + 180 - step};
    }
    return halfTurnFrom(roundestIn({fan->fromDegrees - wrong, fan->fromDegrees}), step);
}

/// Values that cover `extent` with a little to spare, one of them `anchor`.
Range rangeAround(Extent extent, double anchor, double step) {
    const Progression values(anchor, step);
    const double spare = extent.size() / 10;
    return {values[std::floor((extent.low - spare - anchor) / step)], step,
            values[std::ceil((extent.high + spare - anchor) / step)]};
}

void planSlopesAndIntercepts(const Dataset::Details& data, const std::optional<Rect>& allowedLines,
                             SearchPlan& plan) {
    const WeightSpace space;
    const Rect window = allowedLines.value_or(gapWindow(data, space));
    const Extent slopes{window.x0, window.x1};
    const Extent intercepts{window.y0, window.y1};
    const double slopeStep = roundNumberBelow(slopes.size() / 32);
    const double interceptStep = roundNumberBelow(intercepts.size() / 28);
    const double slope = snapTo(slopes.middle(), slopeStep);
    double intercept = snapTo(intercepts.middle(), interceptStep);
    if (data.gap() && !allowedLines) {
        // A narrow gap can slip between round intercepts, so the lattice is laid through one line in it.
        const Extent open = interceptsBetween(data, space, lowerClass(data, space), slope);
        intercept = snapTo(open.middle(), interceptStep);
        if (intercept <= open.low || intercept >= open.high)
            intercept = roundestIn(open);
    }
    plan.sweep = rangeAround(slopes, slope, slopeStep);
    plan.intercepts = rangeAround(intercepts, intercept, interceptStep);
}

/// Where a sweep ends if the user has not said: `usual` is the default range.
double defaultEnd(const SearchPlan& plan, const Range& usual) {
    const Range& sweep = plan.sweep;
    if (plan.kind == SearchKind::Turn)
        return sweep == usual ? usual.end : halfTurnFrom(sweep.start, sweep.step).end;
    const bool leadsThere = sweep.step > 0 && usual.end > sweep.start;
    return leadsThere ? usual.end
                      : Progression(sweep.start, std::copysign(usual.end - usual.start, sweep.step))[1];
}

} // namespace

Outcome<SearchPlan> planSearch(const Dataset& data, const SearchSettings& settings, std::size_t allowed,
                               const std::stop_token& stop) {
    if (const auto reason = data.incomplete())
        return *reason;
    const Dataset::Details& details = data.details();
    SearchPlan plan;
    if (settings.kind)
        plan.kind = *settings.kind;
    else
        plan.kind = slopeSearchFindsRun(details, allowed) ? SearchKind::Slope : SearchKind::Turn;
    switch (plan.kind) {
    case SearchKind::Slope:
        plan.sweep = defaultSlopes;
        break;
    case SearchKind::Turn:
        plan.stretch = stretchFor(details);
        plan.pivot = settings.pivot ? *settings.pivot : defaultPivot(details, plan.stretch);
        if (!settings.pivot && allowed > 0 && !data.separable())
            plan.pivot = allowedPivot(data, plan.stretch, allowed, stop).value_or(plan.pivot);
        plan.sweep = std::isfinite(length(plan.pivot)) ? defaultTurn(details, plan, allowed) : Range{};
        break;
    case SearchKind::SlopeIntercept:
        planSlopesAndIntercepts(details, allowedWindow(data, {}, allowed, stop), plan);
        plan.intercepts = settings.intercepts.value_or(plan.intercepts);
        break;
    case SearchKind::Perceptron:
        plan.sweep = {0, 1, maxPerceptronUpdates};
        return plan;
    }
    const Range usual = plan.sweep;
    plan.sweep.start = settings.start.value_or(usual.start);
    plan.sweep.step = settings.step.value_or(usual.step);
    plan.sweep.end = settings.end ? *settings.end : defaultEnd(plan, usual);
    return plan;
}

} // namespace separatrix
