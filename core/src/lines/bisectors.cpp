#include "lines/gauge.h"

#include <separatrix/lines.h>

namespace separatrix {

Outcome<Line> nearestCentroid(const Dataset& data) {
    const Dataset::Details& details = data.details();
    if (const auto reason = details.noCentroidStep())
        return *reason;
    // Rounding on an axis of large numbers could outweigh a true difference on the other.
    Point step = details.centroidStep();
    for (const auto axis : {&Point::x, &Point::y})
        if (std::abs(step.*axis) <= details.tolerance.*axis / 2)
            step.*axis = 0;
    const Point normal = over(over(step, details.units()), details.units());
    return details.lineWithValue(normal,
                                 -dot(normal, midpoint(details.means.positive(), details.means.negative())));
}

Outcome<MaxMargin> maxMargin(const Dataset& data) {
    const Dataset::Details& details = data.details();
    if (const auto reason = details.inseparable())
        return *reason;
    const Corridor corridor =
        widestCorridor(data.hull(Label::Positive), data.hull(Label::Negative), details.units());
    const Point middle = midpoint(corridor.onPositive - details.centre, corridor.onNegative - details.centre);
    MaxMargin result{details.lineWithValue(corridor.normal, -dot(corridor.normal, middle)),
                     corridor.width / 2, lineWithNormal(corridor.normal, corridor.onPositive),
                     lineWithNormal(corridor.normal, corridor.onNegative)};
    for (const Label label : bothLabels) {
        const Gauge edge(details, label == Label::Positive ? result.positiveEdge : result.negativeEdge);
        for (const Point vertex : data.hull(label))
            if (edge.sideOf(vertex) == Verdict::Tie)
                result.support.push_back(vertex);
    }
    return result;
}

} // namespace separatrix
