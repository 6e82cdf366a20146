#include "oracle.h"

#include <separatrix/cross_validation.h>
#include <separatrix/frame.h>
#include <separatrix/lines.h>
#include <separatrix/region.h>
#include <separatrix/samples.h>

namespace separatrix::test {
namespace {

constexpr std::array searchedMethods{Method::FirstZeroError, Method::LastZeroError, Method::EqualMargins};

TEST(Ties, TheDefaultSearchOfCollinearPointsAvoidsTheirLine) {
    Study study{Dataset(classesOf({{1, 1}, {2, 2}}, {{3, 3}, {4, 4}}))};
    for (const SearchStep& step : study.search()->steps)
        EXPECT_EQ(step.ties, 0);
    for (const Method method : searchedMethods)
        EXPECT_GT(study.line(method)->margin, 0) << nameOf(method);
    study.setSearchSettings({SearchKind::Slope});
    EXPECT_EQ(study.search()->steps[10].errors, 0);
    EXPECT_FALSE(study.search()->green());
}

TEST(Ties, EveryStepCountsThemAsItsVerdictsDo) {
    Dice dice(7);
    int onlyTouching = 0;
    for (int round = 0; round < 600; ++round) {
        const Dataset data(latticeSet(dice));
        const auto kind = static_cast<SearchKind>(round % 3);
        const Point pivot(dice.from(-2, 2), dice.from(-2, 2));
        const Search search =
            *runSearch(data, {kind, -2, kind == SearchKind::Turn ? 1 : 0.25, {}, Range{-3, 0.5, 3}, pivot});
        for (std::size_t i = 0; i < search.steps.size(); ++i) {
            const SearchStep& step = search.steps[i];
            std::map<Label, std::uint32_t> ties;
            for (const LabelledPoint& point : data.points())
                ties[point.label] += classify(data, step.line, point.at) == Verdict::Tie ? 1 : 0;
            ASSERT_EQ(step.ties, ties[Label::Positive] + ties[Label::Negative]) << round;
            ASSERT_EQ(step.ties, rate(data, step.line).ties) << round;
            ASSERT_EQ(step.contested, std::min(ties[Label::Positive], ties[Label::Negative])) << round;
            ASSERT_FALSE(step.contested > 0 && search.shadeOf(i)) << round;
            onlyTouching += data.separable() && step.errors == 0 && step.contested > 0 ? 1 : 0;
        }
    }
    EXPECT_GT(onlyTouching, 10);
}

TEST(Ties, AreCountedBesideTheErrors) {
    Points answers;
    for (const auto& [at, positives, negatives] :
         {std::tuple(Point{0, 0}, 10, 5), {{0, 1}, 20, 20}, {{1, 0}, 20, 20}, {{1, 1}, 5, 10}}) {
        answers.insert(answers.end(), positives, {at, Label::Positive});
        answers.insert(answers.end(), negatives, {at, Label::Negative});
    }
    Study study{Dataset(answers)};
    EXPECT_EQ(study.meanDistance()->mistakes().count, 10);
    EXPECT_EQ(study.meanDistance()->mistakes().ties, 80);
    EXPECT_EQ(study.line(Method::LeastSquares)->errors, 10);
    EXPECT_EQ(study.line(Method::LeastSquares)->ties, 80);
}

TEST(Ties, CrossValidationCountsThemAndSaysWhatItCouldNotTest) {
    // Without the negative point at 0, the boundary runs through it.
    Study study{Dataset(classesOf({{1, 0}, {1, 0}}, {{-1, 0}, {-1, 0}, {0, 0}}))};
    const CrossValidation all = *crossValidate(study, Method::MaxMargin, 1);
    EXPECT_EQ(std::tuple(all.errors, all.ties, all.tested), std::tuple(0, 1, 5));
    EXPECT_FALSE(all.shortfall);

    Study lone{Dataset(classesOf({{1, 0}}, {{-1, 0}, {-2, 0}, {-3, 0}}))};
    const CrossValidation some = *crossValidate(lone, Method::MaxMargin, 1);
    EXPECT_EQ(some.tested, 3);
    EXPECT_EQ(some.shortfall, Absence::TooFewPoints);
}

TEST(UnequalAxes, TimestampsLeaveTheOtherAxisItsDigits) {
    const Points milliseconds = transformed(classesOf({{0, 1}, {1, 2}, {2, 1}}, {{0, 4}, {1, 3}, {2, 4}}),
                                            {86'400'000, 0.001}, {1.7e12, 0});
    const Points microseconds = transformed(classesOf({{0, 1}, {1, 3}, {2, 2}}, {{0, 9}, {1, 7}, {3, 8}}),
                                            {60'000'000, 0.1}, {9e14, 0});
    EXPECT_GT(rateBetterSide(Dataset(milliseconds), {0, -1, 0.0025}).margin, 0);
    for (Points points : {milliseconds, microseconds}) {
        for (int turn = 0; turn < 2; ++turn) {
            Study study{Dataset(points)};
            for (const Method method :
                 {Method::LeastSquares, Method::MaxMargin, Method::Perceptron, Method::EqualMargins}) {
                ASSERT_TRUE(study.line(method)) << nameOf(method);
                EXPECT_EQ(study.line(method)->errors + study.line(method)->ties, 0) << nameOf(method);
            }
            EXPECT_GE(study.search()->zeroError.size(), 7);
            for (LabelledPoint& point : points)
                std::swap(point.at.x, point.at.y);
        }
    }
}

TEST(UnequalAxes, ChangeNoAnswerThatDoesNotMeasureDistance) {
    Dice dice(3);
    for (int round = 0; round < 3000; ++round) {
        const Dataset lattice(latticeSet(dice));
        const Point factors = round % 2 == 0 ? Point{6e7, 1e-4} : Point{1e-9, 1e6};
        const Point shift = round % 2 == 0 ? Point{1.7e12, 0} : Point{0, 1e12};
        const Dataset data(transformed({lattice.points().begin(), lattice.points().end()}, factors, shift));
        ASSERT_EQ(data.separable(), lattice.separable()) << round;
        ASSERT_EQ(absenceOf(leastSquares(data)), absenceOf(leastSquares(lattice))) << round;
        if (const Outcome<Line> line = leastSquares(lattice);
            line && std::abs(rate(lattice, *line).margin) > 1e-9) {
            ASSERT_EQ(rate(data, *leastSquares(data)).errors == 0, rate(lattice, *line).errors == 0) << round;
        }
        if (!data.separable())
            continue;
        ASSERT_TRUE(runSearch(data, {})->green()) << round;
        const Rect frame{shift.x - 8 * factors.x, shift.x + 8 * factors.x, shift.y - 8 * factors.y,
                         shift.y + 8 * factors.y};
        ASSERT_NEAR(totalArea(*zeroErrorRegion(data, frame)) / factors.x / factors.y,
                    totalArea(*zeroErrorRegion(lattice, {-8, 8, -8, 8})), 1e-6)
            << round;
    }
}

} // namespace
} // namespace separatrix::test
