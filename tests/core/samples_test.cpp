#include "oracle.h"

#include <separatrix/frame.h>
#include <separatrix/lines.h>
#include <separatrix/samples.h>
#include <separatrix/study.h>

namespace separatrix::test {
namespace {

constexpr std::array allShapes{Shape::NarrowGap,     Shape::VerticalGap,    Shape::Outlier, Shape::Overlap,
                               Shape::UnequalSpread, Shape::ClosedBoundary, Shape::Xor,     Shape::Clouds};

Study studyOf(Shape shape) {
    return Study(Dataset(generate(sampleRecipe(shape))));
}

TEST(Samples, AreSmallRoundAndInRange) {
    for (const Shape shape : allShapes) {
        const Points points = generate(sampleRecipe(shape));
        EXPECT_TRUE(shape == Shape::Clouds ? points.size() == 10'000
                                           : points.size() >= 12 && points.size() <= 50);
        for (const LabelledPoint& point : points) {
            ASSERT_TRUE((Rect{0, 100, 0, 100}.contains(point.at))) << point.at;
            ASSERT_EQ(std::round(point.at.x * 100) / 100, point.at.x);
        }
    }
}

TEST(Samples, FollowTheirRecipe) {
    const Recipe recipe{Shape::Overlap, 7, 1, 5};
    EXPECT_EQ(generate(recipe).size(), 7);
    EXPECT_NE(generate(recipe), generate({Shape::Overlap, 7, 1, 6}));
    // A fixed value, since the points must be the same on every platform.
    EXPECT_EQ(generate(recipe).back().at, Point(37.6, 25.5));
    EXPECT_EQ(generate({Shape::Overlap, 2, 0, 5}), classesOf({{62, 35}}, {{38, 45}}));
    EXPECT_THROW(generate({Shape::Xor, 1}), std::invalid_argument);
    EXPECT_THROW(generate({Shape::Xor, 10, -1}), std::invalid_argument);
}

TEST(Samples, NarrowGapIsBarelySeparable) {
    Study study = studyOf(Shape::NarrowGap);
    EXPECT_LT(maxMargin(study.data())->margin, study.frame().diagonal() / 50);
    EXPECT_GE(study.search()->zeroError.size(), 3);
}

TEST(Samples, VerticalGapDefeatsLinesThroughTheOrigin) {
    Study study = studyOf(Shape::VerticalGap);
    EXPECT_EQ(rateBetterSide(study.data(), {1, 0, -50}).errors, 0);
    EXPECT_TRUE(study.data().separable());
    EXPECT_FALSE(runSearch(study.data(), {SearchKind::Turn, 0.0, 0.01, 180.0, {}, Point{}})->green());
}

TEST(Samples, OutliersMisleadMeanDistanceAndLeastSquares) {
    Study study = studyOf(Shape::Outlier);
    EXPECT_TRUE(study.data().separable());
    EXPECT_GT(study.meanDistance()->mistakes().count, 0);
    EXPECT_GT(study.line(Method::LeastSquares)->errors, 0);
}

TEST(Samples, OverlapAndCloudsAreNotSeparableButHaveALine) {
    for (const Shape shape : {Shape::Overlap, Shape::Clouds}) {
        Study study = studyOf(shape);
        EXPECT_FALSE(study.data().separable());
        EXPECT_LT(study.line(Method::Approximation)->errors, study.data().points().size() / 4);
    }
}

TEST(Samples, UnequalSpreadBendsTheBoundary) {
    Study study = studyOf(Shape::UnequalSpread);
    const Segment sliver = *widestSliver(*study.boundary(), study.line(Method::Approximation)->line);
    EXPECT_FALSE(isNear(sliver.from, sliver.to, 2));
}

TEST(Samples, ClosedBoundaryIsOneLargeLoop) {
    Study study = studyOf(Shape::ClosedBoundary);
    EXPECT_EQ(absenceOf(study.line(Method::Approximation)), Absence::ClosedBoundary);
    ASSERT_EQ(study.boundary()->curves.size(), 1);
    EXPECT_GT(area(study.boundary()->curves.front()), 300);
}

TEST(Samples, XorHasTwoBranches) {
    Study study = studyOf(Shape::Xor);
    EXPECT_EQ(study.boundary()->curves.size(), 2);
    EXPECT_EQ(absenceOf(study.line(Method::Approximation)), Absence::SeveralBranches);
    EXPECT_EQ(study.meanDistance()->mistakes().count, 0);
}

} // namespace
} // namespace separatrix::test
