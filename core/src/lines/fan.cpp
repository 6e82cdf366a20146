#include "lines/fan.h"

namespace separatrix {

Outcome<Cone> stepsAbout(const Dataset::Details& data, Point pivot) {
    if (const auto reason = data.inseparable())
        return *reason;
    const auto steps =
        stepsAbout(data.hull(Label::Positive), data.hull(Label::Negative), pivot, data.tolerance * 0.5);
    if (!steps)
        return Absence::EmptyFan;
    return *steps;
}

Outcome<Fan> fanAbout(const Dataset::Details& data, Point pivot, double stretch) {
    const auto steps = stepsAbout(data, pivot);
    if (!steps)
        return steps.why();
    // The lines that miss the cone turn from its last direction to the opposite of its first.
    const Point first = divided(steps->first, {1, stretch});
    const Point last = divided(steps->last, {1, stretch});
    const double from = std::fmod(degreesOf(last) + 180, 180);
    const Point turn{-dot(first, last), std::abs(cross(first, last))};
    return Fan{pivot, from, from + degreesOf(turn)};
}

Outcome<Point> equalMarginPivot(const Dataset& data) {
    if (const auto reason = data.incomplete())
        return *reason;
    return data.details().betweenCentroids();
}

Outcome<Fan> equalMarginFan(const Dataset& data) {
    return fanAbout(data.details(), data.details().betweenCentroids(), 1);
}

std::vector<Polygon> wedgesOf(const Fan& fan, const Rect& rect) {
    std::vector<Polygon> wedges;
    for (const double side : {1.0, -1.0}) {
        const Line from = lineWithNormal(leftOf(directionAt(fan.fromDegrees)) * side, fan.pivot);
        const Line to = lineWithNormal(leftOf(directionAt(fan.toDegrees)) * -side, fan.pivot);
        if (Polygon wedge = clipPolygon(positiveSide(from, rect), to); !wedge.empty())
            wedges.push_back(std::move(wedge));
    }
    return wedges;
}

} // namespace separatrix
