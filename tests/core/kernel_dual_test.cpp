#include "geometry/dataset_details.h"
#include "oracle.h"
#include "solvers/kernel_dual.h"

#include <hwy/targets.h>

namespace separatrix::test {
namespace {

Points sortedByPosition(Points points) {
    std::ranges::stable_sort(points, lexicographicLess, &LabelledPoint::at);
    return points;
}

/// The Karush–Kuhn–Tucker conditions, which for this convex problem hold at the optimum alone.
void expectOptimal(const Points& points, Point scale, double c) {
    const DualSolution solution = solveKernelDual(points, scale, c, {});
    long double net = 0;
    double total = 0;
    for (const double weight : solution.weights) {
        net += weight;
        total += std::abs(weight);
    }
    ASSERT_NEAR(static_cast<double>(net), 0, 1e-11 * total);
    const double rounding = 1e-12 * (1 + total);
    for (std::size_t i = 0; i < points.size(); ++i) {
        long double sum = 0;
        for (std::size_t j = 0; j < points.size(); ++j) {
            const Point offset = multiplied(points[i].at - points[j].at, scale);
            sum += solution.weights[j] * std::exp(-dot(offset, offset));
        }
        ASSERT_NEAR(solution.sums[i], static_cast<double>(sum), rounding);
        const double multiplier = signOf(points[i].label) * solution.weights[i];
        const double margin = signOf(points[i].label) * (static_cast<double>(sum) + solution.intercept);
        ASSERT_TRUE(multiplier >= 0 && multiplier <= c) << multiplier;
        ASSERT_TRUE(multiplier == c || margin >= 1 - dualTolerance - rounding) << margin;
        ASSERT_TRUE(multiplier == 0 || margin <= 1 + dualTolerance + rounding) << margin;
    }
}

TEST(KernelDual, IsOptimalOnSmallLattices) {
    for (std::uint64_t seed = 0; seed < 2000 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        Dice dice(seed);
        const double scale = std::pow(10, dice.between(-3, 1));
        expectOptimal(sortedByPosition(latticeSet(dice)), {scale, scale}, std::pow(10, dice.between(-9, 9)));
    }
}

TEST(KernelDual, IsOptimalOnClouds) {
    for (const Cloud cloud : allClouds) {
        const Points points = sortedByPosition(cloudOf(cloud, 301));
        const Point unit = divided({1, 1}, Dataset(points).deviations());
        for (const double width : {0.01, 0.7, 3.0, 40.0}) {
            for (const double c : {1e-3, 1.0, 700.0, 1e6}) {
                SCOPED_TRACE(testing::Message() << nameOf(cloud) << ", " << width << ", " << c);
                expectOptimal(points, unit * width, c);
            }
        }
    }
}

TEST(KernelDual, IsOptimalThroughWorkingSets) {
    const Points points = sortedByPosition(generate({Shape::Clouds, 2600, 1, 5}));
    const Point unit = divided({1, 1}, Dataset(points).deviations());
    expectOptimal(points, unit * 0.7, 700);
    expectOptimal(points, unit * 20, 10);
}

TEST(KernelDual, IsTheSameOnEveryInstructionSet) {
    const Points points = sortedByPosition(cloudOf(Cloud::TwoClouds, 203));
    const auto weights = [&points] { return solveKernelDual(points, {0.8, 0.8}, 50, {}).weights; };
    const std::vector<double> expected = weights();
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        EXPECT_EQ(weights(), expected) << hwy::TargetName(target);
    }
    hwy::SetSupportedTargetsForTest(0);
}

} // namespace
} // namespace separatrix::test
