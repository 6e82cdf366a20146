// Each fit against its definition, worked out the plain way.

#include "oracle.h"

#include <separatrix/fits.h>

#include <algorithm>
#include <functional>
#include <utility>

namespace separatrix::test {
namespace {

/// Whole coordinates, so that plain arithmetic is exact and ties abound.
Points wholePoints(Dice& dice, int count, int side) {
    Points points;
    for (int i = 0; i < count; ++i) {
        const Point at{static_cast<double>(dice.from(0, side)), static_cast<double>(dice.from(0, side))};
        const bool positive = i < 2 ? i == 0 : dice.between(-side, 2 * side) < at.x;
        points.push_back({at, positive ? Label::Positive : Label::Negative});
    }
    return points;
}

Verdict majorityOf(const Points& points) {
    const auto lead =
        2 * std::ranges::count(points, Label::Positive, &LabelledPoint::label) - std::ssize(points);
    return static_cast<Verdict>(std::clamp<std::ptrdiff_t>(lead, -1, 1));
}

std::vector<Points> linearCases() {
    Dice dice(7);
    std::vector<Points> cases;
    cases.reserve(allClouds.size());
    for (const Cloud cloud : allClouds)
        cases.push_back(cloudOf(cloud, 600));
    cases.push_back(wholePoints(dice, 2000, 6));
    cases.push_back(transformed(cloudOf(Cloud::TwoClouds, 300), {1e7, 1e-3}));
    cases.push_back(transformed(cloudOf(Cloud::TwoClouds, 300), {1e-4, 1e-4}));
    for (int trial = 0; trial < 60; ++trial)
        cases.push_back(latticeSet(dice));
    return cases;
}

TEST(Logistic, HasNoGradientAtItsAnswer) {
    for (const Points& points : linearCases()) {
        for (const double c : {1e-3, 1.0, 1e3}) {
            const Outcome<Classifier> fit = fitLogistic(Dataset(points), c);
            if (!fit)
                continue;
            const Line line = *fit->line();
            std::array gradient{line.w0, line.w1, 0.0};
            std::array<double, 3> size{1e-6, 1e-6, 0};
            for (const auto& [at, label] : points) {
                const double sign = static_cast<int>(label);
                const double pull = c * sign / (1 + std::exp(sign * line.valueAt(at)));
                const std::array terms{at.x, at.y, 1.0};
                for (std::size_t i = 0; i < 3; ++i) {
                    gradient[i] -= pull * terms[i];
                    size[i] += std::abs(pull * terms[i]);
                }
            }
            for (std::size_t i = 0; i < 3; ++i)
                ASSERT_LE(std::abs(gradient[i]), 1e-7 * size[i]) << c << testing::PrintToString(points);
        }
    }
}

/// The least of a convex function within ±`reach`, by golden sections.
double leastOf(const std::function<double(double)>& function, double reach) {
    constexpr double share = 0.3819660112501051;
    double outer = -reach;
    double other = reach;
    double inner = outer + share * (other - outer);
    double least = function(inner);
    for (int step = 0; step < 24; ++step) {
        const double trial = inner + share * (other - inner);
        if (const double value = function(trial); value < least) {
            outer = std::exchange(inner, trial);
            least = value;
        } else {
            other = std::exchange(outer, trial);
        }
    }
    return least;
}

TEST(SoftMargin, HasNoBetterLineNearby) {
    for (const Points& points : linearCases()) {
        const Rect bounds = *boundsOf(points);
        for (const double c : {1e-3, 1.0, 1e3}) {
            // As many points pull the intercept up as down.
            const auto withBestIntercept = [&](Point w) {
                std::vector<double> kinks;
                for (const auto& [at, label] : points)
                    kinks.push_back(static_cast<int>(label) - w.x * at.x - w.y * at.y);
                const auto best =
                    kinks.begin() + std::ranges::count(points, Label::Positive, &LabelledPoint::label);
                std::ranges::nth_element(kinks, best);
                return Line{w.x, w.y, *best};
            };
            const auto cost = [&](const Line& line) {
                double sum = (line.w0 * line.w0 + line.w1 * line.w1) / 2;
                for (const auto& [at, label] : points)
                    sum += c * std::max(0.0, 1 - static_cast<int>(label) * line.valueAt(at));
                return sum;
            };
            const Outcome<Classifier> fit = fitSoftMargin(Dataset(points), c);
            const Line line = fit ? *fit->line() : withBestIntercept({});
            const auto leastAlongY = [&](double dx) {
                return leastOf(
                    [&](double dy) {
                        return cost(withBestIntercept({line.w0 + dx, line.w1 + dy}));
                    },
                    0.01 / std::max(bounds.height(), 1e-3));
            };
            if (points.size() <= 300 || c == 1) {
                ASSERT_LE(cost(line),
                          leastOf(leastAlongY, 0.01 / std::max(bounds.width(), 1e-3)) * (1 + 1e-10) + 1e-11)
                    << c << testing::PrintToString(points);
            }
        }
    }
}

TEST(Neighbours, LetAllAsNearAsTheKthVote) {
    Dice dice(8);
    for (const int side : {2, 6, 40}) {
        const Points points = wholePoints(dice, 150, side);
        // In tenths, distances that are equal as typed differ as doubles.
        const Dataset tenths(transformed(points, {0.1, 0.1}, {100, 0}));
        for (const std::size_t k : {1, 2, 5, 30, 149, 150}) {
            const Outcome<Classifier> fit = fitNeighbours(tenths, k);
            std::vector<Point> queries;
            std::vector<Verdict> expected;
            for (const LabelledPoint& whole : wholePoints(dice, 40, 2 * side + 4)) {
                const Point query = whole.at * 0.5 - Point{1, 1};
                const auto square = [query](const LabelledPoint& point) {
                    const Point offset = point.at - query;
                    return offset.x * offset.x + offset.y * offset.y;
                };
                Points voters = points;
                std::ranges::sort(voters, {}, square);
                voters.erase(std::ranges::upper_bound(voters, square(voters[k - 1]), {}, square),
                             voters.end());
                queries.push_back(query * 0.1 + Point{100, 0});
                expected.push_back(majorityOf(voters));
                const Explanation explanation = fit->explain(queries.back());
                ASSERT_EQ(explanation.neighbours.size(), voters.size());
                ASSERT_EQ(majorityOf(explanation.neighbours), expected.back());
            }
            ASSERT_EQ(fit->classify(queries), expected);
        }
    }
}

TEST(Neighbours, TellPointsWithOneTimestampApart) {
    const Dataset data(classesOf({{1.7e9, 0.001}, {1.8e9, 0.004}}, {{1.7e9, 0.002}, {1.8e9, 0.003}}));
    EXPECT_EQ(fitNeighbours(data, 1)->explain({1.72e9, 0.0012}).neighbours, classesOf({{1.7e9, 0.001}}, {}));
}

TEST(Neighbours, DrawTheSectorsOfPointsOnACircle) {
    Points points;
    for (int i = 0; i < 24; ++i)
        points.push_back({{std::cos(i * std::atan(1) / 3), std::sin(i * std::atan(1) / 3)},
                          i % 2 == 0 ? Label::Positive : Label::Negative});
    const Outcome<Boundary> boundary =
        fitNeighbours(Dataset(points), 1)->boundary({-2, 2, -2, 2}, {1e-3, 1e-3});
    EXPECT_TRUE(boundary->complete);
    for (const auto& [at, label] : points)
        EXPECT_EQ(countEnclosing(boundary->positiveArea, at * 0.01) % 2 == 1, label == Label::Positive);
}

/// Grows only the branch that `query` takes, trying every cut.
Explanation plainTreePath(Points points, int depth, Point query) {
    Explanation explanation;
    const auto impurity = [](const Points& part) {
        const auto positives = std::ranges::count(part, Label::Positive, &LabelledPoint::label);
        return static_cast<double>(positives * (std::ssize(part) - positives)) /
               static_cast<double>(part.size());
    };
    for (; depth > 0 && impurity(points) > 0; --depth) {
        double least = 1e300;
        Comparison best;
        Points taken;
        for (const auto axis : {&Point::x, &Point::y}) {
            std::ranges::sort(points, {}, [axis](const LabelledPoint& point) { return point.at.*axis; });
            for (auto cut = points.begin() + 1; cut != points.end(); ++cut) {
                const Points low(points.begin(), cut);
                const Points high(cut, points.end());
                const double threshold = (low.back().at.*axis + cut->at.*axis) / 2;
                if (const double sum = impurity(low) + impurity(high);
                    threshold < cut->at.*axis && sum < least - 1e-9) {
                    least = sum;
                    best = {axis == &Point::y, threshold, query.*axis > threshold};
                    taken = best.above ? high : low;
                }
            }
        }
        if (taken.empty())
            break;
        explanation.path.push_back(best);
        points = taken;
    }
    explanation.verdict = majorityOf(points);
    return explanation;
}

TEST(Tree, TakesTheFirstOfTheBestCuts) {
    Dice dice(9);
    for (int trial = 0; trial < 40; ++trial) {
        const int side = dice.from(1, 12);
        const int depth = dice.from(1, 8);
        const Points points = wholePoints(dice, dice.from(2, 50), side);
        const Outcome<Classifier> tree = fitTree(Dataset(points), depth);
        for (const LabelledPoint& query : wholePoints(dice, 6, 2 * side)) {
            const Explanation expected = plainTreePath(points, depth, query.at * 0.5);
            const Explanation actual = tree->explain(query.at * 0.5);
            ASSERT_EQ(actual.verdict, expected.verdict);
            ASSERT_TRUE(std::ranges::equal(actual.path, expected.path, [](const auto& a, const auto& b) {
                return a.alongY == b.alongY && a.threshold == b.threshold && a.above == b.above;
            }));
        }
    }
}

TEST(Tree, DrawsItsCutsAndItsEvenLeafExactly) {
    const Outcome<Classifier> tree =
        fitTree(Dataset(classesOf({{1, 1}, {1, 3}, {3, 3}}, {{3, 1}, {3, 3}})), 2);
    const Rect view{0, 5, 0, 6};
    const std::vector<Cut> cuts = tree->evidence(view, {1, 1}).cuts;
    ASSERT_EQ(cuts.size(), 2);
    EXPECT_EQ(cuts[0].segment, (Segment{{2, 0}, {2, 6}}));
    EXPECT_EQ(cuts[1].segment, (Segment{{2, 2}, {5, 2}}));
    EXPECT_EQ(cuts[1].depth, 1);
    const Outcome<Boundary> boundary = tree->boundary(view, {1, 1});
    EXPECT_EQ(boundary->curves, (std::vector<Polyline>{{{2, 0}, {2, 6}}, {{2, 2}, {5, 2}}}));
    EXPECT_EQ(totalArea(boundary->positiveArea), 12);
    EXPECT_EQ(totalArea(boundary->undecidedArea), 12);
}

} // namespace
} // namespace separatrix::test
