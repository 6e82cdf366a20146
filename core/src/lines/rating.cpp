#include "lines/gauge.h"

#include <separatrix/rating.h>

namespace separatrix {

RatedLine rate(const Dataset& data, const Line& line) {
    const Gauge gauge(data.details(), line);
    RatedLine rated{line, 0, gauge.marginGap(data.details()), 0};
    double worst = infinity;
    double nearestRight = infinity;
    for (const LabelledPoint& point : data.points()) {
        const double margin = gauge.marginOf(point);
        rated.errors += margin < -gauge.band() ? 1 : 0;
        rated.ties += std::abs(margin) <= gauge.band() ? 1 : 0;
        worst = std::min(worst, margin);
        nearestRight = std::min(nearestRight, margin > gauge.band() ? margin : infinity);
    }
    const double scale = length(times(normalOf(line), data.details().units()));
    if (!data.points().empty() && scale > 0 && std::abs(worst) > gauge.band())
        rated.margin = worst / scale;
    if (scale > 0 && nearestRight < infinity)
        rated.clearance = nearestRight / scale;
    return rated;
}

RatedLine rateBetterSide(const Dataset& data, const Line& line) {
    const ErrorCounts counts = Gauge(data.details(), line).errorsAmong(data.points());
    return rate(data, betterSide(data.details(), line, counts));
}

Verdict classify(const Dataset& data, const Line& line, Point query) {
    return Gauge(data.details(), line).sideOf(query);
}

std::vector<std::size_t> misclassified(const Dataset& data, const Line& line, std::size_t limit) {
    const Gauge gauge(data.details(), line);
    const auto points = data.points();
    std::vector<std::size_t> indices;
    for (std::size_t i = 0; i < points.size() && indices.size() < limit; ++i)
        if (gauge.marginSign(points[i]) == Verdict::Negative)
            indices.push_back(i);
    return indices;
}

Point nearestOn(const Dataset& data, const Line& line, Point p) {
    const Point units = data.details().units();
    const Point normal = times(normalOf(line), units);
    return p - times(unit(normal), units) * (preciseValue(line, p) / length(normal));
}

Equation equationOf(const Line& line) {
    // Subtracting from 0.0 keeps −0 out of the answer.
    if (!std::isfinite(line.w0 / line.w1) || !std::isfinite(line.w2 / line.w1))
        return {true, 0, 0.0 - line.w2 / line.w0};
    return {false, 0.0 - line.w0 / line.w1, 0.0 - line.w2 / line.w1};
}

} // namespace separatrix
