// The search, the fans and weight space, where some errors are allowed.

#include "error_oracle.h"
#include "fewest/slabs.h"
#include "oracle.h"

#include <separatrix/frame.h>
#include <separatrix/rating.h>
#include <separatrix/real_data.h>
#include <separatrix/region.h>
#include <separatrix/samples.h>
#include <separatrix/search.h>
#include <separatrix/weight_space.h>

#include <algorithm>
#include <numbers>

namespace separatrix::test {
namespace {

std::size_t missedBy(const Dataset& data, const Line& line) {
    const RatedLine rated = rateBetterSide(data, line);
    return rated.errors + rated.ties;
}

std::size_t usualAllowance(const Dataset& data) {
    return defaultAllowance(fewestErrorCount(data)->errors);
}

std::vector<Points> overlappingSamples() {
    std::vector<Points> samples{irisPetals(), breastCancer(), generate(sampleRecipe(Shape::Overlap)),
                                generate(sampleRecipe(Shape::Clouds)),
                                transformed(breastCancer(), {3600, 1e-3}, {1.7e9, 0})};
    samples.push_back(tenBugs());
    samples.back().push_back({{14, 55}, Label::Positive});
    for (std::uint64_t seed = 2; seed < 40; ++seed)
        samples.push_back(generate({Shape::Clouds, 50 * seed, 1, seed}));
    return samples;
}

/// In tenths, so that what is collinear as typed is not as doubles.
Dataset typedLattice(Dice& dice) {
    const int count = dice.from(4, 70);
    const int side = dice.from(2, 12);
    Points points = overlappingLattice(dice, count, side, dice.from(0, 8));
    const bool oneRow = dice.from(0, 9) == 0;
    for (LabelledPoint& point : points)
        point.at = {(point.at.x + 40) / 10, ((oneRow ? point.at.x : point.at.y) + 7) / 10};
    return Dataset(points);
}

TEST(Allowance, DefaultSearchShowsARun) {
    for (const Points& points : overlappingSamples()) {
        SCOPED_TRACE(points.size());
        const Dataset data(points);
        const std::size_t allowed = usualAllowance(data);
        const Search search = *runSearch(data, {}, allowed);
        EXPECT_EQ(search.allowed, allowed);
        EXPECT_TRUE(search.zeroError.empty());
        ASSERT_GE(search.accepted.size(), 8U);
        EXPECT_LE(search.accepted.size(), 20U);
        EXPECT_GT(search.green(), 0U);
        EXPECT_EQ(*search.brown() + 1, search.last());
        EXPECT_LT(search.steps.size(), 80U);
        EXPECT_TRUE(search.shadeOf(*search.best));
        for (std::size_t i = 0; i < search.steps.size(); ++i)
            EXPECT_EQ(search.shadeOf(i).has_value(), missedBy(data, search.steps[i].line) <= allowed);
    }
}

TEST(Allowance, AStrayYellowStepDoesNotEndTheRun) {
    // By slope: 2 errors below 1, then 1, 2, 1 and 2.
    const Dataset data(classesOf({{1, 1}, {1, 3}}, {{1, 2}, {1, 4}}));
    const Search search = *runSearch(data, {SearchKind::Slope, 0.5, 1.0, 9.5}, 1);
    EXPECT_EQ(search.accepted, (std::vector<std::uint32_t>{1, 3}));
    EXPECT_EQ(search.last(), 4U);
    EXPECT_EQ(search.shadeOf(2), std::nullopt);
    EXPECT_EQ(search.shadeOf(3), 1);
}

TEST(Allowance, TheTenBugsRunGrowsWithIt) {
    const Dataset data(tenBugs());
    const Search strict = *runSearch(data, {});
    EXPECT_EQ(strict.accepted, strict.zeroError);
    const Search lenient = *runSearch(data, {}, 1);
    EXPECT_EQ(lenient.plan.kind, SearchKind::Slope);
    EXPECT_EQ(lenient.zeroError, strict.zeroError);
    EXPECT_LT(lenient.green(), strict.green());
    EXPECT_GT(lenient.brown(), strict.brown());
}

TEST(Allowance, TheOtherSearchesKeepToIt) {
    for (const Points& points : {irisPetals(), breastCancer()}) {
        const Dataset data(points);
        const std::size_t allowed = usualAllowance(data);
        for (const SearchKind kind : {SearchKind::SlopeIntercept, SearchKind::Perceptron}) {
            const Search search = *runSearch(data, {kind}, allowed);
            ASSERT_FALSE(search.accepted.empty());
            for (const std::uint32_t index : search.accepted)
                EXPECT_LE(missedBy(data, search.steps[index].line), allowed);
        }
        EXPECT_TRUE(runSearch(data, {}, 2)->accepted.empty());
    }
}

TEST(Allowance, FansHoldExactlyTheAllowedLines) {
    for (std::uint64_t seed = 0; seed < 1500; ++seed) {
        Dice dice(seed);
        const Dataset data =
            seed % 50 == 0 ? Dataset(generate({Shape::Clouds, 600, 1, seed})) : typedLattice(dice);
        const std::size_t allowed = usualAllowance(data) + seed % 3;
        const Point pivot = *equalMarginPivot(data);
        const auto found = equalMarginFans(data, allowed);
        const std::vector<Fan> fans = found ? *found : std::vector<Fan>{};
        ASSERT_EQ(absenceOf(found), fans.empty() ? std::optional(Absence::EmptyFan) : std::nullopt);
        const auto isAllowed = [&](double degrees) {
            const double radians = degrees * std::numbers::pi / 180;
            return missedBy(data,
                            *lineThrough({pivot, pivot + Point{std::cos(radians), std::sin(radians)}})) <=
                   allowed;
        };
        for (const Fan& fan : fans) {
            ASSERT_TRUE(isAllowed(fan.fromDegrees + 1e-7) && isAllowed(fan.toDegrees - 1e-7)) << seed;
            if (fan.toDegrees - fan.fromDegrees < 180 - 1e-6) {
                ASSERT_FALSE(isAllowed(fan.fromDegrees - 1e-7) || isAllowed(fan.toDegrees + 1e-7)) << seed;
            }
        }
        for (int probe = 0; probe < 30; ++probe) {
            const double degrees = dice.between(0, 180);
            const auto holds = [degrees](const Fan& fan) {
                return std::fmod(degrees - fan.fromDegrees + 180, 180) < fan.toDegrees - fan.fromDegrees;
            };
            ASSERT_EQ(std::ranges::count_if(fans, holds), isAllowed(degrees) ? 1 : 0) << seed;
        }
    }
}

void expectAllowedWeights(const Dataset& data, const WeightSpace& space, const Rect& window,
                          std::size_t allowed, Dice& dice, int probes) {
    const auto polygons = allowedWeights(data, space, window, allowed);
    const auto segments = equalMarginWeights(data, space, window, allowed);
    const Line equalMargins = space.linesThrough(*equalMarginPivot(data));
    // Only so many points give an outline long enough to be sampled, and then it is true to a cell.
    const Point cell = data.points().size() > 1000 ? sizeOf(window) * (1.0 / 1024) : Point{};
    for (int probe = 0; probe < probes; ++probe) {
        Point weights = dice.in(window);
        const auto agrees = [&](Point offset) {
            return countEnclosing(*polygons, weights) ==
                   (missedBy(data, space.lineAt(weights + offset)) <= allowed ? 1U : 0U);
        };
        const std::array offsets{Point{}, cell, cell * -1, Point{cell.x, -cell.y}, Point{-cell.x, cell.y}};
        ASSERT_TRUE(std::ranges::any_of(offsets, agrees)) << weights;
        weights.y = -equalMargins.valueAt({weights.x, 0});
        const auto holds = [weights](const Segment& part) {
            return part.from.x < weights.x && weights.x < part.to.x;
        };
        ASSERT_EQ(segments && std::ranges::any_of(*segments, holds),
                  window.contains(weights) && missedBy(data, space.lineAt(weights)) <= allowed)
            << weights;
    }
}

TEST(Allowance, WeightsHoldExactlyTheAllowedLines) {
    for (std::uint64_t seed = 0; seed < 1000 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        Dice dice(seed);
        const Dataset data = typedLattice(dice);
        const WeightSpace space{seed % 2 == 0, seed % 4 < 2 ? 0.0 : 3.0};
        const std::size_t allowed = fewestErrorCount(data)->errors + seed % 5;
        expectAllowedWeights(data, space, weightWindowFor(data, defaultFrame(data.points()), space, allowed),
                             allowed, dice, 100);
    }
}

TEST(Allowance, TheWindowFramesTheAllowedLines) {
    Dice dice(1);
    for (const Points& points : overlappingSamples()) {
        SCOPED_TRACE(points.size());
        const Dataset data(points);
        const std::size_t allowed = usualAllowance(data);
        const Rect frame = defaultFrame(points);
        const WeightSpace space = weightSpaceFor(data, frame, allowed);
        const Rect window = weightWindowFor(data, frame, space, allowed);
        EXPECT_TRUE(window.contains(*space.weightsOf(*fewestErrors(data)->line)));
        Polygon corners;
        const auto polygons = allowedWeights(data, space, window, allowed);
        for (const Polygon& polygon : *polygons)
            corners.insert(corners.end(), polygon.begin(), polygon.end());
        EXPECT_GT(boundsOf(corners)->width(), 0.6 * window.width());
        EXPECT_GT(boundsOf(corners)->height(), 0.6 * window.height());
        expectAllowedWeights(data, space, window, allowed, dice, 200);
    }
    EXPECT_EQ(absenceOf(allowedWeights(Dataset(irisPetals()), {}, {-1, 1, 0, 5}, 2)),
              Absence::AllowanceTooLow);
}

TEST(Allowance, AVeryLongOutlineIsSampled) {
    // What lies between y = x² and y = 1.
    std::vector<SlabEdge> edges{{{{-1, 1}, {1, 1}}, false}};
    const auto at = [](int i) { return Point{i / 15'000.0, std::pow(i / 15'000.0, 2)}; };
    for (int i = -15'000; i < 15'000; ++i)
        edges.push_back({{at(i), at(i + 1)}, true});
    const auto areas = areasBetween(edges, {}, {-2, 2, -1, 3});
    ASSERT_EQ(areas.size(), 1U);
    EXPECT_LT(areas[0].size(), 2100U);
    EXPECT_NEAR(area(areas[0]), 4.0 / 3, 1e-3);
}

} // namespace
} // namespace separatrix::test
