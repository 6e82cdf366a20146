#pragma once

#include <cmath>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace separatrix {

/// A position, or a displacement, in the data's own units.
struct Point {
    double x = 0;
    double y = 0;

    friend bool operator==(Point, Point) = default;
    friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend Point operator*(Point a, double factor) { return {a.x * factor, a.y * factor}; }
};

/// The closed rectangle [x0, x1] × [y0, y1].
struct Rect {
    double x0 = 0;
    double x1 = 0;
    double y0 = 0;
    double y1 = 0;

    double width() const { return x1 - x0; }
    double height() const { return y1 - y0; }
    double diagonal() const { return std::hypot(width(), height()); }
    Point centre() const { return {x0 + width() / 2, y0 + height() / 2}; }
    bool contains(Point p) const { return x0 <= p.x && p.x <= x1 && y0 <= p.y && p.y <= y1; }
    friend bool operator==(const Rect&, const Rect&) = default;
};

struct Segment {
    Point from;
    Point to;
    friend bool operator==(const Segment&, const Segment&) = default;
};

/// Vertices in order. A closed curve repeats its first vertex.
using Polyline = std::vector<Point>;
/// The corners of a simple polygon. The first is not repeated.
using Polygon = std::vector<Point>;

/// A training class: +1 is the beetle, −1 the caterpillar.
enum class Label : std::int8_t { Negative = -1, Positive = 1 };
/// What a classifier says of a point.
enum class Verdict : std::int8_t { Negative = -1, Tie = 0, Positive = 1 };

constexpr Label opposite(Label label) {
    return label == Label::Positive ? Label::Negative : Label::Positive;
}

struct LabelledPoint {
    Point at;
    Label label = Label::Positive;
    friend bool operator==(const LabelledPoint&, const LabelledPoint&) = default;
};

/// The line w0·x + w1·y + w2 = 0. The positive class lies where that sum is positive.
struct Line {
    double w0 = 0;
    double w1 = 0;
    double w2 = 0;

    double valueAt(Point p) const { return w0 * p.x + w1 * p.y + w2; }
    Line flipped() const { return {-w0, -w1, -w2}; }
    friend bool operator==(const Line&, const Line&) = default;
};

/// The line through both ends, with a unit normal and its positive side on the left; nothing if they
/// coincide.
std::optional<Line> lineThrough(const Segment& segment);
/// The smallest rectangle that holds every point; nothing if there are none.
std::optional<Rect> boundsOf(std::span<const Point> points);
std::optional<Rect> boundsOf(std::span<const LabelledPoint> points);
/// The unsigned area.
double area(const Polygon& polygon);
/// Whether `p` is inside by the odd-even rule; the outline may cross itself.
bool encloses(const Polygon& outline, Point p);

/// The part inside `rect`; nothing if there is none. A line's part has the positive side on its left.
std::optional<Segment> clip(const Line& line, const Rect& rect);
std::optional<Segment> clip(const Segment& segment, const Rect& rect);
/// The part inside `rect`, for filling: pieces of a concave polygon stay joined along the edge of `rect`.
Polygon clipPolygon(const Polygon& polygon, const Rect& rect);
/// The part of `polygon` on the positive side of `line`, for filling.
Polygon clipPolygon(const Polygon& polygon, const Line& line);
/// The pieces inside `rect`.
std::vector<Polyline> clipPolyline(const Polyline& polyline, const Rect& rect);
/// The part of `rect` on the positive side of `line`; it may be empty.
Polygon positiveSide(const Line& line, const Rect& rect);

/// The ends of `curve` and as few of its other vertices as keep it within `tolerance`, which is given for
/// each axis and must be positive.
Polyline simplified(const Polyline& curve, Point tolerance);

} // namespace separatrix
