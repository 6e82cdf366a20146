#include "oracle.h"

#include <separatrix/lines.h>
#include <separatrix/rating.h>
#include <separatrix/samples.h>

namespace separatrix::test {
namespace {

TEST(Rating, CountsErrorsButNotTouches) {
    const Dataset data(tenBugs());
    EXPECT_EQ(rate(data, {1.5, -1, 0}).errors, 0);
    EXPECT_EQ(rate(data, {1.5, -1, 0}).margin, 0);
    EXPECT_EQ(classify(data, {1.5, -1, 0}, {20, 30}), Verdict::Tie);
    const RatedLine diagonal = rate(data, {1, -1, 0});
    EXPECT_EQ(diagonal.errors, 3);
    EXPECT_NEAR(diagonal.margin, -10 / std::sqrt(2), 1e-13);
    EXPECT_EQ(misclassified(data, diagonal.line, 50), (std::vector<std::size_t>{0, 1, 3}));
    EXPECT_EQ(misclassified(data, diagonal.line, 1).size(), 1);
    EXPECT_EQ(rateBetterSide(data, diagonal.line.flipped()).line, diagonal.line);
}

TEST(Rating, DecimalsThatAreCollinearAsTypedTouch) {
    const Dataset data(classesOf({{0.1, 0.3}, {0.7, 2.1}}, {{0.3, 0.9}, {1.1, 3.3}}));
    EXPECT_EQ(rate(data, {3, -1, 0}).errors, 0);
    EXPECT_EQ(rate(data, {-3, 1, 0}).errors, 0);
}

TEST(Lines, LeastSquaresOfTheTenBugs) {
    const Line line = *leastSquares(Dataset(tenBugs()));
    EXPECT_NEAR(line.w0, 0.0544658, 1e-7);
    EXPECT_NEAR(line.w1, -0.03886071, 1e-8);
    EXPECT_NEAR(line.w2, 0.4540672, 1e-7);
    EXPECT_TRUE(hasEquation(line, 1.4016, 11.6845, 1e-4));
    EXPECT_TRUE(hasEquation(*leastSquares(Dataset(tenBugsNarrow())), 1.6730, 5.5222, 1e-4));
}

TEST(Lines, LeastSquaresOnOneLineHasTheLeastNorm) {
    const Line line = *leastSquares(Dataset(classesOf({{0.1, 0.3}, {0.2, 0.6}}, {{0.3, 0.9}, {0.4, 1.2}})));
    EXPECT_TRUE(isNear({line.w0, line.w1}, {-0.8, -2.4}, 1e-12));
    EXPECT_NEAR(line.w2, 2, 1e-12);
}

TEST(Lines, LeastSquaresLeavesResidualsOrthogonalToTheData) {
    for (const Cloud cloud : allClouds) {
        const Dataset data(cloudOf(cloud, 500));
        const Line line = *leastSquares(data);
        Point moment;
        double sum = 0;
        for (const LabelledPoint& point : data.points()) {
            const double residual = static_cast<int>(point.label) - line.valueAt(point.at);
            moment = moment + point.at * residual;
            sum += residual;
        }
        EXPECT_TRUE(isNear(moment, {}, 1e-8)) << nameOf(cloud);
        EXPECT_NEAR(sum, 0, 1e-9) << nameOf(cloud);
    }
}

TEST(Lines, LeastSquaresSeesTheWidthOfAVeryThinCloud) {
    const double width = 1e-9;
    const Dataset data(classesOf({{0, width}, {2, 2 + width}}, {{1, 1}, {3, 3}}));
    const Line line = *leastSquares(data);
    EXPECT_NEAR(line.w1 * width, 2, 1e-4);
    EXPECT_EQ(rate(data, line).errors, 0);
}

TEST(Lines, MaxMarginOfTheTenBugs) {
    const Dataset data(tenBugs());
    const MaxMargin widest = *maxMargin(data);
    EXPECT_TRUE(hasEquation(widest.line, 1.153846, 16.923077, 1e-6));
    EXPECT_NEAR(widest.margin, 6.549305, 1e-6);
    EXPECT_NEAR(rate(data, widest.line).margin, widest.margin, 1e-12);
    EXPECT_EQ(widest.support, (std::vector<Point>{{20, 30}, {7, 35}, {20, 50}}));
    EXPECT_NEAR(widest.positiveEdge.valueAt({20, 30}), 0, 1e-12);
    EXPECT_NEAR(widest.negativeEdge.valueAt({20, 30}), 2 * widest.margin, 1e-12);
    EXPECT_NEAR(maxMargin(Dataset(tenBugsNarrow()))->margin, 4.160251, 1e-6);
    EXPECT_EQ(absenceOf(maxMargin(Dataset(xorCorners()))), Absence::NotSeparable);
}

TEST(Lines, NearestCentroidOfTheTenBugs) {
    const Line line = *nearestCentroid(Dataset(tenBugs()));
    EXPECT_TRUE(isNear({line.w0, line.w1}, {16.6, -19}, 1e-12));
    EXPECT_NEAR(line.valueAt({22.7, 43.5}), 0, 1e-11);
}

TEST(Lines, NoneWhereTheCentroidsCoincide) {
    const Dataset data(transformed(xorCorners(), {0.1, 0.1}, {0.7, 0.1}));
    EXPECT_EQ(absenceOf(leastSquares(data)), Absence::CentroidsCoincide);
    EXPECT_EQ(absenceOf(nearestCentroid(data)), Absence::CentroidsCoincide);
}

TEST(Lines, EquationsReadAsTheyShould) {
    const Equation slanted = equationOf({4, -2, 6});
    EXPECT_FALSE(slanted.vertical);
    EXPECT_EQ(Point(slanted.slope, slanted.intercept), Point(2, 3));
    const Equation upright = equationOf({-2, 0, 6});
    EXPECT_TRUE(upright.vertical);
    EXPECT_EQ(upright.intercept, 3);
}

} // namespace
} // namespace separatrix::test
