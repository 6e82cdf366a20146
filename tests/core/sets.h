#pragma once

// Seeded point sets for the tests and the benchmarks.

#include <separatrix/dataset.h>

#include <array>
#include <random>
#include <string_view>

namespace separatrix::test {

using Points = std::vector<LabelledPoint>;

class Dice {
public:
    explicit Dice(std::uint64_t seed) : engine_(seed) {}

    double between(double low, double high) { return std::uniform_real_distribution(low, high)(engine_); }
    int from(int low, int high) { return std::uniform_int_distribution(low, high)(engine_); }
    Point gaussian() { return {normal_(engine_), normal_(engine_)}; }
    Point in(const Rect& rect) { return {between(rect.x0, rect.x1), between(rect.y0, rect.y1)}; }
    std::vector<Point> manyIn(const Rect& rect, std::size_t count);

private:
    std::mt19937_64 engine_;
    std::normal_distribution<double> normal_;
};

Points classesOf(const std::vector<Point>& positive, const std::vector<Point>& negative);
std::vector<Point> positionsOf(const Points& points);
/// Each point times `factors`, plus `shift`.
Points transformed(Points points, Point factors, Point shift = {});
Points swapped(Points points);
/// `rect` about its centre, `factor` times as large.
Rect scaled(const Rect& rect, double factor);
/// A quarter of a pixel where `view` fills 1280 × 800.
Point quarterPixel(const Rect& view);

/// Two to ten points of both classes on a small lattice: rich in collinear, duplicate and touching points.
Points latticeSet(Dice& dice);

// The hard cases of the method.
Points meanDistanceFails();
Points emptyFan();
Points innerClassWins();
Points closedLoop();
Points xorCorners();
Points verticalGap();

enum class Cloud : std::uint8_t { TwoClouds, HeavyOverlap, LongThin, Duplicates, OnHull };
inline constexpr std::array allClouds{Cloud::TwoClouds, Cloud::HeavyOverlap, Cloud::LongThin,
                                      Cloud::Duplicates, Cloud::OnHull};
std::string_view nameOf(Cloud cloud);
Points cloudOf(Cloud cloud, std::size_t count, std::uint64_t seed = 1);
/// `count` points in both classes, then `onlyPositive` and `onlyNegative` more in one. Each copy is moved by
/// about `jitter`.
Points copiedCloud(std::size_t count, std::size_t onlyPositive, std::size_t onlyNegative, double jitter = 0);
/// Two logs of `count` readings with the same timestamps, a minute apart: 20 ± 1 against 23 ± 1.
Points twoLogs(std::size_t count);
/// A square lattice whose neighbours are in opposite classes.
Points checkerboard(int side);

} // namespace separatrix::test
