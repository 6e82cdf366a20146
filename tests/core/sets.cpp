#include "sets.h"

#include <algorithm>
#include <numbers>

namespace separatrix::test {
namespace {

Point onCircle(double radius, double turns) {
    return Point{std::cos(2 * std::numbers::pi * turns), std::sin(2 * std::numbers::pi * turns)} * radius;
}

Point cloudPoint(Cloud cloud, bool positive, Dice& dice) {
    const Point noise = dice.gaussian();
    switch (cloud) {
    case Cloud::TwoClouds:
        return positive ? Point{2, -1.5} + noise : noise * 1.5;
    case Cloud::HeavyOverlap:
        return noise;
    case Cloud::LongThin:
        return Point{100, 60} * noise.x + Point{-0.06, 0.1} * (noise.y + (positive ? 3 : 0));
    case Cloud::Duplicates:
        return {std::round(noise.x + (positive ? 1 : 0)), std::round(noise.y)};
    case Cloud::OnHull:
        break;
    }
    return positive ? Point{3, 1} + onCircle(1, dice.between(0, 1)) : onCircle(2, dice.between(0, 1));
}

} // namespace

std::vector<Point> Dice::manyIn(const Rect& rect, std::size_t count) {
    std::vector<Point> points(count);
    std::ranges::generate(points, [&] { return in(rect); });
    return points;
}

Points classesOf(const std::vector<Point>& positive, const std::vector<Point>& negative) {
    Points points;
    for (const Label label : {Label::Positive, Label::Negative})
        for (const Point p : label == Label::Positive ? positive : negative)
            points.push_back({p, label});
    return points;
}

std::vector<Point> positionsOf(const Points& points) {
    std::vector<Point> positions(points.size());
    std::ranges::transform(points, positions.begin(), &LabelledPoint::at);
    return positions;
}

Points transformed(Points points, Point factors, Point shift) {
    for (LabelledPoint& point : points)
        point.at = Point{point.at.x * factors.x, point.at.y * factors.y} + shift;
    return points;
}

Points swapped(Points points) {
    for (LabelledPoint& point : points)
        point.label = opposite(point.label);
    return points;
}

Rect scaled(const Rect& rect, double factor) {
    const Point half = Point{rect.width(), rect.height()} * (factor / 2);
    const Point centre = rect.centre();
    return {centre.x - half.x, centre.x + half.x, centre.y - half.y, centre.y + half.y};
}

Point quarterPixel(const Rect& view) {
    return {view.width() / 1280 / 4, view.height() / 800 / 4};
}

Points latticeSet(Dice& dice) {
    const int side = dice.from(1, 6);
    const int count = dice.from(2, 10);
    // Most sets are labelled by a line, with points on it going either way, so that many are separable or
    // touch.
    const bool byLine = dice.from(0, 4) > 1;
    const Line line{static_cast<double>(dice.from(-2, 2)), static_cast<double>(dice.from(-2, 2)), 0};
    const bool collinear = dice.from(0, 9) == 0;
    Points points;
    for (int i = 0; i < count; ++i) {
        const double x = dice.from(-side, side);
        const Point p{x, collinear ? x * line.w1 : dice.from(-side, side)};
        const double value = byLine ? line.valueAt(p) : 0;
        points.push_back(
            {p, value > 0 || (value == 0 && dice.from(0, 1) == 0) ? Label::Positive : Label::Negative});
    }
    if (std::ranges::count(points, points.front().label, &LabelledPoint::label) == count)
        points.back().label = opposite(points.back().label);
    return points;
}

Points meanDistanceFails() {
    return classesOf({{0, 0}, {0, 1}}, {{1, 0}, {9, 0}, {10, 0}});
}

Points emptyFan() {
    return classesOf({{0, -5}, {0, 5}}, {{1, -5}, {1, 5}, {20, 0}});
}

Points innerClassWins() {
    return classesOf({{1, 0}, {-1, 0}, {0, 1}, {0, -1}}, {{5, 0}, {-5, 0}, {0, 5}, {0, -5}});
}

Points closedLoop() {
    std::vector<Point> ring(8);
    std::ranges::generate(ring, [turns = 0.0]() mutable { return onCircle(2, turns += 1.0 / 8); });
    std::vector<Point> others(9);
    for (const double turns : {0.0, 1.0 / 3, 2.0 / 3})
        others.push_back(onCircle(6, turns));
    return classesOf(ring, others);
}

Points xorCorners() {
    return classesOf({{-3, -3}, {3, 3}}, {{-3, 3}, {3, -3}});
}

Points verticalGap() {
    return classesOf({{1.1, 0.1}, {2.3, 4.7}, {2.3, 1.9}}, {{5.5, 0.1}, {4.3, 4.7}, {4.3, 1.9}});
}

std::string_view nameOf(Cloud cloud) {
    constexpr std::array<std::string_view, allClouds.size()> names{"two clouds", "heavy overlap", "long thin",
                                                                   "duplicates", "on hull"};
    return names.at(static_cast<std::size_t>(cloud));
}

Points cloudOf(Cloud cloud, std::size_t count, std::uint64_t seed) {
    Dice dice(seed);
    Points points(count);
    for (std::size_t i = 0; i < count; ++i) {
        const bool positive = i == 0 || (i > 1 && dice.from(0, 1) == 0);
        points[i] = {cloudPoint(cloud, positive, dice), positive ? Label::Positive : Label::Negative};
    }
    return points;
}

Points copiedCloud(std::size_t count, std::size_t onlyPositive, std::size_t onlyNegative, double jitter) {
    Dice dice(count);
    Points points;
    for (std::size_t i = 0; i < count; ++i) {
        const Point p = dice.gaussian();
        points.push_back({p, Label::Positive});
        points.push_back({p + dice.gaussian() * jitter, Label::Negative});
    }
    for (std::size_t i = 0; i < onlyPositive + onlyNegative; ++i)
        points.push_back({dice.gaussian(), i < onlyPositive ? Label::Positive : Label::Negative});
    return points;
}

Points twoLogs(std::size_t count) {
    Dice dice(count);
    Points points;
    for (std::size_t i = 0; i < count; ++i) {
        const double time = 1.7e9 + 60 * static_cast<double>(i);
        points.push_back({{time, dice.between(19, 21)}, Label::Positive});
        points.push_back({{time, dice.between(22, 24)}, Label::Negative});
    }
    return points;
}

Points checkerboard(int side) {
    Points points;
    for (int x = 0; x < side; ++x)
        for (int y = 0; y < side; ++y)
            points.push_back({Point(x, y), (x + y) % 2 == 0 ? Label::Positive : Label::Negative});
    return points;
}

} // namespace separatrix::test
