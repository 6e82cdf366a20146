// Classes that nearly coincide: what is proven, what is given up, and the work that either takes.

#include "distance/settle.h"
#include "distance/table.h"
#include "oracle.h"

#include <separatrix/frame.h>
#include <separatrix/grid.h>
#include <separatrix/threads.h>
#include <separatrix/two_stage.h>

#include <hwy/targets.h>

namespace separatrix::test {
namespace {

/// The logs with their timestamps so far apart that few readings score as little as a million do.
Points sparseLogs(std::size_t count, double stretch) {
    return transformed(twoLogs(count), {stretch, 1});
}

Work workToSettle(const Points& points) {
    const Field field{Dataset(points)};
    std::vector<Verdict> verdicts(points.size(), Verdict::Tie);
    std::vector<Query> queries(points.size());
    for (std::size_t i = 0; i < points.size(); ++i)
        queries[i] = {points[i].at, &verdicts[i]};
    Budget budget;
    settle(field, queries, budget, {});
    return budget.spent();
}

TEST(Budget, AnIncompleteBoundaryColoursOnlyWhatIsProven) {
    std::size_t coloured = 0;
    for (const Points& points :
         {twoLogs(3000), sparseLogs(1100, 300), sparseLogs(1100, 1e4), checkerboard(100),
          copiedCloud(1500, 0, 0, 1e-6), copiedCloud(1500, 0, 0, 1e-13)}) {
        const MeanDistance rule = *MeanDistance::of(Dataset(points));
        const Rect frame = defaultFrame(points);
        const Boundary boundary = *traceBoundary(rule, frame, exportTolerance(frame));
        ASSERT_FALSE(boundary.complete) << frame;
        EXPECT_LT(boundary.positiveArea.size() + boundary.undecidedArea.size(), 10'000);
        const std::vector<Point> queries = Dice(81).manyIn(frame, 600);
        const std::vector<Verdict> expected = plainVerdicts(rule.data(), queries);
        for (std::size_t i = 0; i < queries.size(); ++i) {
            const std::size_t positive = countEnclosing(boundary.positiveArea, queries[i]);
            const std::size_t undecided = countEnclosing(boundary.undecidedArea, queries[i]);
            ASSERT_LE(positive + undecided, 1) << queries[i];
            if (undecided == 0) {
                ASSERT_EQ(expected[i], positive == 1 ? Verdict::Positive : Verdict::Negative) << queries[i];
                ++coloured;
            }
        }
    }
    EXPECT_GT(coloured, 20);
}

TEST(Budget, APlaneOfTiesHasNoColour) {
    // The score has a sign everywhere, and is everywhere inside the tie band.
    const Points points = classesOf({{-1, 0}, {1, 0}}, {{-1, 1e-13}, {1, 1e-13}});
    const Boundary boundary = *traceBoundary(*MeanDistance::of(Dataset(points)), {-2, 2, 1, 2}, {1e-3, 1e-3});
    EXPECT_FALSE(boundary.complete);
    EXPECT_TRUE(boundary.positiveArea.empty());
    EXPECT_EQ(totalArea(boundary.undecidedArea), 4);
}

TEST(Budget, OrdinaryCloudsAreWithinIt) {
    for (const Cloud cloud : allClouds) {
        const MeanDistance rule = *MeanDistance::of(Dataset(cloudOf(cloud, 30'000)));
        const Rect frame = defaultFrame(rule.data().points());
        EXPECT_EQ(rule.mistakesWithinBudget()->indices, rule.mistakes().indices) << nameOf(cloud);
        const Boundary boundary = *traceBoundary(rule, frame, exportTolerance(frame));
        EXPECT_TRUE(boundary.complete) << nameOf(cloud);
        EXPECT_TRUE(boundary.undecidedArea.empty());
    }
}

TEST(Budget, HardShapesTakeFarLessThanTheFullSums) {
    // Every reading of the second set ties.
    for (const Points& points :
         {twoLogs(20'000), sparseLogs(20'000, 3000), checkerboard(200), copiedCloud(20'000, 0, 0, 1e-3)})
        EXPECT_LT(workToSettle(points), points.size() * points.size() / 10);
}

TEST(Budget, VerdictsInAndAroundTheTieBandEqualThePlainSum) {
    for (const Points& points : {sparseLogs(1500, 100), sparseLogs(1500, 300), sparseLogs(1500, 1000),
                                 copiedCloud(1200, 0, 0, 1e-11), checkerboard(50)}) {
        const Dataset data(points);
        std::vector<Point> queries = Dice(82).manyIn(defaultFrame(points), 500);
        for (std::size_t i = 0; i < points.size(); i += 3)
            queries.push_back(points[i].at);
        const std::vector<Verdict> expected = plainVerdicts(data, queries);
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            EXPECT_EQ(*MeanDistance::of(data)->classifyWithinBudget(queries), expected)
                << hwy::TargetName(target);
        }
    }
    hwy::SetSupportedTargetsForTest(0);
}

TEST(Budget, BulkVerdictsAreRefusedAndAFewAreAnswered) {
    const Points points = copiedCloud(5000, 0, 0, 1e-10);
    const MeanDistance rule = *MeanDistance::of(Dataset(points));
    const Rect frame = defaultFrame(points);
    const std::vector<Point> queries = positionsOf(points);
    const TwoStage stages(rule, frame, std::nullopt);
    EXPECT_EQ(absenceOf(rule.classifyWithinBudget(queries)), Absence::UnresolvedBoundary);
    EXPECT_EQ(absenceOf(rule.mistakesWithinBudget()), Absence::UnresolvedBoundary);
    EXPECT_EQ(absenceOf(stages.decideWithinBudget(queries)), Absence::UnresolvedBoundary);
    EXPECT_EQ(absenceOf(tabulateGrid(rule, frame, defaultGridStep(frame))), Absence::UnresolvedBoundary);

    const auto few = std::span(queries).first(alwaysSettled);
    const std::vector<Verdict> expected = plainVerdicts(rule.data(), few);
    EXPECT_EQ(*rule.classifyWithinBudget(few), expected);
    EXPECT_TRUE(std::ranges::equal(*stages.decideWithinBudget(few), expected, {}, &Decision::verdict));
}

TEST(Budget, WorkDoesNotDependOnThreadsAndHardlyOnTheProcessor) {
    const Points points = checkerboard(70);
    limitThreads(1);
    const Work alone = workToSettle(points);
    limitThreads(0);
    EXPECT_EQ(workToSettle(points), alone);
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        EXPECT_NEAR(static_cast<double>(workToSettle(points)) / static_cast<double>(alone), 1, 0.01)
            << hwy::TargetName(target);
    }
    hwy::SetSupportedTargetsForTest(0);
}

TEST(TieBand, EnclosesTheTrueBandClosely) {
    Dice dice(83);
    for (const Points& points : {cloudOf(Cloud::TwoClouds, 5000), twoLogs(2500), checkerboard(70)}) {
        const Field field{Dataset(points)};
        for (const Point centre : dice.manyIn(defaultFrame(points), 40)) {
            const Point step = dice.gaussian() * (0.003 / field.scale().x);
            const Extent band = field.tieBand().within(field.toLocal(centre), length(step) * field.scale().x);
            const MeanDistances exact = plainMeanDistances(points, centre + step);
            const double halfWidth = tieShare * (exact.toPositive + exact.toNegative) * field.scale().x;
            EXPECT_LE(band.low, halfWidth);
            EXPECT_GE(band.high, halfWidth);
            EXPECT_LT(band.size(), halfWidth / 10);
        }
    }
}

} // namespace
} // namespace separatrix::test
