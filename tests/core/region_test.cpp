#include "oracle.h"

#include <separatrix/frame.h>
#include <separatrix/region.h>
#include <separatrix/samples.h>

#include <algorithm>
#include <numbers>

namespace separatrix::test {
namespace {

constexpr Rect bugsFrame{0, 50, 0, 80};

TEST(Region, AreasOfTheTenBugs) {
    EXPECT_NEAR(totalArea(*zeroErrorRegion(Dataset(tenBugs()), bugsFrame)), 1998.695652, 1e-6);
    EXPECT_NEAR(totalArea(*zeroErrorRegion(Dataset(tenBugsNarrow()), bugsFrame)), 1792.391304, 1e-6);
}

TEST(Region, EdgesLieOnTheInnerTangents) {
    const auto region = zeroErrorRegion(Dataset(tenBugs()), bugsFrame);
    ASSERT_EQ(region->size(), 1);
    const double rise = 5.0 / 23;
    for (const Point corner :
         {Point{20, 0}, Point{20, 80}, Point{0, 35 - 7 * rise}, Point{50, 40 + 20 * rise}})
        EXPECT_TRUE(std::ranges::any_of(region->front(), [corner](Point p) {
            return bool(isNear(p, corner, 1e-12));
        })) << corner;
    EXPECT_TRUE(encloses(region->front(), {40, 70}));
}

TEST(Region, IsTheSameWhenMovedOrScaled) {
    const Dataset moved(transformed(tenBugs(), {1, 1}, {1e9, 1e9}));
    EXPECT_NEAR(totalArea(*zeroErrorRegion(moved, {1e9, 1e9 + 50, 1e9, 1e9 + 80})), 1998.695652, 1e-4);
    for (const double factor : {1e-6, 1e6}) {
        const Dataset data(transformed(tenBugs(), {factor, factor}));
        EXPECT_NEAR(totalArea(*zeroErrorRegion(data, defaultFrame(data.points()))) / factor / factor,
                    1998.695652, 1e-6);
    }
}

TEST(Region, IsTheWholeFrameForCollinearData) {
    EXPECT_EQ(totalArea(*zeroErrorRegion(Dataset(classesOf({{10, 10}}, {{20, 30}})), bugsFrame)), 4000);
    const Dataset row(classesOf({{0.1, 0.3}, {0.2, 0.6}}, {{0.3, 0.9}, {0.7, 2.1}}));
    EXPECT_EQ(zeroErrorRegion(row, bugsFrame)->front().size(), 4);
}

TEST(Region, FillsOrMissesARectangleThatNoEdgeCrosses) {
    const Dataset data(tenBugs());
    EXPECT_EQ(totalArea(*zeroErrorRegion(data, {39, 41, 69, 71})), 4);
    EXPECT_TRUE(zeroErrorRegion(data, {20, 30, 0, 10})->empty());
    EXPECT_EQ(absenceOf(zeroErrorRegion(Dataset(xorCorners()), bugsFrame)), Absence::NotSeparable);
    EXPECT_EQ(absenceOf(zeroErrorRegion(Dataset(), bugsFrame)), Absence::NoPoints);
}

TEST(Region, SplitsWhereAHullTouchesTheFrame) {
    const auto region = zeroErrorRegion(Dataset(tenBugs()), {15, 30, 20, 30 + 1e-9});
    EXPECT_EQ(region->size(), 1);
    const Dataset wedge(classesOf({{0, 0}, {-1, 2}, {1, 2}}, {{0, -5}}));
    const auto halves = zeroErrorRegion(wedge, {-3, 3, 0, 3});
    ASSERT_EQ(halves->size(), 2);
    EXPECT_TRUE(isValidPolygon(halves->front()));
    EXPECT_TRUE(isValidPolygon(halves->back()));
}

TEST(Fan, OfTheTenBugs) {
    const Dataset data(tenBugs());
    EXPECT_TRUE(isNear(*equalMarginPivot(data), {22.7, 43.5}, 1e-13));
    const Fan fan = *equalMarginFan(data);
    EXPECT_NEAR(std::tan(fan.fromDegrees * std::numbers::pi / 180), 0.5414, 1e-4);
    EXPECT_NEAR(std::tan(fan.toDegrees * std::numbers::pi / 180), 5, 1e-12);
    const auto wedges = wedgesOf(fan, bugsFrame);
    EXPECT_EQ(countEnclosing(wedges, {40, 70}), 1);
    EXPECT_EQ(countEnclosing(wedges, {10, 20}), 1);
    EXPECT_EQ(countEnclosing(wedges, {22.7, 70}), 0);
}

TEST(Fan, PassesHalfATurnAcrossALevelGap) {
    const Fan fan = *equalMarginFan(Dataset(classesOf({{-1, 1}, {1, 1}}, {{-1, -1}, {1, -1}})));
    EXPECT_TRUE(isNear({fan.fromDegrees, fan.toDegrees}, {135, 225}, 1e-12));
    const Fan all = *equalMarginFan(Dataset(classesOf({{10, 10}}, {{20, 30}})));
    EXPECT_NEAR(totalArea(wedgesOf(all, bugsFrame)), 4000, 1e-9);
}

TEST(Fan, CanBeEmptyOnSeparableData) {
    EXPECT_EQ(absenceOf(equalMarginFan(Dataset(emptyFan()))), Absence::EmptyFan);
    EXPECT_EQ(absenceOf(equalMarginFan(Dataset(xorCorners()))), Absence::NotSeparable);
}

} // namespace
} // namespace separatrix::test
