#include "error_oracle.h"
#include "fewest/least_errors.h"
#include "oracle.h"

#include <separatrix/frame.h>
#include <separatrix/lines.h>
#include <separatrix/rating.h>
#include <separatrix/real_data.h>
#include <separatrix/region.h>
#include <separatrix/samples.h>
#include <separatrix/threads.h>

#include <hwy/targets.h>

#include <thread>

namespace separatrix::test {
namespace {

void expectRegionAreas(const Points& points, const Rect& frame, std::size_t fewest,
                       const std::vector<std::size_t>& levels, const std::vector<double>& areas) {
    const Dataset data(points);
    EXPECT_EQ(fewestErrors(data)->errors, fewest);
    EXPECT_TRUE(fewestErrors(data)->exact());
    const auto bands = errorBands(data, levels, frame);
    for (std::size_t i = 0; i < levels.size(); ++i) {
        EXPECT_NEAR(totalArea((*bands)[i].polygons), areas[i], 1e-6) << levels[i];
        EXPECT_NEAR(totalArea(*errorRegion(data, levels[i], frame)), areas[i], 1e-6) << levels[i];
    }
}

/// Whole coordinates as a user might have typed them.
struct Typing {
    Point step{1, 1};
    Point origin;
    double accuracy = 1e-9; ///< of areas and margins, as a share

