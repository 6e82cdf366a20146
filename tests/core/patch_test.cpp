#include "distance/patch.h"
#include "oracle.h"

#include <separatrix/frame.h>

namespace separatrix::test {
namespace {

/// Follows random boxes down from `box`, and returns how much of its error bound a patch was seen to use.
double checkBoundsDownFrom(const Field& field, Patch& patch, const Rect& box, Dice& dice, int depth) {
    const auto plainScore = [&field](Point p) {
        return plainMeanDistances(field.data().points(), p).score() * field.scale().x;
    };
    patch.expandFarField();
    const double rounding = 16 * patch.noise();
    double used = 0;
    for (const Point p : {Point{box.x0, box.y0}, Point{box.x1, box.y0}, box.centre(), dice.in(box)}) {
        const double error = std::abs(patch.scoreAt(p) - plainScore(p));
        EXPECT_LE(error, patch.error() + rounding) << p;
        EXPECT_LE(std::abs(patch.slab().middleAt(p) - plainScore(p)), patch.slab().halfThickness + rounding)
            << p;
        used = std::max(used, error / (patch.error() + rounding));
    }
    if (depth == 0)
        return used;
    const Point low = dice.in({box.x0, box.centre().x, box.y0, box.centre().y});
    const Rect inner{low.x, low.x + box.width() * dice.between(0.3, 0.5), low.y, low.y + box.height() / 2};
    Patch child(patch, inner);
    return std::max(used, checkBoundsDownFrom(field, child, inner, dice, depth - 1));
}

TEST(Patch, ErrorBoundsHoldAndAreNotIdle) {
    Dice dice(61);
    double used = 0;
    for (int round = 0; round < 300; ++round) {
        const Cloud cloud = allClouds[static_cast<std::size_t>(round) % allClouds.size()];
        const Field field(
            Dataset(cloudOf(cloud, round % 2 == 0 ? 2 : 150, static_cast<std::uint64_t>(round))));
        const Rect box = scaled(defaultFrame(field.data().points()), round % 3 == 0 ? 300 : 1);
        Patch patch(field, field.allSites(), box, std::pow(10.0, dice.between(-9, -2)));
        used = std::max(used, checkBoundsDownFrom(field, patch, box, dice, 8));
    }
    EXPECT_GT(used, 0.1);
}

TEST(Patch, ErrorBoundsHoldWithClusters) {
    Dice dice(62);
    for (const Cloud cloud : allClouds) {
        const Field field(Dataset(cloudOf(cloud, 6000)));
        for (int round = 0; round < 12; ++round) {
            const Rect box = scaled(defaultFrame(field.data().points()), std::pow(10.0, round % 4 - 1));
            Patch patch(field, field.allSites(), box, std::pow(10.0, dice.between(-11, -2)));
            checkBoundsDownFrom(field, patch, box, dice, 8);
        }
    }
}

TEST(Patch, RoundingBoundHoldsAndCanBeInsideTheTieBand) {
    Dice dice(63);
    double least = infinity;
    for (const Points& points : {transformed(twoLogs(10'000), {100, 1}), copiedCloud(10'000, 0, 0, 1e-11)}) {
        const Field field{Dataset(points)};
        for (const Point p : dice.manyIn(*boundsOf(points), 40)) {
            Patch patch(field, field.allSites(), {p.x, p.x, p.y, p.y}, tieShare / 10 * field.spread());
            patch.expandFarField();
            const MeanDistances exact = plainMeanDistances(points, p);
            const double doubt = (patch.error() + patch.rounding()) / field.scale().x;
            EXPECT_LE(std::abs(patch.scoreAt(p) / field.scale().x - exact.score()), doubt) << p;
            least = std::min(least, doubt / (exact.toPositive + exact.toNegative));
        }
    }
    EXPECT_LT(least, tieShare / 2);
}

} // namespace
} // namespace separatrix::test
