#include "lines/decision_function.h"

#include <separatrix/rating.h>

namespace separatrix {

RatedLine rate(const Dataset& data, const Line& line) {
    const DecisionFunction decision(data.details(), line);
    RatedLine rated{line, 0, decision.marginGap(data.details()), 0};
    double worst = infinity;
    double nearestRight = infinity;
    for (const LabelledPoint& point : data.points()) {
        const double margin = decision.marginOf(point);
        rated.errors += margin < -decision.band() ? 1 : 0;
        rated.ties += std::abs(margin) <= decision.band() ? 1 : 0;
        worst = std::min(worst, margin);
        nearestRight = std::min(nearestRight, margin > decision.band() ? margin : infinity);
    }
    const double scale = length(multiplied(normalOf(line), data.details().units()));
    if (!data.points().empty() && scale > 0 && std::abs(worst) > decision.band())
        rated.margin = worst / scale;
    if (scale > 0 && nearestRight < infinity)
        rated.clearance = nearestRight / scale;
    return rated;
}

RatedLine rateBetterSide(const Dataset& data, const Line& line) {
    const ErrorCounts counts = DecisionFunction(data.details(), line).errorsAmong(data.points());
    return rate(data, betterSide(data.details(), line, counts));
}

Verdict classify(const Dataset& data, const Line& line, Point query) {
    return DecisionFunction(data.details(), line).sideOf(query);
}

std::vector<std::size_t> misclassified(const Dataset& data, const Line& line, std::size_t limit) {
    const DecisionFunction decision(data.details(), line);
    const auto points = data.points();
    std::vector<std::size_t> indices;
    for (std::size_t i = 0; i < points.size() && indices.size() < limit; ++i)
        if (decision.marginSign(points[i]) == Verdict::Negative)
            indices.push_back(i);
    return indices;
}

Point nearestOn(const Dataset& data, const Line& line, Point p) {
    const Point units = data.details().units();
    const Point normal = multiplied(normalOf(line), units);
    return p - multiplied(unit(normal), units) * (preciseValue(line, p) / length(normal));
}

Equation equationOf(const Line& line) {
    // Subtracting from 0.0 keeps −0 out of the answer.
    if (!std::isfinite(line.w0 / line.w1) || !std::isfinite(line.w2 / line.w1))
        return {true, 0, 0.0 - line.w2 / line.w0};
    return {false, 0.0 - line.w0 / line.w1, 0.0 - line.w2 / line.w1};
}

} // namespace separatrix