    Point operator()(Point p) const {
        const auto typed = [](double whole, double unit, double start) {
            return unit < 1 ? (start / unit + whole) / std::round(1 / unit) : start + whole * unit;
        };
        return {typed(p.x, step.x, origin.x), typed(p.y, step.y, origin.y)};
    }
};
constexpr std::array<Typing, 5> typings{{{},
                                         {{0.1, 0.1}, {4, 1}},
                                         {{60, 0.001}, {1.7e9, 0}, 1e-5},
                                         {{1e-9, 1e9}, {0, -3e9}},
                                         {{0.01, 0.1}, {-1000, 250}, 1e-8}}};

/// Compares k*, the widest line, the bands and some prices with brute force.
void expectAsBruteForce(const Points& whole, const Typing& typed, Metric metric, Dice& dice) {
    Points points = whole;
    for (LabelledPoint& point : points)
        point.at = typed(point.at);
    const Dataset data(points, metric);
    const ErrorOracle oracle(whole);
    const FewestErrors found = *fewestErrors(data);
    ASSERT_EQ(found.errors, oracle.fewest());
    ASSERT_TRUE(found.exact());

    const Point units = plainUnits(data);
    const Point wholeUnits{units.x / typed.step.x, units.y / typed.step.y};
    // The oracle's own margins are good only where the axes are alike.
    const bool alike = std::max(wholeUnits.x / wholeUnits.y, wholeUnits.y / wholeUnits.x) < 1e6;
    const auto margin = oracle.widestMargin(alike ? wholeUnits : Point{1, 1});
    ASSERT_EQ(absenceOf(found.line), margin ? std::nullopt : std::optional(Absence::LineMissesData));
    if (margin) {
        const RatedLine rated = rate(data, *found.line);
        ASSERT_EQ(rated.errors, found.errors);
        ASSERT_EQ(rated.ties, 0U);
        ASSERT_NEAR(alike ? found.margin / *margin : 1, 1, 10 * typed.accuracy);
    }

    // Half of the frames have points on their edges, or outside.
    const Rect bounds = *boundsOf(whole);
    const auto pad = [&dice] { return static_cast<double>(dice.from(0, 3)); };
    const Rect frame{bounds.x0 - pad(), bounds.x1 + 1 + pad(), bounds.y0 + 1 - pad(), bounds.y1 + 2 + pad()};
    const Point low = typed({frame.x0, frame.y0});
    const Point high = typed({frame.x1, frame.y1});
    const Rect rect{low.x, high.x, low.y, high.y};
    const double size = rect.width() * rect.height();
    const double wholeSize = frame.width() * frame.height();
    const std::array levels{found.errors, found.errors + 1, defaultAllowance(found.errors) + 2};
    const auto bands = errorBands(data, levels, rect);
    for (const ErrorBand& band : *bands) {
        SCOPED_TRACE(band.errors);
        double share = 1;
        for (const Label label : {Label::Positive, Label::Negative}) {
            const double agreed = area(oracle.agreed(band.errors, label, frame)) / wholeSize;
            ASSERT_NEAR(area(band.agreed[label == Label::Positive ? 0 : 1]) / size, agreed, typed.accuracy);
            share -= agreed;
        }
        ASSERT_NEAR(totalArea(band.polygons) / size, share, typed.accuracy) << frame;
        for (const Polygon& polygon : band.polygons)
            ASSERT_TRUE(isValidPolygon(polygon)) << frame;
    }

    const Point marker{std::round(dice.between(frame.x0, frame.x1)),
                       std::round(dice.between(frame.y0, frame.y1))};
    const Price price = *priceOf(data, typed(marker));
    const Price expected = oracle.priceOf(marker);
    ASSERT_EQ(price.positive, expected.positive) << marker;
    ASSERT_EQ(price.negative, expected.negative) << marker;

    const Point place = dice.in(rect);
    const Price atPlace = *priceOf(data, place);
    for (const ErrorBand& band : *bands)
        ASSERT_EQ(countEnclosing(band.polygons, place),
                  std::max(atPlace.positive, atPlace.negative) <= band.errors ? 1U : 0U);
}

template <class Make>
void expectSetsAsBruteForce(std::uint64_t firstSeed, std::uint64_t count, const Make& make) {
    for (std::uint64_t seed = firstSeed; seed < firstSeed + count && !testing::Test::HasFailure(); ++seed) {
        Dice dice(seed);
        const Points whole = make(dice);
        expectAsBruteForce(whole, typings[seed % typings.size()],
                           seed % 3 == 0 ? Metric::Standardised : Metric::Plain, dice);
        if (testing::Test::HasFailure())
            ADD_FAILURE() << "seed " << seed << ": " << testing::PrintToString(whole);
    }
}

TEST(FewestErrors, TenBugs) {
    expectRegionAreas(tenBugs(), {0, 50, 0, 80}, 0, {0, 1, 2, 4}, {1998.695652, 2626, 3482.736014, 4000});
    const Dataset data(tenBugs());
    EXPECT_EQ(*fewestErrors(data)->line, maxMargin(data)->line);
    EXPECT_EQ(fewestErrors(data)->margin, maxMargin(data)->margin);
}

TEST(FewestErrors, Iris) {
    expectRegionAreas(irisPetals(), {2.5, 7.5, 0.8, 2.8}, 3, {3, 4, 5, 7},
                      {0.728333, 3.353810, 5.578395, 6.250625});
    const Dataset data(irisPetals());
    EXPECT_EQ(data.count(Label::Positive), 50U);
    const FewestErrors found = *fewestErrors(data);
    EXPECT_TRUE(hasEquation(*found.line, -0.4, 3.49, 1e-12));
    EXPECT_NEAR(found.margin, 0.00928477, 1e-8);
    Points wrong;
    for (const std::size_t index : misclassified(data, *found.line, 10))
        wrong.push_back(data.points()[index]);
    EXPECT_EQ(wrong, classesOf({{4.8, 1.8}, {5.0, 1.7}, {5.1, 1.6}}, {}));
}

TEST(FewestErrors, BreastCancer) {
    expectRegionAreas(breastCancer(), {5, 30, 8, 41}, 55, {55, 56, 57, 59},
                      {1.286019, 5.898869, 65.538177, 88.520554});
    EXPECT_EQ(Dataset(breastCancer()).count(Label::Positive), 357U);
}

TEST(FewestErrors, DefaultAllowance) {
    for (const auto& [fewest, allowed] : {std::pair{0U, 0U}, {1, 2}, {3, 5}, {4, 6}, {5, 8}, {55, 63}})
        EXPECT_EQ(defaultAllowance(fewest), allowed);
}

TEST(FewestErrors, SmallSetsAsBruteForce) {
    expectSetsAsBruteForce(0, 10'000, [](Dice& dice) {
        const int count = dice.from(2, 14);
        const int side = dice.from(1, 7);
        return overlappingLattice(dice, count, side, dice.from(0, 5));
    });
}

TEST(FewestErrors, MiddlingSetsAsBruteForce) {
    expectSetsAsBruteForce(20'000, 40, [](Dice& dice) {
        const int count = dice.from(30, 110);
        const int side = dice.from(0, 1) == 0 ? 9 : 200;
        return overlappingLattice(dice, count, side, dice.from(0, 8));
    });
}

