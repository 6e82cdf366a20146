#include "oracle.h"

#include <separatrix/grid.h>
#include <separatrix/samples.h>
#include <separatrix/study.h>

namespace separatrix::test {
namespace {

Grid gridOf(Study& study) {
    return *tabulateGrid(*study.meanDistance(), study.frame(), defaultGridStep(study.frame()));
}

Outcome<Line> fitOf(Study& study) {
    const Outcome<RatedLine>& rated = study.line(Method::Approximation);
    return gridFit(gridOf(study), rated ? Outcome<Line>(rated->line) : rated.why());
}

TEST(Grid, SeparatingPointsOfTheTenBugs) {
    const std::array<double, 51> heights{24, 25, 26, 27, 28, 28, 29, 30, 31, 32, 33, 34, 35, 37, 38, 39, 40,
                                         40, 41, 42, 43, 44, 45, 46, 46, 47, 48, 49, 50, 51, 52, 53, 54, 54,
                                         55, 56, 57, 58, 59, 60, 61, 61, 62, 63, 64, 65, 66, 67, 67, 68, 69};
    Study study{Dataset(tenBugs())};
    const Grid grid = gridOf(study);
    EXPECT_FALSE(grid.alongRows);
    EXPECT_EQ(grid.ys.size(), 81);
    EXPECT_EQ(grid.at(30, 30), Verdict::Positive);
    ASSERT_EQ(grid.negativeRow.size(), heights.size());
    ASSERT_EQ(grid.positiveRow.size(), heights.size());
    for (std::size_t x = 0; x < heights.size(); ++x) {
        EXPECT_EQ(grid.negativeRow[x], Point(static_cast<double>(x), heights[x]));
        EXPECT_EQ(grid.positiveRow[x], grid.negativeRow[x] - Point(0, 1));
    }
    EXPECT_TRUE(hasEquation(*fitOf(study), 0.904525, 23.926094, 1e-6));
    EXPECT_EQ(rate(study.data(), *fitOf(study)).errors, 0);
}

TEST(Grid, TakesRowsAcrossAVerticalGapAndPutsTiesInBoth) {
    Study study{Dataset(verticalGap())};
    const Grid grid = gridOf(study);
    EXPECT_TRUE(grid.alongRows);
    EXPECT_EQ(grid.positiveRow, grid.negativeRow);
    EXPECT_EQ(grid.positiveRow.size(), grid.ys.size());
    const Equation fit = equationOf(*fitOf(study));
    EXPECT_TRUE(fit.vertical);
    EXPECT_NEAR(fit.intercept, 3.3, 1e-12);
}

TEST(Grid, SaysWhyItOrItsFitIsAbsent) {
    Study crossed{Dataset(xorCorners())};
    EXPECT_EQ(absenceOf(fitOf(crossed)), Absence::SeveralBranches);
    EXPECT_EQ(absenceOf(gridFit({}, Line{1, 1, 0})), Absence::TooFewPoints);
    const MeanDistance same = *MeanDistance::of(Dataset(classesOf({{1, 1}}, {{1, 1}})));
    EXPECT_EQ(absenceOf(tabulateGrid(same, {0, 2, 0, 2}, {})), Absence::IdenticalClasses);
    EXPECT_THROW(tabulateGrid(same, {0, 2000, 0, 2}, {}), std::invalid_argument);
}

} // namespace
} // namespace separatrix::test
