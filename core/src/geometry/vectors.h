#pragma once

#include <separatrix/geometry.h>

#include <algorithm>
#include <array>
#include <limits>
#include <numbers>

namespace separatrix {

inline constexpr double epsilon = std::numeric_limits<double>::epsilon();
inline constexpr double infinity = std::numeric_limits<double>::infinity();
inline constexpr double degreesPerRadian = 180 / std::numbers::pi;

/// An interval of one axis.
struct Extent {
    double low = 0;
    double high = 0;

    double size() const { return high - low; }
    double middle() const { return low + size() / 2; }
    bool empty() const { return !(low < high); }
};

inline double dot(Point a, Point b) {
    return a.x * b.x + a.y * b.y;
}
inline double cross(Point a, Point b) {
    return a.x * b.y - a.y * b.x;
}
inline double length(Point a) {
    return std::hypot(a.x, a.y);
}
/// Coordinate by coordinate.
inline Point multiplied(Point a, Point factors) {
    return {a.x * factors.x, a.y * factors.y};
}
inline Point divided(Point a, Point divisors) {
    return {a.x / divisors.x, a.y / divisors.y};
}
inline Point unit(Point a) {
    const double size = length(a);
    return {a.x / size, a.y / size};
}
/// A quarter turn anticlockwise.
inline Point leftOf(Point a) {
    return {-a.y, a.x};
}
inline Point midpoint(Point a, Point b) {
    return a + (b - a) * 0.5;
}
inline Point transposed(Point a) {
    return {a.y, a.x};
}
inline bool lexicographicLess(Point a, Point b) {
    return a.x < b.x || (a.x == b.x && a.y < b.y);
}
inline double degreesOf(Point direction) {
    return std::atan2(direction.y, direction.x) * degreesPerRadian;
}
/// Where a quantity that is linear along the segment is zero. Measuring from the nearer end keeps the
/// digits when the other is far away.
inline Point zeroBetween(Point a, double atA, Point b, double atB) {
    if (std::abs(atA) > std::abs(atB)) {
        std::swap(a, b);
        std::swap(atA, atB);
    }
    return a + (b - a) * (atA / (atA - atB));
}
/// The unit vector at an angle; exact along the axes.
Point directionAt(double degrees);

inline Point normalOf(const Line& line) {
    return {line.w0, line.w1};
}
inline Line transposed(const Line& line) {
    return {line.w1, line.w0, line.w2};
}
/// Line::valueAt() without the cancellation that it suffers far from the origin.
double preciseValue(const Line& line, Point p);
/// The line through `p` with that normal.
inline Line lineWithNormal(Point normal, Point p) {
    return {normal.x, normal.y, 0.0 - preciseValue({normal.x, normal.y, 0}, p)};
}

/// Positive for an anticlockwise outline.
double signedArea(std::span<const Point> outline);
/// Drops repeated corners, and all of them if fewer than three are left.
void tidyOutline(Polygon& outline);

/// Anticlockwise from the lower left.
inline std::array<Point, 4> cornersOf(const Rect& rect) {
    return {{{rect.x0, rect.y0}, {rect.x1, rect.y0}, {rect.x1, rect.y1}, {rect.x0, rect.y1}}};
}
inline Polygon outlineOf(const Rect& rect) {
    const auto corners = cornersOf(rect);
    return {corners.begin(), corners.end()};
}
inline Point sizeOf(const Rect& rect) {
    return {rect.width(), rect.height()};
}
/// Whether both sides are positive and finite.
inline bool hasArea(const Rect& rect) {
    return rect.width() > 0 && rect.height() > 0 && std::isfinite(rect.width() + rect.height());
}
inline Point clampTo(const Rect& rect, Point p) {
    return {std::clamp(p.x, rect.x0, rect.x1), std::clamp(p.y, rect.y0, rect.y1)};
}
/// Whether both points are on the line of one side of `rect`.
inline bool alongEdge(const Rect& rect, Point a, Point b) {
    return (a.x == b.x && (a.x == rect.x0 || a.x == rect.x1)) ||
           (a.y == b.y && (a.y == rect.y0 || a.y == rect.y1));
}
/// What extend() starts from.
inline constexpr Rect noBounds{infinity, -infinity, infinity, -infinity};
inline void extend(Rect& bounds, Point p) {
    bounds = {std::min(bounds.x0, p.x), std::max(bounds.x1, p.x), std::min(bounds.y0, p.y),
              std::max(bounds.y1, p.y)};
}
inline double largestCoordinate(const Rect& rect) {
    return std::max({std::abs(rect.x0), std::abs(rect.x1), std::abs(rect.y0), std::abs(rect.y1)});
}

} // namespace separatrix
