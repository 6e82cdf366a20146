#include "oracle.h"

#include <separatrix/evaluation.h>
#include <separatrix/frame.h>

namespace separatrix::test {
namespace {

Points inOrder(Points points) {
    std::ranges::sort(points, {}, [](const LabelledPoint& p) { return std::tuple(p.at.x, p.at.y, p.label); });
    return points;
}

TEST(HoldOut, TakesThatShareOfEachClassWhateverTheOrder) {
    for (std::uint64_t seed = 1; seed <= 50; ++seed) {
        Dice dice(seed);
        const Rect square{0, 1, 0, 1};
        Points points =
            classesOf(dice.manyIn(square, dice.from(1, 40)), dice.manyIn(square, dice.from(1, 40)));
        const double share = dice.between(0, 0.99);
        const Split split = holdOut(points, share, seed);
        for (const Label label : bothLabels) {
            const auto all = std::ranges::count(points, label, &LabelledPoint::label);
            EXPECT_EQ(std::ranges::count(split.test, label, &LabelledPoint::label),
                      std::min(all - 1, std::lround(share * static_cast<double>(all))));
        }
        Points together = split.training;
        together.insert(together.end(), split.test.begin(), split.test.end());
        EXPECT_EQ(inOrder(together), inOrder(points));
        std::ranges::reverse(points);
        EXPECT_EQ(inOrder(holdOut(points, share, seed).test), inOrder(split.test));
    }
    const Points cloud = cloudOf(Cloud::TwoClouds, 100);
    EXPECT_NE(holdOut(cloud, 0.3, 1).test, holdOut(cloud, 0.3, 2).test);
    EXPECT_THROW(holdOut(cloud, 1, 1), std::invalid_argument);
}

TEST(TestPoints, ReachNoFitAndNoStandardisation) {
    const Dataset data(cloudOf(Cloud::HeavyOverlap, 60), Metric::Standardised);
    const Points far = transformed(cloudOf(Cloud::HeavyOverlap, 30, 2), {1000, 1});
    Study plain(data);
    Study tested(data);
    tested.setTestPoints(far);
    const std::vector<Point> queries = Dice(1).manyIn(plain.frame(), 200);
    for (const Method method : allMethods) {
        const auto verdicts = plain.classify(method, queries);
        ASSERT_EQ(absenceOf(verdicts), absenceOf(tested.classify(method, queries))) << nameOf(method);
        if (verdicts) {
            EXPECT_EQ(*verdicts, *tested.classify(method, queries)) << nameOf(method);
        }
    }
}

TEST(ErrorCurve, IsWhatARefitAtEachValueMisses) {
    const Split split = holdOut(cloudOf(Cloud::HeavyOverlap, 90), 0.3, 1);
    Study study{Dataset(split.training)};
    EXPECT_TRUE(errorCurve(study, Method::Tree, 0, 1)->crossValidated);
    study.setTestPoints(split.test);
    for (const Method method : {Method::Neighbours, Method::Tree, Method::SoftMargin}) {
        const Outcome<ErrorCurve> curve = errorCurve(study, method, 0, 1);
        ASSERT_GT(curve->steps.size(), 5U);
        for (const ErrorCurve::Step& step : curve->steps) {
            Parameters parameters;
            parameters.set(method, infoOf(method).parameters[0].name, step.value);
            Study fresh{Dataset(split.training)};
            fresh.setParameters(parameters);
            const auto shareMissed = [&](const Points& points) {
                const auto missed = std::ranges::count_if(points, [&](const LabelledPoint& point) {
                    return fresh.classify(method, std::array{point.at})->front() != verdictFor(point.label);
                });
                return static_cast<double>(missed) / static_cast<double>(points.size());
            };
            EXPECT_DOUBLE_EQ(step.training, shareMissed(split.training));
            EXPECT_DOUBLE_EQ(step.heldOut, shareMissed(split.test));
        }
    }
}

TEST(Resampling, FollowsTheSeedAndScattersLessWithMorePoints) {
    const auto turns = [](std::size_t count, std::uint64_t seed) {
        const Study study{Dataset(cloudOf(Cloud::TwoClouds, count))};
        const Rect view = Study(Dataset(cloudOf(Cloud::TwoClouds, 100))).frame();
        const auto fits = resampledBoundaries(study, Method::Lda, 12, seed, view, quarterPixel(view));
        std::vector<double> directions;
        for (const Boundary& fit : *fits) {
            const Polyline& ends = fit.curves.at(0);
            const double angle = std::atan2(ends.back().y - ends.front().y, ends.back().x - ends.front().x);
            directions.push_back(std::sin(2 * angle) + std::cos(2 * angle));
        }
        return directions;
    };
    const auto spread = [](const std::vector<double>& values) {
        return std::ranges::max(values) - std::ranges::min(values);
    };
    EXPECT_EQ(turns(40, 1).size(), 12U);
    EXPECT_EQ(turns(40, 1), turns(40, 1));
    EXPECT_NE(turns(40, 1), turns(40, 2));
    EXPECT_GT(spread(turns(40, 1)), 2 * spread(turns(20'000, 1)));
}

TEST(Parameters, EveryMethodFitsOrGivesAReasonAtTheEndsOfItsRanges) {
    const Dataset data(cloudOf(Cloud::HeavyOverlap, 40));
    for (const Method method : allMethods) {
        for (const Parameter& parameter : infoOf(method).parameters) {
            for (const double value : {parameter.least, parameter.most}) {
                Parameters parameters;
                parameters.set(method, parameter.name, value);
                Study study(data);
                study.setParameters(parameters);
                if (const Outcome<Score>& score = study.score(method)) {
                    EXPECT_EQ(score->count(), 40U);
                    EXPECT_TRUE(study.boundary(method)) << nameOf(method) << ' ' << value;
                } else {
                    EXPECT_NE(score.why(), Absence::NotComputed) << nameOf(method) << ' ' << value;
                }
            }
        }
    }
}

} // namespace
} // namespace separatrix::test
