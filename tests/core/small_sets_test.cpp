#include "oracle.h"

#include <separatrix/frame.h>
#include <separatrix/lines.h>
#include <separatrix/region.h>
#include <separatrix/study.h>
#include <separatrix/two_stage.h>

namespace separatrix::test {
namespace {

constexpr int setsPerBatch = 2500;

/// A lattice set, whose whole coordinates give the oracle exact answers, and the same set as the library sees
/// it: as it is, or in tenths and moved, so that what is collinear on the lattice is no longer so as doubles.
struct SmallSet {
    SmallSet(Dice& dice, int round)
        : lattice(latticeSet(dice)),
          factor(round % 2 == 0 ? 1 : 0.1),
          shift(round % 4 == 1 ? Point{100.3, -7.7} : Point{}),
          data(transformed(lattice, {factor, factor}, shift)) {}

    Point placed(Point p) const { return p * factor + shift; }
    Rect placed(const Rect& rect) const {
        const Point low = placed(Point{rect.x0, rect.y0});
        const Point high = placed(Point{rect.x1, rect.y1});
        return {low.x, high.x, low.y, high.y};
    }

    bool collinear() const {
        Points oneClass = lattice;
        for (LabelledPoint& point : oneClass)
            point.label = Label::Positive;
        return Dataset(oneClass).hull(Label::Positive).size() < 3;
    }

    /// Whether two separating lines disagree about `p`.
    bool disputes(Point p) const {
        Points more = lattice;
        more.push_back({p, Label::Positive});
        if (plainGapWidth(more) <= 0)
            return false;
        more.back().label = Label::Negative;
        return plainGapWidth(more) > 0;
    }

    Points lattice;
    double factor;
    Point shift;
    Dataset data;
};

/// Its sides pass through lattice points, so that they touch hulls and run along tangents.
Rect latticeRect(Dice& dice) {
    const Point low(dice.from(-7, 1), dice.from(-7, 1));
    return {low.x, low.x + dice.from(1, 12), low.y, low.y + dice.from(1, 12)};
}

class SmallSets : public testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(Seeds, SmallSets, testing::Values(1, 2, 3, 4));

TEST_P(SmallSets, GapAndRegionEqualBruteForce) {
    Dice dice(GetParam());
    int separable = 0;
    for (int round = 0; round < setsPerBatch; ++round) {
        const SmallSet set(dice, round);
        const double width = plainGapWidth(set.lattice);
        ASSERT_EQ(set.data.separable(), width > 0) << round;
        if (width <= 0)
            continue;
        ++separable;
        const MaxMargin widest = *maxMargin(set.data);
        ASSERT_NEAR(widest.margin, width * set.factor / 2, 1e-12) << round;
        ASSERT_NEAR(rate(set.data, widest.line).margin, widest.margin, 1e-12) << round;
        ASSERT_GE(widest.support.size(), 2) << round;

        const Rect rect = latticeRect(dice);
        const auto region = zeroErrorRegion(set.data, set.placed(rect));
        for (const Polygon& polygon : *region)
            ASSERT_TRUE(isValidPolygon(polygon)) << round;
        for (const Point p : dice.manyIn(rect, 8))
            ASSERT_EQ(countEnclosing(*region, set.placed(p)), set.disputes(p) ? 1 : 0)
                << round << " at " << p;
    }
    EXPECT_GT(separable, setsPerBatch / 4);
    EXPECT_LT(separable, 4 * setsPerBatch / 5);
}

TEST_P(SmallSets, BoundaryAndBothStagesEqualBruteForce) {
    Dice dice(GetParam());
    int fast = 0;
    int refined = 0;
    int ties = 0;
    for (int round = 0; round < setsPerBatch; ++round) {
        const SmallSet set(dice, round);
        const Rect rect = latticeRect(dice);
        Study study(set.data, set.placed(rect));
        if (const Outcome<Boundary>& boundary = study.boundary()) {
            // Collinear classes can tie along a whole stretch of their line, and no budget can follow that.
            ASSERT_TRUE(boundary->complete || set.collinear()) << testing::PrintToString(set.lattice);
            if (boundary->complete) {
                ASSERT_TRUE(isTrueBoundary(set.data, *boundary, exportTolerance(study.frame()), 6)) << round;
            }
        }
        const Outcome<RatedLine>& line = study.line(Method::Approximation);
        const TwoStage stages(*study.meanDistance(), study.frame(),
                              line ? std::optional(line->line) : std::nullopt);
        std::vector<Point> queries = dice.manyIn(study.frame(), 8);
        for (int i = 0; i < 8; ++i)
            queries.push_back(set.placed(Point(dice.from(-8, 8), dice.from(-8, 8)) * 0.5));
        const std::vector<Verdict> expected = plainVerdicts(set.data, queries);
        ASSERT_EQ(study.meanDistance()->classify(queries), expected) << round;
        for (std::size_t i = 0; i < queries.size(); ++i) {
            const Decision decision = stages.decide(queries[i]);
            ASSERT_EQ(decision.verdict, expected[i]) << round;
            ++(isFast(decision.route) ? fast : refined);
            ties += decision.verdict == Verdict::Tie ? 1 : 0;
        }
    }
    EXPECT_GT(fast, refined);
    EXPECT_GT(ties, 100);
}

} // namespace
} // namespace separatrix::test