TEST(FewestErrors, SetsLargeEnoughForTwoThreadsAsBruteForce) {
    expectSetsAsBruteForce(25'001, 1, [](Dice& dice) { return overlappingLattice(dice, 220, 150, 4); });
}

TEST(FewestErrors, LongRowsAsBruteForce) {
    expectSetsAsBruteForce(30'000, 150, [](Dice& dice) {
        // One to three rows, level, sloping or upright, and perhaps a few strays.
        Points points = overlappingLattice(dice, dice.from(30, 60), 60, 4);
        const int rows = dice.from(1, 3);
        const int slope = dice.from(-1, 2);
        const bool upright = dice.from(0, 1) == 0;
        for (auto& [at, label] : std::span(points).subspan(static_cast<std::size_t>(dice.from(0, 1)) * 3)) {
            at.y = slope * at.x + 7 * (static_cast<int>(at.y) % rows);
            at = upright ? Point{at.y, at.x} : at;
        }
        return points;
    });
}

TEST(FewestErrors, LargeSetsKeepTheirAnswerWhenRearranged) {
    for (const Cloud cloud : allClouds) {
        SCOPED_TRACE(nameOf(cloud));
        Points points = cloudOf(cloud, 3000);
        const Dataset data(points);
        const FewestErrors found = *fewestErrors(data);
        ASSERT_TRUE(found.exact());
        EXPECT_EQ(rate(data, *found.line).errors, found.errors);
        EXPECT_EQ(rate(data, *found.line).ties, 0U);
        std::ranges::reverse(points);
        for (LabelledPoint& point : points)
            point = {{-point.at.y, point.at.x}, opposite(point.label)};
        const FewestErrors turned = *fewestErrors(Dataset(points));
        EXPECT_EQ(turned.errors, found.errors);
        EXPECT_NEAR(turned.margin, found.margin, 1e-6 * found.margin);
    }
}

