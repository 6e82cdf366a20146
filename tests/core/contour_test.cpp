#include "contour/cell_series.h"
#include "contour/marching.h"
#include "contour/outlines.h"
#include "oracle.h"
#include "sets.h"
#include "solvers/kernel_sum.h"

namespace separatrix::test {
namespace {

/// Halves `box` at random, and gives each cell random scores. Adds places whose sign that leaves in no doubt.
Marcher::Part marchAtRandom(Marcher& marcher, const Rect& box, int depth, Dice& dice, Points& sure) {
    if (depth == 0 || dice.from(0, 5) == 0) {
        const Point low = dice.gaussian();
        const Point high = dice.gaussian();
        if (dice.from(0, 1) == 0)
            return marcher.cell(box, {low.x, low.y, high.x, high.y}, dice.from(0, 1) == 0);
        sure.push_back({box.centre(), low.x > 0 ? Label::Positive : Label::Negative});
        return marcher.plain(low.x > 0);
    }
    std::array halves{box, box};
    if (dice.from(0, 1) == 0)
        halves[0].y1 = halves[1].y0 = box.centre().y;
    else
        halves[0].x1 = halves[1].x0 = box.centre().x;
    const Marcher::Part first = marchAtRandom(marcher, halves[0], depth - 1, dice, sure);
    Marcher other;
    const Marcher::Part second =
        dice.from(0, 1) == 0 ? marchAtRandom(marcher, halves[1], depth - 1, dice, sure)
                             : marcher.adopt(other, marchAtRandom(other, halves[1], depth - 1, dice, sure));
    return marcher.join(first, second, {{halves[1].x0, halves[1].y0}, {halves[0].x1, halves[0].y1}});
}

TEST(Marcher, LeavesNoCracksEvenWhereCellsDisagree) {
    const Rect rect{0, 8, 0, 8};
    std::size_t checked = 0;
    for (std::uint64_t seed = 0; seed < 2000; ++seed) {
        Dice dice(seed);
        Marcher marcher;
        Points sure;
        const Marcher::Part whole = marchAtRandom(marcher, rect, 6, dice, sure);
        const std::vector<Polyline> curves = marcher.curves();
        const auto onEdge = [&rect](Point p) { return alongEdge(rect, p, p); };
        for (const Polyline& curve : curves)
            ASSERT_TRUE(curve.front() == curve.back() || (onEdge(curve.front()) && onEdge(curve.back())))
                << seed;
        const std::vector<Polygon> positive = areaOnLeft(curves, rect, [&] { return whole.positive[0]; });
        for (const auto& [at, label] : sure) {
            ASSERT_EQ(countEnclosing(positive, at) % 2 == 1, label == Label::Positive)
                << seed << " at " << at;
            ++checked;
        }
    }
    EXPECT_GT(checked, 10'000);
}

TEST(KernelSum, SeriesKeepTheirBoundsAsTheyAreHalved) {
    Dice dice(1);
    double used = 0;
    for (int round = 0; round < 300; ++round) {
        const Point scale{std::pow(10, dice.between(-1, 1)), std::pow(10, dice.between(-1, 1))};
        std::vector<KernelSum::Term> terms;
        for (const Point centre : dice.manyIn({-2, 2, -2, 2}, round % 2 == 0 ? 2 : 60))
            terms.push_back({centre, dice.gaussian().x});
        const auto plainSum = [&](Point p) {
            double sum = 0;
            for (const KernelSum::Term& term : terms)
                sum += term.weight * std::exp(-std::pow(length(multiplied(p - term.centre, scale)), 2));
            return sum;
        };
        for (KernelSum::Term& term : terms)
            term.sum = plainSum(term.centre);

        const Point low = dice.in({-2, 1, -2, 1});
        const Point high = low + divided(dice.in({0.5, 3, 0.5, 3}), scale);
        Rect box{low.x, high.x, low.y, high.y};
        auto series = cellSeriesOf(KernelSum(terms, scale).seriesIn(box), 0);
        const bool interpolated = series.terms(1, 0) != 0;
        for (int halving = 0; halving < 8; ++halving) {
            const double bound = (series.error + series.noise) * series.unit;
            for (std::size_t corner = 0; corner < 4; ++corner) {
                const double error = std::abs(series.atCorners()[corner] - plainSum(cornersOf(box)[corner]));
                ASSERT_LE(error, bound) << round << ", " << halving;
                used = std::max(used, interpolated ? error / bound : 0);
            }
            const bool alongY = dice.from(0, 1) == 0;
            const bool upper = dice.from(0, 1) == 0;
            series = series.halves(alongY, series.rounding * series.absoluteSum())[upper ? 1 : 0];
            (alongY ? (upper ? box.y0 : box.y1) : (upper ? box.x0 : box.x1)) =
                alongY ? box.centre().y : box.centre().x;
        }
    }
    EXPECT_GT(used, 0.05);
}

} // namespace
} // namespace separatrix::test
