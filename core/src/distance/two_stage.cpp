#include "contour/outlines.h"
#include "distance/rule_details.h"
#include "lines/decision_function.h"
#include "support/parallel.h"

#include <separatrix/boundary.h>
#include <separatrix/two_stage.h>

namespace separatrix {

struct TwoStage::Stages {
    MeanDistance rule;
    std::shared_ptr<const Table> table;
    std::optional<Line> line;
    std::optional<DecisionFunction> decision;

    /// Stage 1. The verdict stands only where the route is fast.
    Decision lookUp(Point query) const {
        if (!table->rect().contains(query))
            return {Verdict::Tie, Route::OutsideTable};
        const Verdict verdict = table->verdictAt(query);
        if (verdict == Verdict::Tie)
            return {verdict, Route::NearBoundary};
        if (!decision)
            return {verdict, Route::TableAlone};
        return {verdict, decision->sideOf(query) == verdict ? Route::LineAndTableAgree
                                                            : Route::BetweenLineAndBoundary};
    }

    std::vector<Decision> lookUp(std::span<const Point> queries, const std::stop_token& stop) const {
        std::vector<Decision> decisions(queries.size());
        forEachBlock(queries.size(), lookUpBlock, [&](std::size_t begin, std::size_t end) {
            throwIfStopped(stop);
            for (std::size_t i = begin; i < end; ++i)
                decisions[i] = lookUp(queries[i]);
        });
        return decisions;
    }
};

namespace {

std::vector<Point> leftToStageTwo(std::span<const Point> queries, std::span<const Decision> decisions) {
    std::vector<Point> refined;
    for (std::size_t i = 0; i < queries.size(); ++i)
        if (!isFast(decisions[i].route))
            refined.push_back(queries[i]);
    return refined;
}

void enterStageTwo(std::span<const Verdict> verdicts, std::span<Decision> decisions) {
    auto next = verdicts.begin();
    for (Decision& decision : decisions)
        if (!isFast(decision.route))
            decision.verdict = *next++;
}

} // namespace

TwoStage::TwoStage(const MeanDistance& rule, const Rect& frame, std::optional<Line> line,
                   const std::stop_token& stop) {
    checkView(frame, exportTolerance(frame));
    Stages stages{rule, rule.details().frameTable(frame, stop), line};
    if (line)
        stages.decision.emplace(rule.data().details(), *line);
    stages_ = std::make_shared<const Stages>(std::move(stages));
}

Decision TwoStage::decide(Point query) const {
    Decision decision = stages_->lookUp(query);
    if (!isFast(decision.route))
        decision.verdict = stages_->rule.at(query).verdict;
    return decision;
}

std::vector<Decision> TwoStage::decide(std::span<const Point> queries, const std::stop_token& stop) const {
    std::vector<Decision> decisions = stages_->lookUp(queries, stop);
    enterStageTwo(stages_->rule.classify(leftToStageTwo(queries, decisions), stop), decisions);
    return decisions;
}

Outcome<std::vector<Decision>> TwoStage::decideWithinBudget(std::span<const Point> queries,
                                                            const std::stop_token& stop) const {
    std::vector<Decision> decisions = stages_->lookUp(queries, stop);
    const auto verdicts = stages_->rule.classifyWithinBudget(leftToStageTwo(queries, decisions), stop);
    if (!verdicts)
        return verdicts.why();
    enterStageTwo(*verdicts, decisions);
    return decisions;
}

std::vector<Polygon> TwoStage::refinedArea() const {
    std::vector<Polygon> pieces;
    const auto add = [&pieces](Polygon piece) {
        if (!piece.empty())
            pieces.push_back(std::move(piece));
    };
    const std::optional<Line>& line = stages_->line;
    for (const Cell* cell : stages_->table->leaves()) {
        CellParts parts = partsOf(*cell);
        if (line) {
            add(clipPolygon(parts.sure[Label::Positive], line->flipped()));
            add(clipPolygon(parts.sure[Label::Negative], *line));
        }
        add(std::move(parts.unsure));
    }
    return pieces;
}

} // namespace separatrix
