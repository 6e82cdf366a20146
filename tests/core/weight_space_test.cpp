#include "oracle.h"

#include <separatrix/frame.h>
#include <separatrix/rating.h>
#include <separatrix/samples.h>
#include <separatrix/weight_space.h>

namespace separatrix::test {
namespace {

TEST(WeightSpace, ConvertsBetweenLinesAndWeights) {
    for (const WeightSpace space : {WeightSpace{}, WeightSpace{true, 100}}) {
        EXPECT_EQ(space.weightsOf(space.lineAt({1.5, -7}).flipped()), Point(1.5, -7));
        EXPECT_EQ(space.linesThrough({3, 4}).valueAt({1.5, -7}), space.lineAt({1.5, -7}).valueAt({3, 4}));
    }
    EXPECT_FALSE(WeightSpace{}.weightsOf({1, 0, -20}));
    EXPECT_EQ(WeightSpace{true}.weightsOf({1, 0, -20}), Point(0, 20));
}

TEST(WeightSpace, SuitsTheData) {
    const auto spaceOf = [](const Points& points) {
        return weightSpaceFor(Dataset(points), defaultFrame(points));
    };
    EXPECT_EQ(spaceOf(tenBugs()), WeightSpace{});
    EXPECT_TRUE(spaceOf(verticalGap()).exchanged);
    EXPECT_NEAR(spaceOf(transformed(tenBugs(), {1, 1}, {1e9, 0})).origin, 1e9 + 25, 10);
}

TEST(WeightSpace, ShowsTheTenBugs) {
    const Dataset data(tenBugs());
    const Rect window = weightWindowFor(data, defaultFrame(data.points()), {});
    const auto polygons = zeroErrorWeights(data, {}, window);
    ASSERT_EQ(polygons->size(), 1);
    EXPECT_TRUE(encloses(polygons->front(), {1.9, 0}));
    EXPECT_FALSE(encloses(polygons->front(), {2.6, 0}));
    const auto segments = equalMarginWeights(data, {}, {0, 10, -100, 100});
    ASSERT_EQ(segments->size(), 1);
    EXPECT_NEAR(segments->front().from.x, 0.5414, 1e-4);
    EXPECT_TRUE(isNear(segments->front().to, {5, -70}, 1e-11));
    for (const LabelledPoint& bug : data.points())
        EXPECT_GT(WeightSpace{}.constraintOf(data, bug).valueAt({1.9, 0}), 0);
}

TEST(WeightSpace, HasTwoPolygonsWhereTheGapPassesItsVertical) {
    EXPECT_EQ(zeroErrorWeights(Dataset(verticalGap()), {}, {-50, 50, -200, 200})->size(), 2);
    EXPECT_EQ(absenceOf(zeroErrorWeights(Dataset(xorCorners()), {}, {0, 1, 0, 1})), Absence::NotSeparable);
    EXPECT_EQ(absenceOf(equalMarginWeights(Dataset(emptyFan()), {}, {0, 1, 0, 1})), Absence::EmptyFan);
}

TEST(WeightSpace, PolygonsHoldExactlyTheZeroErrorLines) {
    Dice dice(21);
    int inside = 0;
    for (int round = 0; round < 1000; ++round) {
        const Dataset data(transformed(latticeSet(dice), {0.1, 0.3}, {round % 2 * 50.0, 0}));
        const Rect frame = defaultFrame(data.points());
        const WeightSpace space = weightSpaceFor(data, frame);
        const Rect window = weightWindowFor(data, frame, space);
        ASSERT_GT(window.width() * window.height(), 0) << round;
        if (!data.separable())
            continue;
        const auto polygons = zeroErrorWeights(data, space, window);
        ASSERT_FALSE(polygons->empty()) << round;
        for (const Polygon& polygon : *polygons)
            ASSERT_TRUE(isValidPolygon(polygon)) << round;
        for (const Point weights : dice.manyIn(window, 20)) {
            const bool separates = rateBetterSide(data, space.lineAt(weights)).errors == 0;
            ASSERT_EQ(countEnclosing(*polygons, weights), separates ? 1 : 0) << round;
            inside += separates ? 1 : 0;
        }
    }
    EXPECT_GT(inside, 500);
}

TEST(WeightSpace, ErrorMapEqualsLineByLineCounts) {
    for (const Cloud cloud : allClouds) {
        const Dataset data(cloudOf(cloud, 1100));
        for (const auto& [columns, rows] : {std::pair{16, 8}, {64, 2}, {32, 8}}) {
            const WeightSpace space{cloud == Cloud::Duplicates, 1};
            const ErrorMap map = *errorMap(data, space, {-4.25, 3.75, -4.5, 3.5}, columns, rows);
            auto errors = map.errors.begin();
            for (int row = 0; row < rows; ++row) {
                for (int column = 0; column < columns; ++column) {
                    const Point weights{-4.25 + 8 * (column + 0.5) / columns, -4.5 + 8 * (row + 0.5) / rows};
                    ASSERT_EQ(*errors++, rateBetterSide(data, space.lineAt(weights)).errors) << nameOf(cloud);
                }
            }
        }
    }
    EXPECT_THROW(errorMap(Dataset(tenBugs()), {}, {0, 1, 0, 1}, 0, 1), std::invalid_argument);
    EXPECT_THROW(errorMap(Dataset(tenBugs()), {}, {0, 1, 0, 1}, 9, 9, stoppedToken()), Cancelled);
}

} // namespace
} // namespace separatrix::test
