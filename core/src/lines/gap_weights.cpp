#include "lines/gap_weights.h"

namespace separatrix {
namespace {

/// The weights of the lines along the edges of a hull's upper or lower side, by rising slope.
std::vector<Point> edgeWeights(const Polygon& hull, const WeightSpace& space, bool upperSide, Extent slopes) {
    std::vector<Point> weights;
    for (std::size_t i = 0, previous = hull.size() - 1; i < hull.size(); previous = i++) {
        const Point edge = inAxesOf(space, hull[i] - hull[previous]);
        // An anticlockwise hull runs leftwards along its top; exchanging the axes reverses that.
        if (edge.x == 0 || (edge.x < 0) != (upperSide != space.exchanged))
            continue;
        if (const double slope = edge.y / edge.x; slopes.low < slope && slope < slopes.high)
            weights.push_back({slope, interceptThrough(space, hull[i], slope)});
    }
    std::ranges::sort(weights, {}, &Point::x);
    return weights;
}

/// Slopes of a few times the data's own aspect are all that a picture can use.
Extent withoutSteepest(Extent slopes, double aspect) {
    const double gentlest = std::abs(std::clamp(0.0, slopes.low, slopes.high));
    const double limit = 4 * std::max(aspect, gentlest);
    return {std::max(slopes.low, -limit), std::min(slopes.high, limit)};
}

} // namespace

Point typicalNormal(const Dataset::Details& data) {
    if (!data.gap())
        return divided(data.centroidStep(), data.deviations);
    const Point first = unit(divided(data.gap()->steps.first, data.deviations));
    const Point last = unit(divided(data.gap()->steps.last, data.deviations));
    // Both terms bisect the cone; the first vanishes where it is wide and the second where it is narrow.
    return first + last + leftOf(first - last);
}

Label lowerClass(const Dataset::Details& data, const WeightSpace& space) {
    return inAxesOf(space, typicalNormal(data)).y <= 0 ? Label::Positive : Label::Negative;
}

Extent slopesMissing(const Cone& steps, const WeightSpace& space, Label lower, Extent slopes) {
    for (const Point end : {steps.first, steps.last}) {
        // The normal (slope, −1) must make an acute angle with this.
        const Point step = inAxesOf(space, end) * signOf(lower);
        if (step.x > 0)
            slopes.low = std::max(slopes.low, step.y / step.x);
        else if (step.x < 0)
            slopes.high = std::min(slopes.high, step.y / step.x);
        else if (step.y > 0)
            return {};
    }
    return slopes;
}

Extent interceptsBetween(const Dataset::Details& data, const WeightSpace& space, Label lower, double slope) {
    const Point upward = inAxesOf(space, {-slope, 1});
    return {interceptThrough(space, farthestAlong(data.hull(lower), upward), slope),
            interceptThrough(space, farthestAlong(data.hull(opposite(lower)), upward * -1), slope)};
}

// Point–line duality: the hull edges that face the gap are the corners of the polygon.
Polygon gapPolygon(const Dataset::Details& data, const WeightSpace& space, Label lower, Extent slopes) {
    const Extent reach = slopesMissing(data.gap()->steps, space, lower, slopes);
    if (reach.empty())
        return {};
    Polygon polygon;
    const auto addEnd = [&](double slope, bool cutShort, bool upwards) {
        const Extent intercepts = interceptsBetween(data, space, lower, slope);
        const double rounding = data.bandFor(inAxesOf(space, {slope, 1}));
        polygon.push_back({slope, upwards ? intercepts.low : intercepts.high});
        if (cutShort && intercepts.size() > rounding)
            polygon.push_back({slope, upwards ? intercepts.high : intercepts.low});
    };
    // An edge along an inner tangent gives the polygon's tip again, to within rounding.
    const double sameSlope = 1e-12 * reach.size();
    const Extent inside{reach.low + sameSlope, reach.high - sameSlope};
    const auto floor = edgeWeights(data.hull(lower), space, true, inside);
    const auto ceiling = edgeWeights(data.hull(opposite(lower)), space, false, inside);
    addEnd(reach.low, reach.low == slopes.low, false);
    polygon.insert(polygon.end(), floor.begin(), floor.end());
    addEnd(reach.high, reach.high == slopes.high, true);
    polygon.insert(polygon.end(), ceiling.rbegin(), ceiling.rend());
    return polygon;
}

Rect gapWindow(const Dataset::Details& data, const WeightSpace& space) {
    const Point spread = inAxesOf(space, data.deviations);
    const double aspect = spread.y / spread.x;
    if (data.gap()) {
        const Label lower = lowerClass(data, space);
        const Extent slopes = slopesMissing(data.gap()->steps, space, lower, {-infinity, infinity});
        if (!slopes.empty()) {
            const auto bounds = boundsOf(gapPolygon(data, space, lower, withoutSteepest(slopes, aspect)));
            if (bounds && hasArea(*bounds))
                return *bounds;
        }
    }
    const Point normal = inAxesOf(space, typicalNormal(data));
    const double middle = normal.y == 0 ? 0 : std::clamp(-normal.x / normal.y, -4.0, 4.0);
    const double reach = 1.5 + std::abs(middle) / 2;
    Rect window = noBounds;
    for (const double side : {-1.0, 1.0}) {
        const double slope = (middle + side * reach) * aspect;
        const double intercept = interceptThrough(space, data.betweenCentroids(), slope);
        const double room = std::max(spread.y, 64 * inAxesOf(space, data.tolerance).y);
        extend(window, {slope, intercept - room});
        extend(window, {slope, intercept + room});
    }
    return window;
}

} // namespace separatrix
