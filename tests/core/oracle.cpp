#include "oracle.h"

#include <separatrix/rating.h>

#include <algorithm>
#include <iomanip>
#include <numbers>

namespace separatrix {

std::ostream& operator<<(std::ostream& out, Point p) {
    return out << std::setprecision(17) << '(' << p.x << ", " << p.y << ')';
}

std::ostream& operator<<(std::ostream& out, const LabelledPoint& point) {
    return out << (point.label == Label::Positive ? '+' : '-') << point.at;
}

std::ostream& operator<<(std::ostream& out, const Rect& rect) {
    return out << Point{rect.x0, rect.y0} << " to " << Point{rect.x1, rect.y1};
}

} // namespace separatrix

namespace separatrix::test {
namespace {

/// From `p` to the segment, with each axis in `units`.
double distanceToSegment(Point p, Point from, Point to, Point units) {
    const double x = (p.x - from.x) / units.x;
    const double y = (p.y - from.y) / units.y;
    const double dx = (to.x - from.x) / units.x;
    const double dy = (to.y - from.y) / units.y;
    const double share = std::clamp((x * dx + y * dy) / (dx * dx + dy * dy), 0.0, 1.0);
    return std::hypot(x - share * dx, y - share * dy);
}

bool signChangesNear(std::span<const LabelledPoint> points, Point units, Point p, Point tolerance) {
    const double atP = plainMeanDistances(points, p, units).score();
    // Steps of 3/8 of a turn and a little find the other side soon, and cover the circle in the end.
    for (int i = 0; i < 256; ++i) {
        const double angle = 2 * std::numbers::pi * i * 97 / 256;
        const Point around = p + Point{tolerance.x * std::cos(angle), tolerance.y * std::sin(angle)};
        if (plainMeanDistances(points, around, units).score() * atP <= 0)
            return true;
    }
    return false;
}

int turnOf(Point a, Point b, Point c) {
    using Wide = long double;
    const Wide turn = (Wide{b.x} - a.x) * (Wide{c.y} - a.y) - (Wide{b.y} - a.y) * (Wide{c.x} - a.x);
    return static_cast<int>(turn > 0) - static_cast<int>(turn < 0);
}

/// Segments that are far apart on one line could otherwise cross by rounding.
bool mayMeet(Point a, Point b, Point c, Point d) {
    return std::max(a.x, b.x) >= std::min(c.x, d.x) && std::max(c.x, d.x) >= std::min(a.x, b.x);
}

bool onSegment(Point a, Point b, Point p) {
    return turnOf(a, b, p) == 0 && (p.x - a.x) * (p.x - b.x) <= 0 && (p.y - a.y) * (p.y - b.y) <= 0;
}

} // namespace

Point plainUnits(const Dataset& data) {
    Point units{1, 1};
    if (data.metric() == Metric::Plain)
        return units;
    const auto count = static_cast<double>(data.points().size());
    for (const auto axis : {&Point::x, &Point::y}) {
        const double first = data.points().front().at.*axis;
        double mean = 0;
        for (const LabelledPoint& point : data.points())
            mean += (point.at.*axis - first) / count;
        double variance = 0;
        for (const LabelledPoint& point : data.points())
            variance += std::pow(point.at.*axis - first - mean, 2) / count;
        units.*axis = variance > 0 ? std::sqrt(variance) : 1;
    }
    return units;
}

MeanDistances plainMeanDistances(std::span<const LabelledPoint> points, Point query, Point units) {
    long double toPositive = 0;
    long double toNegative = 0;
    double positives = 0;
    for (const LabelledPoint& point : points) {
        const double x = (point.at.x - query.x) / units.x;
        const double y = (point.at.y - query.y) / units.y;
        (point.label == Label::Positive ? toPositive : toNegative) += std::sqrt(x * x + y * y);
        positives += point.label == Label::Positive ? 1 : 0;
    }
    MeanDistances means{static_cast<double>(toPositive) / positives,
                        static_cast<double>(toNegative) / (static_cast<double>(points.size()) - positives)};
    if (std::abs(means.score()) > 1e-12 * (means.toPositive + means.toNegative))
        means.verdict = means.score() > 0 ? Verdict::Positive : Verdict::Negative;
    return means;
}

std::vector<Verdict> plainVerdicts(const Dataset& data, std::span<const Point> queries) {
    const Point units = plainUnits(data);
    std::vector<Verdict> verdicts(queries.size());
    std::ranges::transform(queries, verdicts.begin(), [&](Point query) {
        return plainMeanDistances(data.points(), query, units).verdict;
    });
    return verdicts;
}

Point plainZeroBetween(const Dataset& data, Point a, Point b) {
    const Point units = plainUnits(data);
    const bool positiveAtA = plainMeanDistances(data.points(), a, units).score() > 0;
    for (int halving = 0; halving < 56; ++halving) {
        const Point middle = a + (b - a) * 0.5;
        ((plainMeanDistances(data.points(), middle, units).score() > 0) == positiveAtA ? a : b) = middle;
    }
    return a;
}

double plainGapWidth(std::span<const LabelledPoint> points) {
    double widest = 0;
    for (const LabelledPoint& from : points) {
        for (const LabelledPoint& to : points) {
            const Point step = to.at - from.at;
            if (step == Point{})
                continue;
            for (const Line line : {Line{step.x, step.y, 0}, Line{-step.y, step.x, 0}}) {
                double lowestPositive = HUGE_VAL;
                double highestNegative = -HUGE_VAL;
                for (const LabelledPoint& point : points) {
                    if (point.label == Label::Positive)
                        lowestPositive = std::min(lowestPositive, line.valueAt(point.at));
                    else
                        highestNegative = std::max(highestNegative, line.valueAt(point.at));
                }
                if (lowestPositive > highestNegative)
                    widest =
                        std::max(widest, (lowestPositive - highestNegative) / std::hypot(step.x, step.y));
            }
        }
    }
    return widest;
}

bool isNearCurves(const Boundary& boundary, Point p, Point tolerance) {
    for (const Polyline& curve : boundary.curves)
        for (std::size_t i = 1; i < curve.size(); ++i)
            if (distanceToSegment(p, curve[i - 1], curve[i], tolerance) <= 1)
                return true;
    return false;
}

double totalArea(const std::vector<Polygon>& polygons) {
    double sum = 0;
    for (const Polygon& polygon : polygons)
        sum += area(polygon);
    return sum;
}

std::size_t countEnclosing(const std::vector<Polygon>& polygons, Point p) {
    return static_cast<std::size_t>(
        std::ranges::count_if(polygons, [p](const Polygon& polygon) { return encloses(polygon, p); }));
}

testing::AssertionResult isNear(Point actual, Point expected, double tolerance) {
    if (std::hypot(actual.x - expected.x, actual.y - expected.y) <= tolerance)
        return testing::AssertionSuccess();
    return testing::AssertionFailure() << actual << " is not " << expected;
}

testing::AssertionResult hasEquation(const Line& line, double slope, double intercept, double tolerance) {
    return isNear({-line.w0 / line.w1, -line.w2 / line.w1}, {slope, intercept}, tolerance);
}

testing::AssertionResult isValidPolygon(const Polygon& polygon) {
    const std::size_t size = polygon.size();
    if (size < 3)
        return testing::AssertionFailure() << "only " << size << " corners";
    const auto corner = [&](std::size_t i) { return polygon[i % size]; };
    for (std::size_t i = 0; i < size; ++i) {
        for (std::size_t j = i + 2; j < i + size; ++j) {
            const Point a = corner(i);
            const Point b = corner(i + 1);
            const bool crosses =
                mayMeet(a, b, corner(j), corner(j + 1)) &&
                turnOf(a, b, corner(j)) * turnOf(a, b, corner(j + 1)) < 0 &&
                turnOf(corner(j), corner(j + 1), a) * turnOf(corner(j), corner(j + 1), b) < 0;
            if (crosses || onSegment(a, b, corner(j)))
                return testing::AssertionFailure() << "it meets itself: " << testing::PrintToString(polygon);
        }
    }
    const auto least = static_cast<std::size_t>(
        std::ranges::min_element(polygon, {}, [](Point p) { return std::pair(p.x, p.y); }) - polygon.begin());
    if (turnOf(corner(least + size - 1), corner(least), corner(least + 1)) <= 0)
        return testing::AssertionFailure() << "it is clockwise: " << testing::PrintToString(polygon);
    return testing::AssertionSuccess();
}

testing::AssertionResult isTrueBoundary(const Dataset& data, const Boundary& boundary, Point tolerance,
                                        int probes) {
    const Point units = plainUnits(data);
    const Rect& rect = boundary.rect;
    const auto onEdge = [&rect](Point p) {
        return p.x == rect.x0 || p.x == rect.x1 || p.y == rect.y0 || p.y == rect.y1;
    };
    for (const Polyline& curve : boundary.curves) {
        if (curve.front() != curve.back() && !(onEdge(curve.front()) && onEdge(curve.back())))
            return testing::AssertionFailure()
                   << "a curve dangles: " << curve.front() << " to " << curve.back();
        for (std::size_t i = 1; i < curve.size(); ++i)
            for (const Point p : {curve[i], curve[i - 1] + (curve[i] - curve[i - 1]) * 0.5})
                if (!rect.contains(p) || !signChangesNear(data.points(), units, p, tolerance))
                    return testing::AssertionFailure() << p << " is off the boundary";
    }
    Dice dice(7);
    std::optional<LabelledPoint> previous;
    for (int i = 0; i < probes; ++i) {
        const Point p = dice.in(rect);
        const Label label =
            plainMeanDistances(data.points(), p, units).score() > 0 ? Label::Positive : Label::Negative;
        const bool filled = countEnclosing(boundary.positiveArea, p) % 2 == 1;
        if (filled != (label == Label::Positive) && !isNearCurves(boundary, p, tolerance))
            return testing::AssertionFailure() << p << " has the wrong colour";
        if (previous && previous->label != label)
            if (const Point zero = plainZeroBetween(data, previous->at, p);
                !isNearCurves(boundary, zero, tolerance))
                return testing::AssertionFailure() << "no curve passes " << zero;
        previous = LabelledPoint{p, label};
    }
    return testing::AssertionSuccess();
}

std::stop_token stoppedToken() {
    std::stop_source source;
    source.request_stop();
    return source.get_token();
}

} // namespace separatrix::test
