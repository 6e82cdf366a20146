#include "oracle.h"

#include <separatrix/rating.h>
#include <separatrix/samples.h>
#include <separatrix/search.h>

#include <algorithm>

namespace separatrix::test {
namespace {

Search slopeSearch(const Points& points, double step) {
    return *runSearch(Dataset(points), {.kind = SearchKind::Slope, .step = step});
}

std::vector<double> zeroErrorSlopes(const Search& search) {
    std::vector<double> slopes;
    slopes.reserve(search.zeroError.size());
    for (const std::uint32_t step : search.zeroError)
        slopes.push_back(search.steps[step].parameter);
    return slopes;
}

/// Whether each step has the rating that its line gets on its own.
testing::AssertionResult matchesRatings(const Dataset& data, const Search& search) {
    for (const SearchStep& step : search.steps) {
        const RatedLine rated = search.plan.kind == SearchKind::Perceptron ? rate(data, step.line)
                                                                           : rateBetterSide(data, step.line);
        if (rated.errors != step.errors || rated.line != step.line || rated.marginGap != step.marginGap)
            return testing::AssertionFailure()
                   << "at " << step.parameter << ": " << step.errors << " errors, not " << rated.errors;
    }
    return testing::AssertionSuccess();
}

TEST(Search, SlopesOfTheTenBugsComeOutAsTyped) {
    EXPECT_EQ(zeroErrorSlopes(slopeSearch(tenBugs(), 0.2)), (std::vector{1.6, 1.8, 2.0, 2.2, 2.4}));
    EXPECT_EQ(zeroErrorSlopes(slopeSearch(tenBugs(), 0.1)),
              (std::vector{1.5, 1.6, 1.7, 1.8, 1.9, 2.0, 2.1, 2.2, 2.3, 2.4, 2.5}));
    EXPECT_EQ(zeroErrorSlopes(slopeSearch(tenBugsNarrow(), 0.1)),
              (std::vector{1.5, 1.6, 1.7, 1.8, 1.9, 2.0, 2.1, 2.2}));
}

TEST(Search, RunsFromYellowThroughGreenAndBrownToOneMoreYellow) {
    const Dataset data(tenBugs());
    const Search search = *runSearch(data, {});
    EXPECT_EQ(search.plan.kind, SearchKind::Slope);
    EXPECT_EQ(search.plan.sweep, (Range{0, 0.1, 10}));
    ASSERT_EQ(search.steps.size(), 27);
    EXPECT_EQ(search.green(), 15);
    EXPECT_EQ(search.brown(), 25);
    EXPECT_EQ(search.fewestErrors, 16); // green touches a beetle
    EXPECT_EQ(search.shadeOf(20), 0.5);
    EXPECT_FALSE(search.shadeOf(26));
    EXPECT_EQ(classify(data, search.steps[15].line, {40, 70}), Verdict::Negative);
    EXPECT_EQ(classify(data, search.steps[25].line, {40, 70}), Verdict::Positive);
}

TEST(Search, MarginGapsOfTheTenBugs) {
    const Search search = slopeSearch(tenBugs(), 0.1);
    const std::array gaps{18.9, 14.36, 9.82, 5.28, 0.74, 3.8, 8.34, 12.88, 17.42, 21.96, 26.5};
    for (std::size_t i = 0; i < gaps.size(); ++i)
        EXPECT_NEAR(search.steps[15 + i].marginGap, gaps[i], 1e-12);
    for (const auto& [step, best] : {std::pair{0.2, 2.0}, {0.1, 1.9}, {0.0001, 1.9163}}) {
        const Search finer = slopeSearch(tenBugs(), step);
        EXPECT_EQ(finer.steps[*finer.best].parameter, best);
    }
}

TEST(Search, SwappingTheClassesChangesNoLine) {
    const Search given = slopeSearch(tenBugs(), 0.1);
    const Search other = slopeSearch(swapped(tenBugs()), 0.1);
    ASSERT_EQ(given.steps.size(), other.steps.size());
    for (std::size_t i = 0; i < given.steps.size(); ++i)
        EXPECT_EQ(given.steps[i].line, other.steps[i].line.flipped());
}

TEST(Search, RunsDownwardsAndReachesItsEnd) {
    const Dataset data(tenBugs());
    const Search down = *runSearch(data, {SearchKind::Slope, 3.0, -0.1, 0.0});
    EXPECT_EQ(down.steps[*down.green()].parameter, 2.5);
    EXPECT_EQ(runSearch(data, {SearchKind::Slope, 0.0, 0.1, 0.3})->steps.back().parameter, 0.3);
    EXPECT_EQ(runSearch(Dataset(xorCorners()), {SearchKind::Slope, 0.0, 1e-5, 10.0})->steps.size(),
              maxSearchSteps + 1);
}

TEST(Search, RefusesBadRanges) {
    const Dataset data(tenBugs());
    for (const double step : {0.0, -0.1, 1e-6, std::nan("")})
        EXPECT_EQ(absenceOf(runSearch(data, {SearchKind::Slope, 0.0, step, 10.0})), Absence::BadRange);
    EXPECT_EQ(
        absenceOf(runSearch(data, {.kind = SearchKind::SlopeIntercept, .intercepts = Range{0, 1e-5, 1}})),
        Absence::BadRange);
    EXPECT_EQ(absenceOf(runSearch(Dataset(), {})), Absence::NoPoints);
    EXPECT_THROW(runSearch(data, {}, stoppedToken()), Cancelled);
}

TEST(Search, NothingTurnsGreenWithoutAGap) {
    const Dataset touching(classesOf({{0, 0}, {2, 0}, {1, 1}}, {{1, 0}, {1, -1}}));
    const Search search = *runSearch(touching, {});
    EXPECT_EQ(search.plan.kind, SearchKind::Turn);
    EXPECT_TRUE(isNear(search.plan.pivot, {1, -1.0 / 12}, 1e-15));
    EXPECT_EQ(search.steps.size(), 37);
    const Search level = *runSearch(touching, {.kind = SearchKind::Slope});
    EXPECT_EQ(std::ranges::min(level.steps, {}, &SearchStep::errors).errors, 0);
    EXPECT_FALSE(level.green());
    EXPECT_FALSE(level.best);
}

TEST(Search, DefaultsFindTheGapOfAnySeparableSet) {
    Dice dice(11);
    int turns = 0;
    for (int round = 0; round < 600; ++round) {
        const Point factors = round % 3 == 0 ? Point{1000, 0.1} : Point{1, 1};
        const Dataset data(
            transformed(latticeSet(dice), factors, round % 5 == 0 ? Point{1e6, -1e6} : Point{}));
        if (!data.separable())
            continue;
        SCOPED_TRACE(round);
        const Search search = *runSearch(data, {});
        ASSERT_TRUE(search.green());
        if (search.plan.kind == SearchKind::Turn) {
            ++turns;
            EXPECT_GE(search.zeroError.size(), 7);
            EXPECT_LE(search.steps.size(), 42);
            // Only where the data is on one line does every line through the gap separate it.
            if (area(data.hull(Label::Positive)) > 0.1) {
                EXPECT_GT(search.steps.front().errors, 0);
            }
        }
        const Search lattice = *runSearch(data, {.kind = SearchKind::SlopeIntercept});
        EXPECT_TRUE(lattice.green());
        EXPECT_GE(lattice.steps.size(), 1000);
        EXPECT_LE(lattice.steps.size(), 9000);
    }
    EXPECT_GT(turns, 100);
}

TEST(Search, TurnsThroughTheVertical) {
    const Search search = *runSearch(Dataset(verticalGap()), {});
    ASSERT_EQ(search.plan.kind, SearchKind::Turn);
    const auto upright = std::ranges::find(search.steps, 90.0, &SearchStep::parameter);
    ASSERT_NE(upright, search.steps.end());
    EXPECT_EQ(upright->errors, 0);
    EXPECT_TRUE(equationOf(upright->line).vertical);
    EXPECT_GT(search.steps.back().errors, 0);
}

TEST(Search, TurnsEvenlyOnVeryUnequalAxes) {
    const Search even = *runSearch(Dataset(xorCorners()), {});
    const Search stretched = *runSearch(Dataset(transformed(xorCorners(), {1, 1000})), {});
    EXPECT_EQ(even.plan.stretch, 1);
    ASSERT_EQ(stretched.plan.stretch, 1000);
    EXPECT_NEAR(equationOf(stretched.steps[6].line).slope, 1000 * equationOf(even.steps[6].line).slope, 1e-9);
    EXPECT_NEAR(std::hypot(stretched.steps[6].line.w0, stretched.steps[6].line.w1), 1, 1e-15);
}

TEST(Search, PerceptronConvergesAtAWatchablePace) {
    for (const Points& points : {tenBugs(), tenBugsNarrow(), transformed(tenBugs(), {1e3, 1e-3}, {1e6, 0})}) {
        const Search search = *runSearch(Dataset(points), {.kind = SearchKind::Perceptron});
        EXPECT_EQ(search.green(), search.steps.size() - 1);
        EXPECT_GE(search.steps.size(), 8);
        EXPECT_LE(search.steps.size(), 40);
    }
    EXPECT_TRUE(runSearch(Dataset(classesOf({{0, 0}}, {{1, 2}})), {SearchKind::Perceptron})->green());
    const Search endless = *runSearch(Dataset(xorCorners()), {.kind = SearchKind::Perceptron});
    EXPECT_EQ(endless.steps.size(), maxPerceptronUpdates + 1);
    EXPECT_FALSE(endless.green());
}

TEST(Search, FastCountsEqualLineByLineCounts) {
    const std::vector<SearchSettings> searches{
        {SearchKind::Slope, -4.0, 0.05, 4.0},
        {SearchKind::Turn, 0.0, 2.5, 400.0, {}, Point{0.1, 0.2}},
        {SearchKind::Turn, 10.0, -170.0, -3000.0, {}, Point{1e7, 3}},
        {SearchKind::SlopeIntercept, -2.0, 0.5, 2.0, Range{0.7, -0.1, -0.7}},
        {SearchKind::SlopeIntercept, -3.0, 0.1, 3.0, Range{0, 0.1, 0.1}},
        {SearchKind::SlopeIntercept, 0.0, 1.0, 1.0, Range{0.1, 1e-17, 0.1 + 2e-16}}};
    Dice dice(12);
    for (int round = 0; round < 200; ++round) {
        const Dataset data(transformed(latticeSet(dice), {0.1, 0.1}));
        for (const SearchSettings& settings : searches)
            ASSERT_TRUE(matchesRatings(data, *runSearch(data, settings))) << round;
    }
    for (const Cloud cloud : allClouds) {
        const Dataset data(cloudOf(cloud, 301));
        for (const SearchKind kind :
             {SearchKind::Slope, SearchKind::Turn, SearchKind::SlopeIntercept, SearchKind::Perceptron})
            EXPECT_TRUE(matchesRatings(data, *runSearch(data, {kind}))) << nameOf(cloud);
    }
}

} // namespace
} // namespace separatrix::test
