// The contract that every fitted method keeps, and the answers of scikit-learn 1.2.1.

#include "oracle.h"

#include <separatrix/fits.h>
#include <separatrix/frame.h>
#include <separatrix/lines.h>
#include <separatrix/real_data.h>
#include <separatrix/samples.h>

#include <algorithm>
#include <functional>
#include <hwy/targets.h>

#include <future>
#include <map>
#include <thread>

namespace separatrix::test {
namespace {

using Fit = std::function<Outcome<Classifier>(const Dataset&, const std::stop_token&)>;

const std::map<std::string, Fit>& fitsByName() {
    using Data = const Dataset&;
    using Stop = const std::stop_token&;
    static const std::map<std::string, Fit> fits{
        {"logistic", [](Data data, Stop stop) { return fitLogistic(data, 1, stop); }},
        {"softMargin", [](Data data, Stop stop) { return fitSoftMargin(data, 1, stop); }},
        {"kernelSvm", [](Data data, Stop stop) { return fitKernelSvm(data, 1, defaultGamma(data), stop); }},
        {"hardKernelSvm",
         [](Data data, Stop stop) { return fitKernelSvm(data, 1000, 5 * defaultGamma(data), stop); }},
        {"narrowKernelSvm",
         [](Data data, Stop stop) { return fitKernelSvm(data, 1, 1000 * defaultGamma(data), stop); }},
        {"oneNeighbour", [](Data data, Stop stop) { return fitNeighbours(data, 1, stop); }},
        {"twoNeighbours", [](Data data, Stop stop) { return fitNeighbours(data, 2, stop); }},
        {"sevenNeighbours", [](Data data, Stop stop) { return fitNeighbours(data, 7, stop); }},
        {"lda", fitLda},
        {"qda", fitQda},
        {"tree", [](Data data, Stop stop) { return fitTree(data, 3, stop); }},
        {"deepTree", [](Data data, Stop stop) { return fitTree(data, 20, stop); }},
    };
    return fits;
}

Rect viewRound(const Points& points) {
    Rect view = scaled(*boundsOf(points), 1.5);
    if (view.width() == 0)
        view = {view.x0 - 1, view.x1 + 1, view.y0, view.y1};
    return view.height() > 0 ? view : Rect{view.x0, view.x1, view.y0 - 1, view.y1 + 1};
}

/// The areas give the method's own verdict at random places, at `places`, and on both sides of each curve,
/// except within the tolerance of a curve or on an island smaller than that.
testing::AssertionResult drawsItsVerdicts(const Classifier& classifier, const Rect& view,
                                          std::vector<Point> places, Dice& dice) {
    const Point tolerance = quarterPixel(view);
    const Boundary boundary = *classifier.boundary(view, tolerance);
    if (!boundary.complete)
        return testing::AssertionFailure() << "incomplete";
    for (Point& place : places) // off any line of ties
        place = place + Point{0.013 * tolerance.x, 0.029 * tolerance.y};
    std::ranges::copy(dice.manyIn(view, 40), std::back_inserter(places));
    for (int probe = 0; probe < 40 && !boundary.curves.empty(); ++probe) {
        const Polyline& curve = boundary.curves[dice.from(0, static_cast<int>(boundary.curves.size()) - 1)];
        const int i = dice.from(1, static_cast<int>(curve.size()) - 1);
        const Point offset = dice.gaussian() * 2;
        places.push_back(curve[i - 1] + (curve[i] - curve[i - 1]) * dice.between(0, 1) +
                         Point{offset.x * tolerance.x, offset.y * tolerance.y});
    }
    std::erase_if(places, [&](Point p) { return !scaled(view, 0.999).contains(p); });
    const std::vector<Verdict> verdicts = classifier.classify(places);
    for (std::size_t i = 0; i < places.size(); ++i) {
        const Point p = places[i];
        const bool positive = countEnclosing(boundary.positiveArea, p) % 2 == 1;
        const bool tied = countEnclosing(boundary.undecidedArea, p) % 2 == 1;
        if ((positive == (verdicts[i] == Verdict::Positive) && tied == (verdicts[i] == Verdict::Tie)) ||
            isNearCurves(boundary, p, tolerance))
            continue;
        const Point across{tolerance.x, 0};
        const Point up{0, tolerance.y};
        if (std::ranges::count(classifier.classify(std::array{p + across, p - across, p + up, p - up}),
                               verdicts[i]) == 4)
            return testing::AssertionFailure()
                   << "the verdict at " << p << " in " << view << " is " << static_cast<int>(verdicts[i])
                   << ", drawn " << positive << tied;
    }
    return testing::AssertionSuccess();
}

class EveryFit : public testing::TestWithParam<std::string> {
protected:
    static Outcome<Classifier> fit(const Points& points, Metric metric = Metric::Plain,
                                   const std::stop_token& stop = {}) {
        return fitsByName().at(GetParam())(Dataset(points, metric), stop);
    }
};

TEST_P(EveryFit, DrawsItsVerdictsAtAnyZoom) {
    Dice dice(1);
    const Points moons = generate({Shape::Moons, 61});
    const Points stamps = transformed(moons, {1e6, 1e-5}, {1.7e9, 0});
    for (const Dataset& data : {Dataset(moons), Dataset(irisPetals()), Dataset(stamps, Metric::Standardised),
                                Dataset(stamps), Dataset(transformed(moons, {1, 1}, {1e9, -1e9}))}) {
        const Points points(data.points().begin(), data.points().end());
        const Outcome<Classifier> classifier = fit(points, data.metric());
        const Rect view = viewRound(points);
        EXPECT_TRUE(drawsItsVerdicts(*classifier, view, positionsOf(points), dice));
        EXPECT_TRUE(drawsItsVerdicts(*classifier, scaled(view, 300), {}, dice));
        const Outcome<Boundary> whole = classifier->boundary(view, quarterPixel(view));
        ASSERT_FALSE(whole->curves.empty());
        const Polyline& curve = whole->curves.front();
        const Point on = (curve[curve.size() / 2 - 1] + curve[curve.size() / 2]) * 0.5;
        const Point half = quarterPixel(view) * 4;
        EXPECT_TRUE(drawsItsVerdicts(*classifier,
                                     {on.x - half.x, on.x + half.x, on.y - half.y, on.y + half.y}, {}, dice));
    }
}

TEST_P(EveryFit, SurvivesLatticesOfDuplicateAndCollinearPoints) {
    Dice dice(2);
    for (int trial = 0; trial < 25; ++trial) {
        const Points points = latticeSet(dice);
        SCOPED_TRACE(testing::PrintToString(points));
        if (const Outcome<Classifier> classifier = fit(points)) {
            const Rect view = trial % 2 == 0 ? viewRound(points) : Rect{0.5, 3, -1, 2.5};
            EXPECT_TRUE(drawsItsVerdicts(*classifier, view, {}, dice));
            EXPECT_TRUE(std::isfinite(classifier->explain({0.3, 0.7}).score.value_or(0)));
        }
    }
}

TEST_P(EveryFit, HasThePositiveClassOnTheLeft) {
    const Points points = generate({Shape::Overlap, 31});
    const Outcome<Classifier> classifier = fit(points);
    const Rect view = viewRound(points);
    const Outcome<Boundary> boundary = classifier->boundary(view, {1e-3, 1e-3});
    ASSERT_FALSE(boundary->curves.empty());
    for (const Polyline& curve : boundary->curves) {
        const Point step = curve[1] - curve[0];
        const Point left = Point{-step.y, step.x} * (2e-3 / std::hypot(step.x, step.y));
        const Point middle = curve[0] + step * 0.5;
        EXPECT_GT(classifier->explain(middle + left).verdict, classifier->explain(middle - left).verdict);
    }
}

TEST_P(EveryFit, IgnoresRowOrderAndOnlyFlipsWithTheClasses) {
    Dice dice(3);
    for (const Metric metric : {Metric::Plain, Metric::Standardised}) {
        Points points = irisPetals();
        std::vector<Point> queries = dice.manyIn(viewRound(points), 300);
        std::ranges::copy(positionsOf(points), std::back_inserter(queries));
        std::vector<Verdict> verdicts = fit(points, metric)->classify(queries);
        std::ranges::shuffle(points, std::mt19937(4));
        EXPECT_EQ(fit(points, metric)->classify(queries), verdicts);
        for (Verdict& verdict : verdicts)
            verdict = static_cast<Verdict>(-static_cast<int>(verdict));
        EXPECT_EQ(fit(swapped(points), metric)->classify(queries), verdicts);
    }
}

TEST_P(EveryFit, IgnoresUnitsWhenStandardised) {
    const Points points = generate({Shape::Moons, 61});
    const Points queries = generate({Shape::Moons, 100, 1, 2});
    const Point factors{0x1p20, 0x1p-17};
    const Point shift{1.7e9, 0};
    EXPECT_EQ(fit(transformed(points, factors, shift), Metric::Standardised)
                  ->classify(positionsOf(transformed(queries, factors, shift))),
              fit(points, Metric::Standardised)->classify(positionsOf(queries)));
}

TEST_P(EveryFit, RefusesStopsAndTiesAsTheContractSays) {
    EXPECT_EQ(absenceOf(fit({})), Absence::NoPoints);
    EXPECT_EQ(absenceOf(fit(classesOf({{1, 2}, {3, 5}}, {}))), Absence::OneClass);
    EXPECT_THROW(fit(tenBugs(), Metric::Plain, stoppedToken()), Cancelled);
    const Outcome<Classifier> classifier = fit(tenBugs());
    EXPECT_THROW(classifier->boundary({0, 50, 0, 80}, {0.1, 0.1}, stoppedToken()), Cancelled);
    std::vector<Point> queries = positionsOf(tenBugs());
    EXPECT_THROW(classifier->classify(queries, stoppedToken()), Cancelled);
    queries.insert(queries.end(), {{1e300, -1e300}, {NAN, 0}, {0, INFINITY}});
    const std::vector<Verdict> verdicts = classifier->classify(queries);
    for (std::size_t i = 0; i < queries.size(); ++i)
        EXPECT_EQ(verdicts[i], i < 11 ? classifier->explain(queries[i]).verdict : Verdict::Tie);
}

INSTANTIATE_TEST_SUITE_P(Fits, EveryFit, testing::ValuesIn([] {
                             std::vector<std::string> names;
                             for (const auto& entry : fitsByName())
                                 names.push_back(entry.first);
                             return names;
                         }()),
                         [](const auto& named) { return named.param; });

TEST(Fits, GiveScikitLearnsScoresOnIris) {
    struct Reference {
        std::string method;
        Metric metric;
        std::array<double, 3> scores;
        double tolerance;
    };
    const std::array<Point, 3> queries{{{4.03, 1.21}, {4.93, 1.67}, {5.62, 1.44}}};
    const std::vector<Reference> references{
        {"logistic", Metric::Plain, {3.46761852, -0.129403541, -1.4971828}, 1e-06},
        {"softMargin", Metric::Plain, {2.89075803, -0.110555826, -1.098433}, 0.0001},
        {"kernelSvm", Metric::Plain, {1.40831302, -0.217896521, -1.07958501}, 0.003},
        {"lda", Metric::Plain, {6.74626601, -0.0106693281, 0.216190471}, 1e-06},
        {"qda", Metric::Plain, {6.9663966, 0.520377012, -4.42099595}, 1e-06},
        {"logistic", Metric::Standardised, {4.56008607, -0.194009477, -0.7085773}, 1e-06},
        {"softMargin", Metric::Standardised, {3.09089708, -0.218181407, -0.636350067}, 0.0001},
        {"kernelSvm", Metric::Standardised, {1.49412581, -0.211684398, -0.59223531}, 0.003},
        {"lda", Metric::Standardised, {6.74626601, -0.0106693281, 0.216190471}, 1e-06},
        {"qda", Metric::Standardised, {6.9663966, 0.520377012, -4.42099595}, 1e-06},
    };
    for (const auto& [method, metric, scores, tolerance] : references) {
        const Outcome<Classifier> classifier = fitsByName().at(method)(Dataset(irisPetals(), metric), {});
        for (std::size_t i = 0; i < queries.size(); ++i)
            EXPECT_NEAR(*classifier->explain(queries[i]).score, scores[i], tolerance) << method;
    }
}

TEST(Fits, GiveTheTenBugsValues) {
    const Dataset bugs(tenBugs());
    const Line logistic = *fitLogistic(bugs, 1)->line();
    EXPECT_TRUE(isNear({logistic.w0, logistic.w1}, {0.434088, -0.379185}, 1e-6));
    EXPECT_NEAR(logistic.w2, 6.38466, 1e-5);
    const Line soft = *fitSoftMargin(bugs, 0.001)->line();
    EXPECT_TRUE(isNear({soft.w0, soft.w1}, {0.05, -0.05}, 1e-12));
    const Line widest = maxMargin(bugs)->line;
    EXPECT_TRUE(
        hasEquation(*fitSoftMargin(bugs, 1)->line(), -widest.w0 / widest.w1, -widest.w2 / widest.w1, 1e-11));
    const Line squares = *leastSquares(bugs);
    const Line lda = *fitLda(bugs)->line();
    EXPECT_NEAR(lda.w0 / lda.w1, squares.w0 / squares.w1, 1e-12);
}

TEST(Fits, SayWhyTheyDoNotExist) {
    const Dataset same(copiedCloud(20, 0, 0));
    EXPECT_EQ(absenceOf(fitLogistic(same, 1)), Absence::NoDirection);
    EXPECT_EQ(absenceOf(fitSoftMargin(same, 1)), Absence::NoDirection);
    EXPECT_EQ(absenceOf(fitKernelSvm(same, 1, 1)), Absence::IdenticalClasses);
    EXPECT_EQ(absenceOf(fitLda(same)), Absence::CentroidsCoincide);
    EXPECT_EQ(absenceOf(fitQda(same)), Absence::IdenticalClasses);
    EXPECT_EQ(absenceOf(fitNeighbours(same, 41)), Absence::FewerThanK);
    const Dataset surrounded(classesOf({{0.1, 0.2}}, {{-3, -3}, {4, -3}, {0, 5}, {1, 1}}));
    EXPECT_EQ(absenceOf(fitSoftMargin(surrounded, 1)), Absence::NoDirection);
    const Dataset collinear(
        classesOf({{0.1, 0.3}, {0.2, 0.6}, {0.3, 0.9}}, {{0.7, 2.1}, {0.8, 2.4}, {1.1, 3.3}}));
    EXPECT_EQ(absenceOf(fitLda(collinear)), Absence::SingularCovariance);
    EXPECT_EQ(absenceOf(fitQda(collinear)), Absence::SingularCovariance);
    EXPECT_EQ(absenceOf(fitKernelSvm(Dataset(cloudOf(Cloud::TwoClouds, maxKernelSvmPoints + 1)), 1, 1)),
              Absence::TooManyPoints);
    EXPECT_THROW(fitLogistic(same, 0), std::invalid_argument);
    EXPECT_THROW(fitKernelSvm(same, 1, NAN), std::invalid_argument);
    EXPECT_THROW(fitNeighbours(same, 0), std::invalid_argument);
    EXPECT_THROW(fitTree(same, 0), std::invalid_argument);
}

TEST(Fits, ShowTheirEvidence) {
    const Dataset data(irisPetals());
    const Rect view{0, 10, -1, 5};
    const Point tolerance{1e-4, 1e-4};
    const Outcome<Classifier> logistic = fitLogistic(data, 1);
    const Evidence shading = logistic->evidence(view, tolerance);
    ASSERT_EQ(shading.probabilities.size(), 5);
    for (const Point p : Dice(5).manyIn(view, 100))
        for (const auto& [probability, rings] : shading.probabilities)
            EXPECT_EQ(countEnclosing(rings, p) == 1, *logistic->explain(p).probability > probability);

    for (const Outcome<Classifier>& svm : {fitSoftMargin(data, 1), fitKernelSvm(data, 1, 1)}) {
        const Evidence evidence = svm->evidence(view, tolerance);
        ASSERT_GE(evidence.margins.size(), 2);
        for (const Polyline& margin : evidence.margins)
            EXPECT_NEAR(std::abs(*svm->explain(margin[margin.size() / 2]).score), 1, 1e-3);
        for (const Point p : Dice(6).manyIn(view, 100))
            EXPECT_EQ(countEnclosing(evidence.corridor, p) % 2 == 1, std::abs(*svm->explain(p).score) < 1);
        for (const auto& [at, label] : data.points()) {
            const double margin = static_cast<int>(label) * *svm->explain(at).score;
            if (std::abs(margin - 1) > 2e-3) {
                EXPECT_EQ(std::ranges::count(evidence.supportVectors, at) > 0, margin < 1);
            }
        }
    }

    // The deviations are √(2/3) along x and twice that along y.
    const Dataset crosses(classesOf({{1, 2}, {3, 2}, {2, 0}, {2, 4}}, {{6, 2}, {8, 2}, {7, 0}, {7, 4}}));
    for (const Outcome<Classifier>& gaussians : {fitLda(crosses), fitQda(crosses)}) {
        const Evidence evidence = gaussians->evidence({-5, 15, -5, 10}, tolerance);
        EXPECT_EQ(evidence.centres, classesOf({{2, 2}}, {{7, 2}}));
        ASSERT_EQ(evidence.ellipses.size(), 4);
        EXPECT_NEAR(area(evidence.ellipses[0].outline), 4.18879, 1e-3);
        EXPECT_NEAR(area(evidence.ellipses[3].outline), 4 * 4.18879, 4e-3);
        EXPECT_EQ(gaussians->explain({4.5, 9}).verdict, Verdict::Tie);
        EXPECT_NEAR(*gaussians->explain({4.5, 9}).probability, 0.5, 1e-12);
    }
}

TEST(Neighbours, DrawTheirVerdictsWhereEdgesCrowdWithinTheTolerance) {
    Dice dice(10);
    Points withOutlier = cloudOf(Cloud::HeavyOverlap, 40);
    withOutlier.push_back({{1e9, 1e9}, Label::Negative});
    Points onFewDates = cloudOf(Cloud::HeavyOverlap, 60);
    for (LabelledPoint& point : onFewDates)
        point.at = {1.7e9 + 86'400 * dice.from(0, 1), point.at.y / 1000};
    for (const Points& points : {withOutlier, onFewDates})
        for (const std::size_t k : {1, 14})
            EXPECT_TRUE(drawsItsVerdicts(*fitNeighbours(Dataset(points), k), viewRound(points), {}, dice));
}

TEST(Fits, DrawTheirVerdictsOnNoiseOnEveryInstructionSet) {
    Dice dice(11);
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        SCOPED_TRACE(hwy::TargetName(target));
        hwy::SetSupportedTargetsForTest(target);
        // Some places hold several points, of one class or both.
        Points points = cloudOf(Cloud::HeavyOverlap, 200, static_cast<std::uint64_t>(target));
        for (std::size_t i = 0; i < 30; ++i)
            points.push_back({points[i / 2].at, points[i].label});
        const Dataset data(points);
        for (const Outcome<Classifier>& fit :
             {fitNeighbours(data, 6), fitNeighbours(data, 41), fitKernelSvm(data, 3, 40)})
            EXPECT_TRUE(drawsItsVerdicts(*fit, viewRound(points), dice.manyIn({-1, 1, -1, 1}, 300), dice));
    }
    hwy::SetSupportedTargetsForTest(0);
}

TEST(KernelSvm, KeepsAnIslandRoundEachPointAndTiesBetween) {
    const Rect view{0, 50, 0, 80};
    const Outcome<Classifier> svm = fitKernelSvm(Dataset(tenBugs()), 1, 100);
    const Outcome<Boundary> boundary = svm->boundary(view, quarterPixel(view));
    EXPECT_EQ(boundary->curves.size(), 10);
    EXPECT_EQ(svm->explain({3, 3}).verdict, Verdict::Tie);
    EXPECT_EQ(countEnclosing(boundary->undecidedArea, {3, 3}), 1);
}

TEST(KernelSvm, LearnsEveryPointWhenTheKernelIsFarNarrowerThanTheUnits) {
    const Points points = transformed(cloudOf(Cloud::HeavyOverlap, 60), {1e7, 1e-5}, {1e9, 0});
    const Outcome<Classifier> svm = fitKernelSvm(Dataset(points), 1000, 1e6);
    for (const auto& [at, label] : points)
        EXPECT_NEAR(*svm->explain(at).score, static_cast<int>(label), 1e-2);
}

TEST(KernelSvm, StopsInTheMiddleOfAFit) {
    const Dataset slow(cloudOf(Cloud::HeavyOverlap, maxKernelSvmPoints));
    std::stop_source source;
    auto abandoned =
        std::async(std::launch::async, [&] { return fitKernelSvm(slow, 1e6, 1, source.get_token()); });
    std::this_thread::sleep_for(std::chrono::milliseconds(30)); // lets it reach the solver
    source.request_stop();
    EXPECT_THROW(abandoned.get(), Cancelled);
}

TEST(Fits, OneNeighbourOverfitsTheMoonsAndNoLineSeparatesTheSpirals) {
    const auto errorsOf = [](const Outcome<Classifier>& classifier, const Points& points) {
        const std::vector<Verdict> verdicts = classifier->classify(positionsOf(points));
        std::size_t errors = 0;
        for (std::size_t i = 0; i < points.size(); ++i)
            errors += static_cast<int>(verdicts[i]) != static_cast<int>(points[i].label) ? 1 : 0;
        return errors;
    };
    const Points moons = generate(sampleRecipe(Shape::Moons));
    const Points unseen = generate({Shape::Moons, 4000, 1, 2});
    EXPECT_EQ(errorsOf(fitNeighbours(Dataset(moons), 1), moons), 0);
    EXPECT_GT(errorsOf(fitNeighbours(Dataset(moons), 1), unseen),
              errorsOf(fitNeighbours(Dataset(moons), 15), unseen) * 5 / 4);
    const Points spirals = generate(sampleRecipe(Shape::Spirals));
    EXPECT_GT(errorsOf(fitLogistic(Dataset(spirals), 1), spirals), 50);
    EXPECT_LT(errorsOf(fitKernelSvm(Dataset(spirals), 10, 0.01), spirals), 5);
    for (const Points& points : {moons, spirals})
        for (const LabelledPoint& point : points)
            EXPECT_TRUE((Rect{0, 100, 0, 100}.contains(point.at))) << point.at;
}

} // namespace
} // namespace separatrix::test
