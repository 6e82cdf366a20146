#include "geometry/vectors.h"
#include "support/compensated_sum.h"

namespace separatrix {
namespace {

/// zeroBetween(), and exactly on `line` where that is parallel to an axis.
Point crossingOf(const Line& line, Point a, double atA, Point b, double atB) {
    Point p = zeroBetween(a, atA, b, atB);
    if (line.w1 == 0)
        p.x = 0.0 - line.w2 / line.w0;
    else if (line.w0 == 0)
        p.y = 0.0 - line.w2 / line.w1;
    return p;
}

std::array<Line, 4> inwardSidesOf(const Rect& rect) {
    return {{{1, 0, -rect.x0}, {-1, 0, rect.x1}, {0, 1, -rect.y0}, {0, -1, rect.y1}}};
}

} // namespace

Point directionAt(double degrees) {
    int quarters = 0;
    const double radians = std::remquo(degrees, 90.0, &quarters) / degreesPerRadian;
    Point direction{std::cos(radians), std::sin(radians)};
    for (int turn = 0; turn < (quarters & 3); ++turn)
        direction = leftOf(direction);
    return direction;
}

double preciseValue(const Line& line, Point p) {
    const Point products = multiplied(normalOf(line), p);
    CompensatedSum sum;
    sum.add(products.x);
    sum.add(products.y);
    sum.add(line.w2);
    sum.add(std::fma(line.w0, p.x, -products.x) + std::fma(line.w1, p.y, -products.y));
    return sum.value();
}

double signedArea(std::span<const Point> outline) {
    double twice = 0;
    for (std::size_t i = 2; i < outline.size(); ++i)
        twice += cross(outline[i - 1] - outline[0], outline[i] - outline[0]);
    return twice / 2;
}

void tidyOutline(Polygon& outline) {
    outline.erase(std::unique(outline.begin(), outline.end()), outline.end());
    if (outline.size() > 1 && outline.front() == outline.back())
        outline.pop_back();
    if (outline.size() < 3)
        outline.clear();
}

std::optional<Line> lineThrough(const Segment& segment) {
    if (segment.from == segment.to)
        return std::nullopt;
    return lineWithNormal(leftOf(unit(segment.to - segment.from)), segment.from);
}

std::optional<Rect> boundsOf(std::span<const Point> points) {
    Rect bounds = noBounds;
    for (const Point p : points)
        extend(bounds, p);
    return points.empty() ? std::nullopt : std::optional(bounds);
}

std::optional<Rect> boundsOf(std::span<const LabelledPoint> points) {
    Rect bounds = noBounds;
    for (const LabelledPoint& point : points)
        extend(bounds, point.at);
    return points.empty() ? std::nullopt : std::optional(bounds);
}

double area(const Polygon& polygon) {
    return std::abs(signedArea(polygon));
}

bool encloses(const Polygon& outline, Point p) {
    bool inside = false;
    for (std::size_t i = 0, previous = outline.size() - 1; i < outline.size(); previous = i++) {
        const Point a = outline[previous] - p;
        const Point b = outline[i] - p;
        if ((a.y > 0) != (b.y > 0) && (cross(a, b) > 0) == (b.y > 0))
            inside = !inside;
    }
    return inside;
}

std::optional<Segment> clip(const Line& line, const Rect& rect) {
    const auto corners = cornersOf(rect);
    const Point along = leftOf(normalOf(line)) * -1;
    if (along == Point{})
        return std::nullopt;
    std::optional<Segment> part;
    const auto take = [&](Point p) {
        if (!part)
            part = Segment{p, p};
        else if (dot(p - part->to, along) > 0)
            part->to = p;
        else if (dot(p - part->from, along) < 0)
            part->from = p;
    };
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Point a = corners[i];
        const Point b = corners[(i + 1) % corners.size()];
        const double atA = preciseValue(line, a);
        const double atB = preciseValue(line, b);
        if (atA == 0)
            take(a);
        else if ((atA < 0 && atB > 0) || (atA > 0 && atB < 0))
            take(clampTo(rect, crossingOf(line, a, atA, b, atB)));
    }
    return part;
}

std::optional<Segment> clip(const Segment& segment, const Rect& rect) {
    auto [from, to] = segment;
    if (rect.contains(from) && rect.contains(to))
        return segment;
    for (const Line& side : inwardSidesOf(rect)) {
        const double atFrom = side.valueAt(from);
        const double atTo = side.valueAt(to);
        if (atFrom < 0 && atTo < 0)
            return std::nullopt;
        if (atFrom < 0 || atTo < 0)
            (atFrom < 0 ? from : to) = crossingOf(side, from, atFrom, to, atTo);
    }
    return Segment{clampTo(rect, from), clampTo(rect, to)};
}

Polygon clipPolygon(const Polygon& polygon, const Rect& rect) {
    Polygon part = polygon;
    if (std::ranges::all_of(polygon, [&rect](Point p) { return rect.contains(p); })) {
        tidyOutline(part);
        return part;
    }
    for (const Line& side : inwardSidesOf(rect))
        part = clipPolygon(part, side);
    return part;
}

// Sutherland–Hodgman.
Polygon clipPolygon(const Polygon& polygon, const Line& line) {
    Polygon part;
    if (polygon.empty())
        return part;
    part.reserve(polygon.size() + 1);
    Point previous = polygon.back();
    double atPrevious = preciseValue(line, previous);
    for (const Point p : polygon) {
        const double value = preciseValue(line, p);
        if ((atPrevious < 0 && value > 0) || (atPrevious > 0 && value < 0))
            part.push_back(crossingOf(line, previous, atPrevious, p, value));
        if (value >= 0)
            part.push_back(p);
        previous = p;
        atPrevious = value;
    }
    tidyOutline(part);
    return part;
}

std::vector<Polyline> clipPolyline(const Polyline& polyline, const Rect& rect) {
    std::vector<Polyline> pieces;
    bool joined = false;
    for (std::size_t i = 1; i < polyline.size(); ++i) {
        const auto part = clip(Segment{polyline[i - 1], polyline[i]}, rect);
        if (part && part->from != part->to) {
            if (!joined)
                pieces.push_back({part->from});
            pieces.back().push_back(part->to);
            joined = true;
        }
        joined = joined && rect.contains(polyline[i]);
    }
    return pieces;
}

Polygon positiveSide(const Line& line, const Rect& rect) {
    return clipPolygon(outlineOf(rect), line);
}

} // namespace separatrix
