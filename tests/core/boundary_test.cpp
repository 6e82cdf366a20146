#include "oracle.h"

#include <separatrix/frame.h>
#include <separatrix/samples.h>
#include <separatrix/study.h>

#include <hwy/targets.h>

namespace separatrix::test {
namespace {

Boundary boundaryIn(const Dataset& data, const Rect& view) {
    return *traceBoundary(*MeanDistance::of(data), view, quarterPixel(view));
}

testing::AssertionResult tracesTruly(const Dataset& data, const Rect& view, int probes = 60) {
    const Boundary boundary = boundaryIn(data, view);
    if (!boundary.complete || boundary.curves.empty())
        return testing::AssertionFailure() << "no complete curve in " << view;
    return isTrueBoundary(data, boundary, quarterPixel(view), probes) << " in " << view;
}

Rect viewAround(Point centre, double width) {
    return {centre.x - 0.4 * width, centre.x + 0.6 * width, centre.y - 0.3 * width, centre.y + 0.325 * width};
}

std::optional<Absence> whyNoApproximation(const Points& points) {
    return absenceOf(Study(Dataset(points)).line(Method::Approximation));
}

TEST(Boundary, OfTheTenBugs) {
    Study study{Dataset(tenBugs())};
    const Boundary& boundary = *study.boundary();
    ASSERT_EQ(boundary.curves.size(), 1);
    const Polyline& curve = boundary.curves.front();
    // The beetles are below the curve, so it runs leftwards.
    EXPECT_TRUE(isNear(curve.front(), {50, 68.705955}, 1e-6));
    EXPECT_TRUE(isNear(curve.back(), {0, 23.701795}, 1e-6));
    for (const Point p :
         {Point{10, 32.673238}, Point{20, 42.575760}, Point{30, 51.341298}, Point{40, 60.097437}})
        EXPECT_TRUE(isNear(clipPolyline(curve, {p.x, 50, 0, 80}).front().back(), p,
                           boundary.rect.diagonal() / 10'000));
    EXPECT_LT(curve.size(), 60);
    EXPECT_TRUE(isTrueBoundary(study.data(), boundary, exportTolerance(boundary.rect), 200));
}

TEST(Boundary, OfTwoPointsIsTheirBisector) {
    const Boundary boundary = boundaryIn(Dataset(classesOf({{1, 1}}, {{3, 3}})), {0, 5, 0, 5});
    ASSERT_EQ(boundary.curves.size(), 1);
    ASSERT_EQ(boundary.curves.front().size(), 2);
    EXPECT_TRUE(isNear(boundary.curves.front().front(), {4, 0}, 1e-6));
    EXPECT_NEAR(totalArea(boundary.positiveArea), 8, 1e-5);
}

TEST(Boundary, IsAbsentWhereTheInnerClassWins) {
    const Rect view{-8, 8, -8, 8};
    const Boundary boundary = boundaryIn(Dataset(innerClassWins()), view);
    EXPECT_TRUE(boundary.curves.empty());
    EXPECT_EQ(totalArea(boundary.positiveArea), 256);
    EXPECT_TRUE(boundaryIn(Dataset(swapped(innerClassWins())), view).positiveArea.empty());
    EXPECT_EQ(whyNoApproximation(innerClassWins()), Absence::NoBoundary);
}

TEST(Boundary, CanBeAClosedLoop) {
    for (const Points& points : {closedLoop(), swapped(closedLoop())}) {
        const Boundary boundary = boundaryIn(Dataset(points), defaultFrame(points));
        ASSERT_EQ(boundary.curves.size(), 1);
        EXPECT_EQ(boundary.curves.front().front(), boundary.curves.front().back());
        EXPECT_TRUE(tracesTruly(Dataset(points), defaultFrame(points), 400));
        EXPECT_EQ(whyNoApproximation(points), Absence::ClosedBoundary);
    }
}

TEST(Boundary, OfXorIsBothAxes) {
    const Dataset data(xorCorners());
    for (const Rect& view :
         {Rect{-6, 6, -6, 6}, Rect{-5, 7, -4, 4.3}, viewAround({}, 1e-2), viewAround({}, 1e4)}) {
        const Boundary boundary = boundaryIn(data, view);
        EXPECT_EQ(boundary.curves.size(), 2) << view;
        const double quadrants = view.x1 * view.y1 + view.x0 * view.y0;
        EXPECT_NEAR(totalArea(boundary.positiveArea) / quadrants, 1, 1e-3) << view;
        EXPECT_TRUE(tracesTruly(data, view));
    }
    EXPECT_EQ(whyNoApproximation(xorCorners()), Absence::SeveralBranches);
}

TEST(Boundary, PassesThroughACuspAtADataPoint) {
    // The score is 0 at the origin, where the caterpillar's cone puts a corner in the curve.
    const Dataset data(classesOf({{3, 0}, {0, 3}}, {{0, 0}, {-6, 0}}));
    for (const double width : {10.0, 1e-3, 1e-9})
        EXPECT_TRUE(tracesTruly(data, viewAround({}, width)));
}

TEST(Boundary, IsNotDrawnWhereTheScoreOnlyTouchesZero) {
    const Boundary boundary = boundaryIn(Dataset(classesOf({{0, 0}}, {{-1, 0}, {1, 0}})), {-4, 4, -2, 2});
    EXPECT_TRUE(boundary.curves.empty());
    EXPECT_EQ(totalArea(boundary.positiveArea), 32);
}

TEST(Boundary, IsTrueAtAnyZoom) {
    for (const Points& points : {tenBugs(), cloudOf(Cloud::TwoClouds, 400)}) {
        const Dataset data(points);
        const Point zero =
            plainZeroBetween(data, data.centroid(Label::Positive), data.centroid(Label::Negative));
        for (int exponent = -9; exponent <= 9; exponent += 2)
            EXPECT_TRUE(tracesTruly(data, viewAround(zero, std::pow(10.0, exponent)), 12));
        EXPECT_EQ(boundaryIn(data, viewAround(zero, 1e-6)).curves.front().size(), 2);
        EXPECT_EQ(boundaryIn(data, viewAround(zero, 1e-12)).curves.size(), 1);
    }
}

TEST(Boundary, IsTrueFarFromTheData) {
    const Dataset data(tenBugs());
    const Point zero = plainZeroBetween(data, {1e6, 0}, {1e6, 2e6});
    EXPECT_TRUE(tracesTruly(data, viewAround(zero, 100)));
    EXPECT_TRUE(
        tracesTruly(Dataset(transformed(tenBugs(), {1, 1}, {1e9, 1e9})), {1e9, 1e9 + 50, 1e9, 1e9 + 80}));
}

TEST(Boundary, IsTrueOnVeryUnequalAxes) {
    for (const Metric metric : {Metric::Plain, Metric::Standardised}) {
        for (const Points& points : {transformed(tenBugs(), {1e6, 1e-3}), transformed(tenBugs(), {1, 1000}),
                                     classesOf({{0, 0}, {1000, 0}}, {{0, 1}, {1000, 1.2}})})
            EXPECT_TRUE(tracesTruly(Dataset(points, metric), defaultFrame(points)));
    }
}

TEST(Boundary, IsTrueForEveryCloudOnEveryInstructionSet) {
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        for (const Cloud cloud : allClouds) {
            const Dataset data(cloudOf(cloud, 700, static_cast<std::uint64_t>(target)));
            EXPECT_TRUE(tracesTruly(data, defaultFrame(data.points()), 20))
                << nameOf(cloud) << ", " << hwy::TargetName(target);
        }
    }
    hwy::SetSupportedTargetsForTest(0);
}

TEST(Boundary, IsTrueForCloudsLargeEnoughToCluster) {
    for (const Cloud cloud : allClouds) {
        const Dataset data(cloudOf(cloud, 4000));
        for (const double zoomOut : {1, 1000})
            EXPECT_TRUE(tracesTruly(data, scaled(defaultFrame(data.points()), zoomOut), 10)) << nameOf(cloud);
    }
}

TEST(Boundary, IsTrueWhereMostPointsAreInBothClasses) {
    for (const Points& points : {copiedCloud(2100, 1, 1), copiedCloud(2100, 3, 0)})
        EXPECT_TRUE(tracesTruly(Dataset(points), defaultFrame(points), 10));
}

TEST(Boundary, IdenticalClassesHaveNone) {
    const Points points = classesOf({{1, 2}, {3, 1}}, {{3, 1}, {1, 2}});
    EXPECT_EQ(absenceOf(Study(Dataset(points)).boundary()), Absence::IdenticalClasses);
    EXPECT_EQ(whyNoApproximation(points), Absence::IdenticalClasses);
}

TEST(Boundary, NearlyIdenticalClassesEndWithinTheBudget) {
    Dice dice(41);
    Points points;
    for (const Point p : dice.manyIn({0, 1, 0, 1}, 1500)) {
        points.push_back({p, Label::Positive});
        points.push_back({p + dice.gaussian() * 1e-9, Label::Negative});
    }
    Study study{Dataset(points)};
    EXPECT_FALSE(study.boundary()->complete);
    EXPECT_EQ(absenceOf(study.line(Method::Approximation)), Absence::UnresolvedBoundary);
    const std::vector<Point> queries = dice.manyIn(study.frame(), 500);
    EXPECT_EQ(study.meanDistance()->classify(queries), plainVerdicts(study.data(), queries));
}

TEST(Boundary, RefusesEmptyRectanglesAndTolerances) {
    const MeanDistance rule = *MeanDistance::of(Dataset(tenBugs()));
    EXPECT_THROW(traceBoundary(rule, {0, 0, 0, 1}, {1, 1}), std::invalid_argument);
    EXPECT_THROW(traceBoundary(rule, {0, 1, 0, 1}, {1, 0}), std::invalid_argument);
}

TEST(Approximation, OfTheTenBugs) {
    Study study{Dataset(tenBugs())};
    const RatedLine rated = *study.line(Method::Approximation);
    const Equation equation = equationOf(rated.line);
    EXPECT_NEAR(equation.slope, 0.9056, 5e-5);
    EXPECT_NEAR(equation.intercept, 23.961, 5e-4);
    EXPECT_EQ(rated.errors, 0);
    EXPECT_GT(rated.marginGap, 1);
    const Segment sliver = *widestSliver(*study.boundary(), rated.line);
    EXPECT_NEAR(std::abs(rated.line.valueAt(sliver.from) / rated.line.w1), 0.61, 0.01);
    EXPECT_NEAR(rated.line.valueAt(sliver.to), 0, 1e-12);
    EXPECT_FALSE(widestSliver({}, rated.line));
}

} // namespace
} // namespace separatrix::test
