#include "oracle.h"

#include <separatrix/samples.h>
#include <separatrix/study.h>
#include <separatrix/two_stage.h>

namespace separatrix::test {
namespace {

TwoStage stagesOf(Study& study) {
    const Outcome<RatedLine>& rated = study.line(Method::Approximation);
    return {*study.meanDistance(), study.frame(), rated ? std::optional(rated->line) : std::nullopt};
}

TEST(TwoStage, RoutesOfTheTenBugs) {
    Study study{Dataset(tenBugs())};
    const TwoStage stages = stagesOf(study);
    const auto decisionAt = [&](Point p) {
        return std::pair(stages.decide(p).verdict, stages.decide(p).route);
    };
    EXPECT_EQ(decisionAt({30, 30}), std::pair(Verdict::Positive, Route::LineAndTableAgree));
    EXPECT_EQ(decisionAt({10, 60}), std::pair(Verdict::Negative, Route::LineAndTableAgree));
    EXPECT_EQ(decisionAt({8, 30.9}), std::pair(Verdict::Negative, Route::BetweenLineAndBoundary));
    EXPECT_EQ(decisionAt({30, 51.2}), std::pair(Verdict::Positive, Route::BetweenLineAndBoundary));
    EXPECT_EQ(decisionAt({20, 42.5757}), std::pair(Verdict::Positive, Route::NearBoundary));
    EXPECT_EQ(decisionAt({60, 0}), std::pair(Verdict::Positive, Route::OutsideTable));
    const Line line = study.line(Method::Approximation)->line;
    EXPECT_EQ(classify(study.data(), line, {8, 30.9}), Verdict::Positive);
    EXPECT_EQ(classify(study.data(), line, {30, 51.2}), Verdict::Negative);
}

TEST(TwoStage, UsesTheTableAloneWhereThereIsNoLine) {
    Study study{Dataset(xorCorners())};
    EXPECT_EQ(stagesOf(study).decide(Point{2, 2}).route, Route::TableAlone);
    EXPECT_EQ(stagesOf(study).decide(Point{0, 2}).verdict, Verdict::Tie);
}

TEST(TwoStage, RefinesEverythingForIdenticalClasses) {
    Study study(Dataset(classesOf({{1, 1}}, {{1, 1}})), {0, 2, 0, 2});
    EXPECT_EQ(stagesOf(study).decide(Point{0.5, 1}).route, Route::NearBoundary);
    EXPECT_EQ(totalArea(stagesOf(study).refinedArea()), 4);
}

TEST(TwoStage, RefinedAreaIsWhereStageTwoDecides) {
    for (const Points& points : {tenBugs(), cloudOf(Cloud::TwoClouds, 600)}) {
        Study study{Dataset(points)};
        const TwoStage stages = stagesOf(study);
        const std::vector<Polygon> pieces = stages.refinedArea();
        EXPECT_LT(totalArea(pieces), 0.1 * study.frame().width() * study.frame().height());
        Dice dice(51);
        std::vector<Point> queries = dice.manyIn(study.frame(), 300);
        for (const Point vertex : study.boundary()->curves.front())
            for (const double offset : {1e-5, 1e-3})
                queries.push_back(vertex + (study.frame().centre() - vertex) * 1e-6 +
                                  dice.gaussian() * offset);
        std::erase_if(queries, [&study](Point query) { return !study.frame().contains(query); });
        const std::vector<Decision> decisions = stages.decide(queries);
        const std::vector<Verdict> expected = plainVerdicts(study.data(), queries);
        for (std::size_t i = 0; i < queries.size(); ++i) {
            ASSERT_EQ(decisions[i].verdict, expected[i]) << queries[i];
            ASSERT_EQ(countEnclosing(pieces, queries[i]), isFast(decisions[i].route) ? 0 : 1) << queries[i];
        }
    }
}

} // namespace
} // namespace separatrix::test
