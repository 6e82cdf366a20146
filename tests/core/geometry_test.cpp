#include "oracle.h"

#include <separatrix/samples.h>

#include <algorithm>

namespace separatrix::test {
namespace {

constexpr Rect tenByTen{0, 10, 0, 10};

TEST(Geometry, LineThroughHasItsPositiveSideOnTheLeft) {
    const Line line = *lineThrough({{1, 1}, {4, 5}});
    EXPECT_NEAR(line.valueAt({1 - 4, 1 + 3}), 5, 1e-14);
    EXPECT_FALSE(lineThrough({{1, 1}, {1, 1}}));
}

TEST(Geometry, BoundsAreaAndEnclosure) {
    EXPECT_EQ(boundsOf(tenBugs()), (Rect{7, 40, 30, 70}));
    EXPECT_FALSE(boundsOf(std::span<const Point>()));
    EXPECT_EQ(area({{1e9, 1e9}, {1e9, 1e9 + 2}, {1e9 + 3, 1e9}}), 3);
    const Polygon bowTie{{0, 0}, {4, 4}, {4, 0}, {0, 4}};
    EXPECT_TRUE(encloses(bowTie, {1, 2}));
    EXPECT_FALSE(encloses(bowTie, {2, 1}));
    EXPECT_FALSE(encloses({}, {0, 0}));
}

TEST(Geometry, ClipsLines) {
    EXPECT_EQ(clip(Line{0, 1, -4}, tenByTen), (Segment{{0, 4}, {10, 4}}));
    EXPECT_EQ(clip(Line{1, -1, 0}, tenByTen), (Segment{{10, 10}, {0, 0}}));
    EXPECT_EQ(clip(Line{1, 0, -10}, tenByTen), (Segment{{10, 10}, {10, 0}}));
    EXPECT_FALSE(clip(Line{1, 1, 1}, tenByTen));
    EXPECT_FALSE(clip(Line{}, tenByTen));
}

TEST(Geometry, ClipsSegmentsAndPolylines) {
    EXPECT_EQ(clip(Segment{{-10, 0}, {10, 10}}, tenByTen), (Segment{{0, 5}, {10, 10}}));
    EXPECT_FALSE(clip(Segment{{-3, 1}, {1, -3}}, tenByTen));
    const std::vector<Polyline> pieces{{{1, 1}, {2, 5}, {2, 10}}, {{6, 10}, {6, 2}}};
    EXPECT_EQ(clipPolyline({{1, 1}, {2, 5}, {2, 15}, {6, 15}, {6, 2}}, tenByTen), pieces);
}

TEST(Geometry, ClipsPolygons) {
    EXPECT_EQ(area(clipPolygon({{-5, -5}, {5, -5}, {5, 5}, {-5, 5}}, tenByTen)), 25);
    EXPECT_EQ(area(positiveSide({1, 1, -15}, tenByTen)), 12.5);
    EXPECT_TRUE(positiveSide({1, 0, -10}, tenByTen).empty());
}

TEST(Dataset, RefusesBadCoordinatesAndTooManyPoints) {
    EXPECT_THROW(Dataset(classesOf({{std::nan(""), 0}}, {})), std::invalid_argument);
    EXPECT_THROW(Dataset(classesOf({{0, -1.1e15}}, {})), std::invalid_argument);
    EXPECT_THROW(Dataset(Points(maxPoints + 1)), std::invalid_argument);
    EXPECT_TRUE(Dataset(classesOf({{1e15, 1e15}}, {{-1e15, -1e15}})).separable());
}

TEST(Dataset, SaysWhatIsMissing) {
    EXPECT_EQ(Dataset().incomplete(), Absence::NoPoints);
    const Dataset oneClass(classesOf({{1, 2}}, {}));
    EXPECT_EQ(oneClass.incomplete(), Absence::OneClass);
    EXPECT_FALSE(oneClass.separable());
    EXPECT_TRUE(oneClass.hull(Label::Negative).empty());
    EXPECT_EQ(oneClass.centroid(Label::Negative), Point{});
}

TEST(Dataset, KnowsTheTenBugs) {
    const Dataset data(tenBugs());
    EXPECT_TRUE(isNear(data.centroid(Label::Positive), {31, 34}, 1e-13));
    EXPECT_TRUE(isNear(data.centroid(Label::Negative), {14.4, 53}, 1e-13));
    EXPECT_EQ(data.hull(Label::Positive), (Polygon{{20, 30}, {40, 30}, {40, 40}, {30, 40}}));
    EXPECT_TRUE(data.separable());
}

TEST(Dataset, TouchingHullsAreNotSeparable) {
    EXPECT_FALSE(Dataset(classesOf({{1, 1}, {0, 0}}, {{1, 1}, {2, 0}})).separable());
    // On the edge as typed, and a hair outside it as doubles.
    EXPECT_FALSE(Dataset(classesOf({{0.1, 0.3}, {0.7, 2.1}, {1, 0}}, {{0.3, 0.9}, {0, 2}})).separable());
    EXPECT_TRUE(
        Dataset(classesOf({{0.1, 0.3}, {0.7, 2.1}, {1, 0}}, {{0.3, 0.9 + 1e-13}, {0, 2}})).separable());
}

TEST(Dataset, HullsHoldEveryPointAndAreConvex) {
    for (const Cloud cloud : allClouds) {
        const Dataset data(cloudOf(cloud, 600));
        const Polygon& hull = data.hull(Label::Positive);
        ASSERT_TRUE(isValidPolygon(hull)) << nameOf(cloud);
        for (std::size_t i = 0; i < hull.size(); ++i) {
            const Line edge = *lineThrough({hull[i], hull[(i + 1) % hull.size()]});
            ASSERT_TRUE(std::ranges::none_of(data.points(), [&edge](const LabelledPoint& point) {
                return point.label == Label::Positive && edge.valueAt(point.at) < -1e-10;
            })) << nameOf(cloud);
        }
    }
}

} // namespace
} // namespace separatrix::test
