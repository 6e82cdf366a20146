#include "fewest/allowed_weights.h"
#include "fewest/least_errors.h"
#include "lines/error_counts.h"
#include "lines/fan.h"
#include "lines/gap_weights.h"

#include <separatrix/frame.h>
#include <separatrix/rating.h>

namespace separatrix {
namespace {

std::vector<double> cellCentres(double low, double high, int cells) {
    std::vector<double> centres(static_cast<std::size_t>(cells));
    for (std::size_t i = 0; i < centres.size(); ++i)
        centres[i] = low + (high - low) * (static_cast<double>(i) + 0.5) / cells;
    return centres;
}

} // namespace

std::optional<Point> WeightSpace::weightsOf(const Line& line) const {
    const Line own = exchanged ? transposed(line) : line;
    const Equation equation = equationOf({own.w0, own.w1, preciseValue(own, {origin, 0})});
    return equation.vertical ? std::nullopt : std::optional(Point{equation.slope, equation.intercept});
}

Line WeightSpace::lineAt(Point weights) const {
    const Line own{weights.x, -1, std::fma(-weights.x, origin, weights.y)};
    return exchanged ? transposed(own) : own;
}

Line WeightSpace::linesThrough(Point p) const {
    const Point own = inAxesOf(*this, p);
    return {own.x - origin, 1, -own.y};
}

Line WeightSpace::constraintOf(const Dataset& data, const LabelledPoint& point) const {
    const Line through = linesThrough(point.at);
    return point.label == lowerClass(data.details(), *this) ? through : through.flipped();
}

WeightSpace weightSpaceFor(const Dataset& data, const Rect& frame, std::size_t allowed,
                           const std::stop_token& stop) {
    WeightSpace space;
    if (!data.incomplete()) {
        Point normal = typicalNormal(data.details());
        if (allowed > 0 && !data.separable())
            if (const auto& best = leastErrors(data, stop).witness)
                normal = multiplied(normalOf(*best), data.details().deviations);
        // The familiar y = kx + b is kept until the lines are decidedly steep.
        space.exchanged = std::abs(normal.x) > 2.5 * std::abs(normal.y);
    }
    const double middle = inAxesOf(space, frame.centre()).x;
    const double side = inAxesOf(space, sizeOf(frame)).x;
    if (side > 0 && std::abs(middle) > side)
        space.origin = snapTo(middle, roundNumberBelow(side / 4));
    // The allowed lines cross one another among the points, and show as a hairline from anywhere else.
    if (allowed > 0 && !data.incomplete() && !data.separable())
        space.origin = snapTo(inAxesOf(space, data.details().betweenCentroids()).x,
                              roundNumberBelow(inAxesOf(space, data.details().deviations).x));
    return space;
}

Rect weightWindowFor(const Dataset& data, const Rect& frame, const WeightSpace& space, std::size_t allowed,
                     const std::stop_token& stop) {
    if (data.incomplete()) {
        const Point size = inAxesOf(space, sizeOf(frame));
        const double middle = inAxesOf(space, frame.centre()).y;
        return {-2 * size.y / size.x, 2 * size.y / size.x, middle - size.y, middle + size.y};
    }
    const Rect tight = allowedWindow(data, space, allowed, stop).value_or(gapWindow(data.details(), space));
    const Point room = sizeOf(tight) * 0.25;
    return {tight.x0 - room.x, tight.x1 + room.x, tight.y0 - room.y, tight.y1 + room.y};
}

Outcome<std::vector<Polygon>> zeroErrorWeights(const Dataset& data, const WeightSpace& space,
                                               const Rect& window) {
    if (const auto reason = data.details().inseparable())
        return *reason;
    std::vector<Polygon> polygons;
    for (const Label lower : bothLabels) {
        Polygon part = clipPolygon(gapPolygon(data.details(), space, lower, {window.x0, window.x1}), window);
        if (!part.empty())
            polygons.push_back(std::move(part));
    }
    return polygons;
}

Outcome<std::vector<Segment>> equalMarginWeights(const Dataset& data, const WeightSpace& space,
                                                 const Rect& window) {
    const Point pivot = data.details().betweenCentroids();
    const auto steps = stepsAbout(data.details(), pivot);
    if (!steps)
        return steps.why();
    const auto weightsAt = [&](double slope) { return Point{slope, interceptThrough(space, pivot, slope)}; };
    std::vector<Segment> segments;
    for (const Label lower : bothLabels) {
        const Extent slopes = slopesMissing(*steps, space, lower, {window.x0, window.x1});
        if (slopes.empty())
            continue;
        if (const auto part = clip(Segment{weightsAt(slopes.low), weightsAt(slopes.high)}, window))
            segments.push_back(*part);
    }
    return segments;
}

Outcome<std::vector<Segment>> equalMarginWeights(const Dataset& data, const WeightSpace& space,
                                                 const Rect& window, std::size_t allowed) {
    const auto fans = equalMarginFans(data, allowed);
    if (!fans)
        return fans.why();
    if (allowed == 0)
        return equalMarginWeights(data, space, window);
    std::vector<Segment> segments;
    for (const Fan& fan : *fans) {
        const auto slopeAt = [&space](double degrees) {
            const Point direction = inAxesOf(space, directionAt(degrees));
            return direction.y / direction.x;
        };
        const auto add = [&](double low, double high) {
            const Extent slopes{std::max(low, window.x0), std::min(high, window.x1)};
            const auto at = [&](double slope) {
                return Point{slope, interceptThrough(space, fan.pivot, slope)};
            };
            if (const auto part =
                    slopes.empty() ? std::nullopt : clip(Segment{at(slopes.low), at(slopes.high)}, window))
                segments.push_back(*part);
        };
        // Slopes rise with the angle, or fall where the axes are exchanged, and wrap round at the vertical.
        const double vertical = space.exchanged ? 0 : 90;
        const double sign = space.exchanged ? -1 : 1;
        for (const double start : {vertical - 180, vertical, vertical + 180}) {
            const Extent part{std::max(fan.fromDegrees, start), std::min(fan.toDegrees, start + 180)};
            if (part.empty())
                continue;
            const double first = part.low == start ? -sign * infinity : slopeAt(part.low);
            const double last = part.high == start + 180 ? sign * infinity : slopeAt(part.high);
            add(std::min(first, last), std::max(first, last));
        }
    }
    return segments;
}

Outcome<ErrorMap> errorMap(const Dataset& data, const WeightSpace& space, const Rect& window, int columns,
                           int rows, const std::stop_token& stop) {
    if (columns <= 0 || rows <= 0)
        throw std::invalid_argument("separatrix: an error map needs at least one cell");
    if (const auto reason = data.incomplete())
        return *reason;
    const auto counts = countErrors(data.details(), space, cellCentres(window.x0, window.x1, columns),
                                    cellCentres(window.y0, window.y1, rows), stop);
    ErrorMap map{window, columns, rows, std::vector<std::uint32_t>(counts.size())};
    std::ranges::transform(counts, map.errors.begin(), &ErrorCounts::fewer);
    return map;
}

} // namespace separatrix