TEST(FewestErrors, OutliersAndLongRowsStayWithinASmallBudget) {
    Points far = cloudOf(Cloud::TwoClouds, 5000);
    const std::size_t fewest = fewestErrorCount(Dataset(far))->errors;
    far.push_back({{1e7, -3e6}, Label::Positive});
    far.push_back({{1e7, -3e6 + 1}, Label::Negative});
    const ErrorBounds withFar = findLeastErrors(Dataset(far).details(), WorkBudget(50'000'000)).bounds;
    EXPECT_TRUE(withFar.exact());
    EXPECT_NEAR(static_cast<double>(withFar.errors), static_cast<double>(fewest) + 1, 1);

    Points row;
    for (int i = 0; i < 20'000; ++i)
        row.push_back(
            {{i / 10.0, 3 * i / 100.0}, (i < 10'000) != (i % 100 == 50) ? Label::Positive : Label::Negative});
    const ErrorBounds onRow = findLeastErrors(Dataset(row).details(), WorkBudget(50'000'000)).bounds;
    EXPECT_TRUE(onRow.exact());
    EXPECT_EQ(onRow.errors, 200U);
}

TEST(FewestErrors, GivesProvenBoundsWhenTheBudgetRunsOut) {
    const Dataset data(cloudOf(Cloud::HeavyOverlap, 4000));
    const std::size_t fewest = fewestErrorCount(data)->errors;
    int inexact = 0;
    for (std::size_t tests = 1000; tests < 20'000'000; tests *= 3) {
        const ErrorBounds bounds = findLeastErrors(data.details(), WorkBudget(tests)).bounds;
        EXPECT_LE(bounds.atLeast, fewest);
        EXPECT_GE(bounds.errors, fewest);
        inexact += !bounds.exact() && bounds.atLeast > fewest / 2 ? 1 : 0;
    }
    EXPECT_GT(inexact, 0);
}

TEST(FewestErrors, TheBudgetHeldBackFromNoiseGoesToClassesThatDiffer) {
    // Too little to prove anything about so much noise. The centroids of the rings give no hint of a good
    // line.
    constexpr std::size_t tests = 20'000'000;
    Points rings = cloudOf(Cloud::HeavyOverlap, 20'000);
    for (LabelledPoint& point : rings)
        point.at = point.at * (point.label == Label::Positive ? 1 : 3);
    for (const Points& points : {cloudOf(Cloud::TwoClouds, 20'000), rings})
        EXPECT_TRUE(findLeastErrors(Dataset(points).details(), WorkBudget(tests)).bounds.exact());

    const Dataset noise(cloudOf(Cloud::HeavyOverlap, 20'000));
    const ErrorBounds bounds = findLeastErrors(noise.details(), WorkBudget(tests)).bounds;
    EXPECT_LT(bounds.atLeast, fewestErrorCount(noise)->errors);
    EXPECT_GE(bounds.errors, fewestErrorCount(noise)->errors);
}

TEST(FewestErrors, IsTheSameOnEveryInstructionSetAndThreadCount) {
    const Points points = generate({Shape::Clouds, 2000});
    const auto answer = [&points] {
        const Dataset data(points);
        const FewestErrors found = *fewestErrors(data);
        return std::pair(*found.line,
                         *errorRegion(data, defaultAllowance(found.errors), defaultFrame(points)));
    };
    limitThreads(1);
    const auto expected = answer();
    limitThreads(0);
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        EXPECT_EQ(answer(), expected) << hwy::TargetName(target);
    }
    hwy::SetSupportedTargetsForTest(0);
}

TEST(FewestErrors, SplitsARegionWithAHole) {
    // The lines that miss the data make one error, and leave only the hull agreed.
    const Dataset data(classesOf({{0, 0}, {0, 0}, {4, 0}, {4, 0}, {0, 4}, {0, 4}}, {{1, 1}}));
    EXPECT_EQ(absenceOf(fewestErrors(data)->line), Absence::LineMissesData);
    const auto region = errorRegion(data, 1, {-1, 5, -1, 5});
    EXPECT_EQ(region->size(), 2U);
    EXPECT_NEAR(totalArea(*region), 36 - 8, 1e-12);
}

TEST(FewestErrors, SaysWhyThereIsNoAnswer) {
    const Dataset iris(irisPetals());
    const Rect frame{0, 9, 0, 3};
    EXPECT_EQ(absenceOf(fewestErrors(Dataset())), Absence::NoPoints);
    EXPECT_EQ(absenceOf(priceOf(Dataset(classesOf({{1, 1}}, {})), {})), Absence::OneClass);
    EXPECT_EQ(absenceOf(errorRegion(iris, 2, frame)), Absence::AllowanceTooLow);
    EXPECT_TRUE(errorRegion(iris, 3, {1, 1, 0, 3})->empty());
    EXPECT_THROW(errorBands(iris, std::array<std::size_t, 2>{5, 4}, frame), std::invalid_argument);
    EXPECT_THROW(priceOf(iris, {std::nan(""), 0}), std::invalid_argument);
    EXPECT_EQ(*priceOf(iris, {1.37e300, 1e300}), *priceOf(iris, {1.37e6, 1e6}));
}

TEST(FewestErrors, ACancelledCallerLeavesTheAnswerToOthers) {
    const Dataset data(breastCancer());
    EXPECT_THROW(fewestErrors(data, stoppedToken()), Cancelled);
    std::array<std::size_t, 3> counts{};
    {
        std::vector<std::jthread> threads;
        threads.reserve(counts.size());
        for (std::size_t& count : counts)
            threads.emplace_back([&] { count = fewestErrors(data)->errors; });
    }
    EXPECT_EQ(counts, (std::array<std::size_t, 3>{55, 55, 55}));
}

} // namespace
} // namespace separatrix::test
