#include "oracle.h"

#include <separatrix/cross_validation.h>
#include <separatrix/frame.h>
#include <separatrix/samples.h>

namespace separatrix::test {
namespace {

TEST(Study, NamesEveryMethod) {
    for (const Method method : allMethods)
        EXPECT_EQ(methodNamed(nameOf(method)), method);
    EXPECT_EQ(nameOf(Method::LeastSquares), "least-squares");
    EXPECT_EQ(nameOf(Method::MaxMargin), "max-margin");
    EXPECT_EQ(nameOf(Method::NearestCentroid), "nearest-centroid");
    EXPECT_EQ(nameOf(Method::Approximation), "approximation");
    EXPECT_EQ(nameOf(Method::MeanDistance), "mean-distance");
    EXPECT_FALSE(methodNamed("oracle"));
}

TEST(Study, EveryMethodGetsTheTenBugsRight) {
    Study study{Dataset(tenBugs())};
    const std::vector<Point> queries{{35, 30}, {10, 60}};
    for (const Method method : allMethods) {
        EXPECT_EQ(*study.classify(method, queries), (std::vector{Verdict::Positive, Verdict::Negative}));
        if (!infoOf(method).bends) {
            EXPECT_EQ(study.line(method)->errors, 0) << nameOf(method);
        }
    }
    EXPECT_EQ(absenceOf(study.line(Method::MeanDistance)), Absence::NotALine);
}

TEST(Study, SaysWhatToAdd) {
    Study empty{Dataset()};
    Study oneClass{Dataset(classesOf({{1, 1}, {2, 3}}, {}))};
    for (const Method method : allMethods) {
        EXPECT_EQ(absenceOf(empty.classify(method, {})), Absence::NoPoints);
        EXPECT_EQ(absenceOf(oneClass.classify(method, {})), Absence::OneClass);
    }
    EXPECT_THROW(empty.setFrame({}), std::invalid_argument);
    EXPECT_THROW(*empty.search(), std::logic_error);
}

TEST(Study, ForgetsOnlyWhatDependsOnAChange) {
    Study study{Dataset(tenBugs())};
    const Outcome<Boundary> boundary = study.boundary();
    const Line approximation = study.line(Method::Approximation)->line;
    EXPECT_EQ(study.line(Method::EqualMargins)->line.w0, 1.9);
    study.setSearchSettings({.step = 0.2});
    EXPECT_EQ(study.line(Method::EqualMargins)->line.w0, 2);
    EXPECT_EQ(&*study.boundary(), &*boundary);
    study.setSearchSettings({.step = 3});
    EXPECT_EQ(absenceOf(study.line(Method::FirstZeroError)), Absence::NoZeroErrorStep);
    study.setFrame({0, 20, 0, 80});
    EXPECT_NE(study.line(Method::Approximation)->line, approximation);
}

TEST(Study, RecoversFromCancellation) {
    Study study{Dataset(tenBugs())};
    EXPECT_THROW(study.line(Method::Approximation, stoppedToken()), Cancelled);
    EXPECT_TRUE(study.line(Method::Approximation));
}

TEST(Study, EquationsAcrossAVerticalGapReadXEqualsC) {
    Study study{Dataset(verticalGap())};
    for (const Method method : singleLineMethods) {
        const Equation equation = equationOf(study.line(method)->line);
        EXPECT_TRUE(equation.vertical) << nameOf(method);
        EXPECT_NEAR(equation.intercept, 3.3, 1e-6) << nameOf(method);
    }
}

TEST(Study, LinesFollowTheDataWhenMovedOrScaled) {
    const Rect frame{0, 50, 0, 80};
    Study given(Dataset(tenBugs()), frame);
    for (const auto& [factor, shift] : {std::pair{1.0, 1e9}, {1e-6, 0.0}, {1e6, 0.0}}) {
        Study other(Dataset(transformed(tenBugs(), {factor, factor}, {shift, shift})),
                    {shift, shift + 50 * factor, shift, shift + 80 * factor});
        for (const Method method : singleLineMethods)
            EXPECT_NEAR(other.line(method)->margin / factor, given.line(method)->margin, 1e-4)
                << nameOf(method);
    }
}

TEST(Study, StandardisedResultsAreThoseOfDividedAxesInTheUsersUnits) {
    const Dataset data(transformed(tenBugs(), {1000, 0.01}), Metric::Standardised);
    const Point units = plainUnits(data);
    Study study(data);
    Study divided(Dataset(transformed(tenBugs(), {1000 / units.x, 0.01 / units.y})),
                  {0, study.frame().x1 / units.x, 0, study.frame().y1 / units.y});
    for (const Method method : singleLineMethods) {
        const Line line = study.line(method)->line;
        const Equation expected = equationOf(divided.line(method)->line);
        EXPECT_TRUE(hasEquation({line.w0 * units.x, line.w1 * units.y, line.w2}, expected.slope,
                                expected.intercept, 1e-5))
            << nameOf(method);
        EXPECT_NEAR(study.line(method)->margin, divided.line(method)->margin, 1e-5) << nameOf(method);
    }
}

TEST(CrossValidation, LeavesOneOutOfFivePoints) {
    // With as many folds as points the seed cannot matter: only (1, 0) is ever wrong.
    Study study{Dataset(meanDistanceFails())};
    for (const std::uint64_t seed : {1, 2, 3}) {
        const CrossValidation result = *crossValidate(study, Method::MeanDistance, seed);
        EXPECT_EQ(result.tested, 5);
        EXPECT_EQ(result.errors, 1);
    }
}

TEST(CrossValidation, EstimatesTheErrorOfOverlappingClouds) {
    Study study{Dataset(generate({Shape::Clouds, 2000}))};
    for (const Method method : {Method::LeastSquares, Method::Approximation, Method::MeanDistance}) {
        const CrossValidation result = *crossValidate(study, method, 1);
        EXPECT_EQ(result.tested, 2000);
        EXPECT_NEAR(static_cast<double>(result.errors), 330, 60) << nameOf(method);
        EXPECT_EQ(crossValidate(study, method, 1)->errors, result.errors);
    }
    EXPECT_EQ(absenceOf(crossValidate(study, Method::MaxMargin, 1)), Absence::NotSeparable);
    EXPECT_THROW(crossValidate(study, Method::MeanDistance, 1, stoppedToken()), Cancelled);
}

TEST(CrossValidation, OfAMethodIsTheSameAfterOneThatRestsOnIt) {
    const auto errorsOf = [](std::initializer_list<Method> methods) {
        Study study{Dataset(generate({Shape::UnequalSpread, 600}))};
        std::size_t errors = 0;
        for (const Method method : methods)
            errors = crossValidate(study, method, 1)->errors;
        return errors;
    };
    EXPECT_EQ(errorsOf({Method::Approximation, Method::MeanDistance}), errorsOf({Method::MeanDistance}));
    EXPECT_NE(errorsOf({Method::Approximation}), errorsOf({Method::MeanDistance}));
}

TEST(CrossValidation, NeedsAFoldThatCanBeFitted) {
    Study study{Dataset(classesOf({{0, 0}}, {{1, 1}}))};
    EXPECT_EQ(absenceOf(crossValidate(study, Method::MeanDistance, 1)), Absence::TooFewPoints);
}

} // namespace
} // namespace separatrix::test
