#include "lines/allowed_turn.h"

#include "fewest/least_errors.h"
#include "lines/decision_function.h"
#include "lines/fan.h"
#include "support/progression.h"

#include <separatrix/frame.h>

namespace separatrix {
namespace {

double degreesIn(std::span<const Fan> fans) {
    double degrees = 0;
    for (const Fan& fan : fans)
        degrees += fan.toDegrees - fan.fromDegrees;
    return degrees;
}

/// Places along a best line, from the middle of the data outwards. Where the best line misses the data, the
/// corners around it.
std::vector<Point> pivotCandidates(const Dataset::Details& data, const std::optional<Line>& best) {
    const Point middle = data.betweenCentroids();
    std::vector<Point> candidates;
    if (!best) {
        candidates.push_back(middle);
        for (const Point corner : cornersOf(data.bounds))
            candidates.push_back(corner + (corner - data.centre) * 0.1);
        return candidates;
    }
    const Point normal = multiplied(normalOf(*best), data.deviations);
    const Point across = multiplied(unit(normal), data.deviations);
    Point along = multiplied(leftOf(unit(normal)), data.deviations);
    // The same way along the line, whichever class is +1.
    if (std::pair(along.x, along.y) < std::pair(0.0, 0.0))
        along = along * -1;
    const Point foot = middle - across * (DecisionFunction(data, *best).valueAt(middle) / length(normal));
    for (const double deviations : {0.0, 0.3, -0.3, 0.7, -0.7})
        candidates.push_back(foot + along * deviations);
    return candidates;
}

/// How many multiples of `step` lie inside the fans.
double stepsIn(std::span<const Fan> fans, double step) {
    double steps = 0;
    for (const Fan& fan : fans)
        steps += std::max(std::ceil(fan.toDegrees / step) - std::floor(fan.fromDegrees / step) - 1, 0.0);
    return steps;
}

} // namespace

std::optional<Point> allowedPivot(const Dataset& data, double stretch, std::size_t allowed,
                                  const std::stop_token& stop) {
    const Dataset::Details& details = data.details();
    const auto worthOf = [&](Point pivot) {
        throwIfStopped(stop);
        // A turn that is allowed nearly all the way round has no yellow to show.
        const double degrees = degreesIn(fansAbout(details, pivot, stretch, allowed));
        return degrees > 160 ? 1 : degrees;
    };
    std::optional<Point> best;
    double bestWorth = 0;
    // The widest of the best lines is the same in any order of the rows, unlike the first that is found.
    const Outcome<Line> widest = fewestErrors(data, stop)->line;
    for (const Point candidate :
         pivotCandidates(details, widest ? *widest : leastErrors(data, stop).witness)) {
        // Only a clear gain moves the pivot from the middle, so that it keeps still during a drag.
        if (const double worth = worthOf(candidate); worth > 1.2 * bestWorth) {
            best = candidate;
            bestWorth = worth;
        }
    }
    if (!best)
        return std::nullopt;
    for (const double share : {1e-1, 2e-2, 1e-3, 1e-5}) {
        const Point rounded{snapTo(best->x, roundNumberBelow(details.deviations.x * share)),
                            snapTo(best->y, roundNumberBelow(details.deviations.y * share))};
        if (worthOf(rounded) > 0.7 * bestWorth)
            return rounded;
    }
    return best;
}

std::optional<Range> allowedTurn(const Dataset::Details& data, const SearchPlan& plan, std::size_t allowed) {
    const std::vector<Fan> fans = fansAbout(data, plan.pivot, plan.stretch, allowed);
    const double degrees = degreesIn(fans);
    if (!(degrees > 0))
        return std::nullopt;
    // The run starts after the longest stretch of lines that are not allowed.
    Extent wrong{fans.back().toDegrees - 180, fans.front().fromDegrees};
    for (std::size_t i = 1; i < fans.size(); ++i)
        if (const Extent between{fans[i - 1].toDegrees, fans[i].fromDegrees}; between.size() > wrong.size())
            wrong = between;
    // Round steps differ by up to 2.5 times, which is too coarse to land in 8 to 20 every time.
    const double decade = std::pow(10.0, std::floor(std::log10(degrees / 13)));
    double step = decade;
    const auto missOf = [&](double candidate) {
        const double steps = stepsIn(fans, candidate);
        return std::max({10 - steps, steps - 18, 0.0});
    };
    for (const double digits : {2.0, 5.0, 10.0, 2.5, 4.0, 1.5, 3.0, 0.5})
        if (const double candidate = snapTo(digits * decade, roundNumberBelow(decade / 9));
            missOf(candidate) < missOf(step))
            step = candidate;
    const double lead = std::min(wrong.size() / 2, 20 * step);
    const double start = lead >= step ? snapTo(wrong.high - lead, step) : roundestIn(wrong);
    return Range{start, step, Progression(start, step)[std::floor((wrong.low + 180 - start) / step) + 2]};
}

} // namespace separatrix
