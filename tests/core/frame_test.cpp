#include "oracle.h"

#include <separatrix/frame.h>
#include <separatrix/samples.h>

namespace separatrix::test {
namespace {

TEST(Frame, RoundNumbers) {
    EXPECT_EQ(roundNumberBelow(11), 10);
    EXPECT_EQ(roundNumberBelow(0.6 / 3), 0.2);
    EXPECT_EQ(roundNumberBelow(4.9e-7), 2e-7);
    EXPECT_EQ(roundNumberAbove(0.64), 1);
    EXPECT_EQ(roundNumberAbove(500), 500);
    EXPECT_THROW(roundNumberBelow(0), std::invalid_argument);
    EXPECT_EQ(snapTo(0.31, 0.1), 0.3);
    EXPECT_EQ(snapTo(-1.93, 0.05), -1.95);
}

TEST(Frame, OfBothSetsOfTenBugs) {
    for (const Points& points : {tenBugs(), tenBugsNarrow()}) {
        EXPECT_EQ(defaultFrame(points), (Rect{0, 50, 0, 80}));
        EXPECT_EQ(defaultGridStep(defaultFrame(points)), (GridStep{1, 1}));
    }
}

TEST(Frame, FollowsTheDataWhenMovedOrScaled) {
    EXPECT_EQ(defaultFrame(transformed(tenBugs(), {1e-6, 1e-6})), (Rect{0, 50e-6, 0, 80e-6}));
    EXPECT_EQ(defaultFrame(transformed(tenBugs(), {1, 1}, {1e9, 1e9})),
              (Rect{1e9, 1e9 + 50, 1e9 + 20, 1e9 + 80}));
}

TEST(Frame, BorrowsARangeWhereTheDataHasNone) {
    EXPECT_EQ(defaultFrame(Points{}), (Rect{0, 100, 0, 60}));
    EXPECT_EQ(defaultFrame(classesOf({{5, 5}}, {})), (Rect{4.8, 5.2, 4.8, 5.2}));
    EXPECT_EQ(defaultFrame(classesOf({{100, 100}}, {{100, 130}})), (Rect{90, 110, 90, 140}));
    EXPECT_TRUE(isValidFrame(defaultFrame(classesOf({{1e15, -1e15}}, {}))));
    EXPECT_TRUE(isValidFrame(defaultFrame(classesOf({{1e15, 1e-320}}, {{-1e15, 0}}))));
}

TEST(Frame, GrowsOnlyWherePassed) {
    const Rect frame{0, 50, 0, 80};
    EXPECT_EQ(grownFrame(frame, {0, 50, 30, 70}), frame);
    EXPECT_EQ(grownFrame(frame, {7, 53, -1, 70}), (Rect{0, 60, -10, 80}));
}

TEST(Frame, ChecksFramesAndSteps) {
    EXPECT_FALSE(isValidFrame({1, 1, 0, 1}));
    EXPECT_FALSE(isValidFrame({0, 1, 0, HUGE_VAL}));
    EXPECT_FALSE(isValidFrame({1e9, 1e9 + 2e-7, 0, 1}));
    EXPECT_EQ(defaultGridStep({0, 1000, 0, 2}), (GridStep{10, 0.02}));
    EXPECT_TRUE(isValidGridStep({0, 50, 0, 80}, {0.05, 0.08}));
    EXPECT_FALSE(isValidGridStep({0, 50, 0, 80}, {0.05, 0.05}));
    EXPECT_FALSE(isValidGridStep({0, 50, 0, 80}, {-1, 1}));
}

} // namespace
} // namespace separatrix::test
