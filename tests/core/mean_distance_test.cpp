#include "oracle.h"

#include <separatrix/frame.h>
#include <separatrix/samples.h>
#include <separatrix/threads.h>

#include <hwy/targets.h>

#include <algorithm>

namespace separatrix::test {
namespace {

MeanDistance ruleOf(const Points& points, Metric metric = Metric::Plain) {
    return *MeanDistance::of(Dataset(points, metric));
}

/// Scattered queries, and others on both sides of the boundary from 10⁻³ of the frame away down to rounding.
std::vector<Point> probingQueries(const Dataset& data) {
    Dice dice(31);
    std::vector<Point> queries = dice.manyIn(scaled(defaultFrame(data.points()), 1.2), 1200);
    const std::vector<Verdict> verdicts = plainVerdicts(data, queries);
    for (std::size_t i = 1; i < verdicts.size() && queries.size() < 1600; ++i) {
        if (verdicts[i] == verdicts[i - 1])
            continue;
        const Point zero = plainZeroBetween(data, queries[i - 1], queries[i]);
        const Point across = queries[i] - queries[i - 1];
        for (int step = 0; step < 24; ++step)
            queries.push_back(zero + across * (1e-3 * std::pow(-0.3, step)));
    }
    return queries;
}

void expectPlainVerdicts(const Dataset& data) {
    const std::vector<Point> queries = probingQueries(data);
    const std::vector<Verdict> expected = plainVerdicts(data, queries);
    ASSERT_GT(std::ranges::count(expected, Verdict::Tie), 10);
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        const MeanDistance rule = *MeanDistance::of(data);
        EXPECT_EQ(rule.classify(queries), expected) << hwy::TargetName(target);
        // Tracing sorts the points into clusters, which the next verdicts use.
        const Rect view = defaultFrame(data.points());
        ASSERT_TRUE(traceBoundary(rule, view, {view.width(), view.height()}));
        EXPECT_EQ(rule.classify(queries), expected) << hwy::TargetName(target);
        EXPECT_NEAR(rule.at(queries[0]).toPositive /
                        plainMeanDistances(data.points(), queries[0], plainUnits(data)).toPositive,
                    1, 1e-14);
    }
    hwy::SetSupportedTargetsForTest(0);
}

TEST(MeanDistance, ScoresOfTheTenBugs) {
    const MeanDistance rule = ruleOf(tenBugs());
    EXPECT_NEAR(rule.at({30, 30}).score(), 19.876563, 1e-6);
    EXPECT_NEAR(rule.at({10, 60}).score(), -20.285631, 1e-6);
    EXPECT_NEAR(rule.at({40, 70}).score(), -5.851927, 1e-6);
    EXPECT_EQ(rule.at({40, 70}).verdict, Verdict::Negative);
    EXPECT_EQ(rule.mistakes().count, 0);
}

TEST(MeanDistance, NeedsBothClasses) {
    EXPECT_EQ(absenceOf(MeanDistance::of(Dataset())), Absence::NoPoints);
    EXPECT_EQ(absenceOf(MeanDistance::of(Dataset(classesOf({}, {{1, 1}})))), Absence::OneClass);
}

TEST(MeanDistance, CanMisclassifySeparableData) {
    const Dataset data(meanDistanceFails());
    EXPECT_TRUE(data.separable());
    const Mistakes mistakes = MeanDistance::of(data)->mistakes();
    EXPECT_EQ(mistakes.count, 1);
    EXPECT_EQ(mistakes.indices, std::vector<std::size_t>{2});
}

TEST(MeanDistance, TiesAreNoErrors) {
    const MeanDistance same =
        ruleOf(classesOf({{0.1, 2}, {3, 4.7}}, {{3, 4.7}, {0.1, 2}, {0.1, 2}, {3, 4.7}}));
    const std::vector<Point> queries = Dice(1).manyIn({-9, 9, -9, 9}, 200);
    EXPECT_EQ(same.classify(queries), std::vector(200, Verdict::Tie));
    EXPECT_EQ(same.at({1, 1}).verdict, Verdict::Tie);
    EXPECT_EQ(same.mistakes().count, 0);
    EXPECT_EQ(ruleOf(xorCorners()).at({0, 1.7}).verdict, Verdict::Tie);
    EXPECT_EQ(ruleOf(classesOf({{1, 1}}, {{1, 1}})).at({1, 1}).verdict, Verdict::Tie);
    EXPECT_EQ(ruleOf(classesOf({{1, 1}}, {{2, 1}})).at({1, 1}).toPositive, 0);
}

TEST(MeanDistance, QueriesAtAnyDistanceAreSafe) {
    const MeanDistance rule = ruleOf(tenBugs());
    std::vector<Point> queries;
    std::vector<Verdict> expected;
    for (int exponent = -300; exponent <= 308; ++exponent) {
        queries.push_back({std::pow(10.0, exponent), -std::pow(10.0, exponent)});
        expected.push_back(exponent <= 12 ? Verdict::Positive : Verdict::Tie);
        ASSERT_EQ(rule.at(queries.back()).verdict, expected.back()) << exponent;
    }
    EXPECT_EQ(rule.classify(queries), expected);
}

TEST(MeanDistance, ClassesSurviveMovingAndScaling) {
    const Points lattice = [] {
        Points points;
        for (int i = 0; i < 51 * 81; ++i)
            points.push_back({Point(i % 51, i % 81)});
        return points;
    }();
    const auto verdictsAfter = [&](double factor, double shift) {
        std::vector<Point> queries;
        for (const LabelledPoint& point : transformed(lattice, {factor, factor}, {shift, shift}))
            queries.push_back(point.at);
        return ruleOf(transformed(tenBugs(), {factor, factor}, {shift, shift})).classify(queries);
    };
    for (const auto& [factor, shift] : {std::pair{1.0, 1e9}, {1e-6, 0.0}, {1e6, 0.0}, {1e-120, 0.0}})
        EXPECT_EQ(verdictsAfter(factor, shift), verdictsAfter(1, 0)) << factor;
}

TEST(MeanDistance, StandardisingStopsOneAxisSwampingTheOther) {
    const Points points = classesOf({{1000, 1}, {3000, 1.1}}, {{1500, 2}, {3500, 2.1}});
    EXPECT_EQ(ruleOf(points).at({3400, 1}).verdict, Verdict::Negative);
    const MeanDistance rule = ruleOf(points, Metric::Standardised);
    EXPECT_EQ(rule.at({3400, 1}).verdict, Verdict::Positive);
    EXPECT_NEAR(rule.at({3400, 1}).toNegative,
                plainMeanDistances(points, {3400, 1}, plainUnits(rule.data())).toNegative, 1e-14);
    EXPECT_EQ(ruleOf(classesOf({{0, 5}}, {{4, 5}}), Metric::Standardised).at({0, 8}).toPositive, 3);
}

TEST(MeanDistance, VerdictsEqualThePlainSumOnEveryInstructionSet) {
    for (const Cloud cloud : allClouds) {
        SCOPED_TRACE(nameOf(cloud));
        // Only the larger set is sorted into clusters.
        for (const std::size_t count : {1203, 4001})
            expectPlainVerdicts(Dataset(cloudOf(cloud, count),
                                        cloud == Cloud::OnHull ? Metric::Standardised : Metric::Plain));
    }
}

TEST(MeanDistance, PointsInBothClassesChangeNoVerdict) {
    expectPlainVerdicts(Dataset(copiedCloud(1500, 3, 3)));
    expectPlainVerdicts(Dataset(copiedCloud(2100, 3, 0)));
}

TEST(MeanDistance, ScoresAtTheEdgeOfTheTieBandEqualThePlainSum) {
    expectPlainVerdicts(Dataset(copiedCloud(1100, 0, 0, 2e-10)));
}

TEST(MeanDistance, MistakesEqualThePlainSum) {
    for (const Cloud cloud : allClouds) {
        const Points points = cloudOf(cloud, 1500);
        std::vector<std::size_t> expected;
        for (std::size_t i = 0; i < points.size(); ++i)
            if (static_cast<int>(plainMeanDistances(points, points[i].at).verdict) ==
                -static_cast<int>(points[i].label))
                expected.push_back(i);
        const MeanDistance rule = ruleOf(points);
        EXPECT_EQ(rule.mistakes().indices, expected) << nameOf(cloud);
        // Once a frame is traced, its table does most of the work.
        const Rect frame = defaultFrame(points);
        ASSERT_TRUE(traceBoundary(rule, frame, exportTolerance(frame)));
        EXPECT_EQ(rule.mistakes().indices, expected) << nameOf(cloud);
    }
}

TEST(MeanDistance, NothingDependsOnTheNumberOfThreads) {
    const Dataset data(cloudOf(Cloud::HeavyOverlap, 5000));
    const Rect view = defaultFrame(data.points());
    const std::vector<Point> queries = Dice(2).manyIn(view, 40'000);
    const auto resultsWith = [&](std::size_t threads) {
        limitThreads(threads);
        const MeanDistance rule = *MeanDistance::of(data);
        return std::pair(rule.classify(queries), traceBoundary(rule, view, quarterPixel(view))->curves);
    };
    const auto alone = resultsWith(1);
    EXPECT_TRUE(resultsWith(2) == alone);
    EXPECT_TRUE(resultsWith(0) == alone);
}

TEST(MeanDistance, StopsWhenAsked) {
    const MeanDistance rule = ruleOf(tenBugs());
    EXPECT_THROW(rule.classify(std::vector<Point>(3), stoppedToken()), Cancelled);
    EXPECT_THROW(rule.mistakes(stoppedToken()), Cancelled);
    EXPECT_THROW(traceBoundary(rule, {0, 50, 0, 80}, {0.1, 0.1}, stoppedToken()), Cancelled);
}

} // namespace
} // namespace separatrix::test
