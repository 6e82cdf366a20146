#include "distance/field.h"
#include "oracle.h"

#include <hwy/targets.h>

namespace separatrix::test {
namespace {

double plainWeightedSum(const Sites& sites, Point query) {
    long double sum = 0;
    for (std::size_t i = 0; i < sites.size; ++i)
        sum += sites.weights[i] * length(sites.at(i) - query);
    return static_cast<double>(sum);
}

/// Checks both summaries of every cluster, and returns how much of its error bound a grid was seen to use.
double checkSummaries(const Cluster& cluster, Dice& dice) {
    if (cluster.parts().empty())
        return 0;
    const Rect& box = cluster.box();
    const Point direction = unit(dice.gaussian());
    const Point query = box.centre() + direction * (box.diagonal() * dice.between(0.6, 3) + 1e-3);
    const double exact = plainWeightedSum(cluster.sites(), query);
    const double farthest = length(query - box.centre()) + box.diagonal();
    // The second term is the rounding of the distances here.
    const double rounding = cluster.proxyRounding(farthest) + 8 * epsilon * cluster.weight() * farthest;

    double low = 0;
    double high = 0;
    for (const Label label : bothLabels) {
        const Monopole& monopole = cluster.monopole(label);
        const double least = length(query - monopole.centroid);
        const double most = std::sqrt(least * least + monopole.variance);
        low += monopole.weight * (label == Label::Negative ? least : -most);
        high += monopole.weight * (label == Label::Negative ? most : -least);
    }
    EXPECT_GE(exact, low - rounding);
    EXPECT_LE(exact, high + rounding);

    const double bound = cluster.proxyError(length(clampTo(box, query) - query)) + rounding;
    double used = std::abs(plainWeightedSum(cluster.proxies(), query) - exact) / bound;
    EXPECT_LE(used, 1) << box << ", " << query;
    for (const Cluster& part : cluster.parts())
        used = std::max(used, checkSummaries(part, dice));
    return used;
}

/// A vertical line, a heap of equal points, and points that crowd towards the origin at every scale.
Points awkwardSet() {
    std::vector<Point> positive(700, {0.25, 0.5});
    std::vector<Point> negative;
    for (int i = 0; i < 900; ++i) {
        positive.push_back({std::ldexp(1, -i), 0});
        negative.push_back({-2, i / 900.0});
    }
    return classesOf(positive, negative);
}

TEST(Cluster, SummariesKeepTheirBoundsOnEveryInstructionSet) {
    std::vector<Points> sets{awkwardSet(), twoLogs(1500), copiedCloud(1500, 0, 0, 1e-10)};
    for (const Cloud cloud : allClouds)
        sets.push_back(cloudOf(cloud, 4000));
    Dice dice(71);
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        double used = 0;
        for (const Points& points : sets) {
            const Field field{Dataset(points)};
            ASSERT_FALSE(field.allSites().parts().empty());
            used = std::max(used, checkSummaries(field.allSites(), dice));
        }
        EXPECT_GT(used, 0.01) << hwy::TargetName(target);
    }
    hwy::SetSupportedTargetsForTest(0);
}

TEST(Cluster, ALargeSetIsMergedWhereItsPointsRepeat) {
    EXPECT_LT(Field(Dataset(cloudOf(Cloud::Duplicates, 60'000))).allSites().sites().size, 100);
    EXPECT_EQ(Field(Dataset(copiedCloud(25'000, 5000, 5000))).allSites().sites().size, 10'000);
}

TEST(Cluster, PointsInBothClassesCancelWhereTheSizesAllow) {
    EXPECT_EQ(Field(Dataset(copiedCloud(3000, 2, 2))).allSites().sites().size, 4);
    const Field unequal(Dataset(copiedCloud(3000, 2, 0)));
    EXPECT_EQ(unequal.allSites().sites().size, 3002);
    EXPECT_NEAR(unequal.allSites().weight(), 4.0 / 3002, 1e-15);
}

} // namespace
} // namespace separatrix::test
