#include "distance/rule_details.h"
#include "lines/gauge.h"
#include "support/parallel.h"

#include <separatrix/two_stage.h>

namespace separatrix {

struct TwoStage::Stages {
    MeanDistance rule;
    std::shared_ptr<const Table> table;
    std::optional<Line> line;
    std::optional<Gauge> gauge;

    /// Stage 1. The verdict stands only where the route is fast.
    Decision lookUp(Point query) const {
        if (!table->rect().contains(query))
            return {Verdict::Tie, Route::OutsideTable};
        const Verdict verdict = table->verdictAt(query);
        if (verdict == Verdict::Tie)
            return {verdict, Route::NearBoundary};
        if (!gauge)
            return {verdict, Route::TableAlone};
        return {verdict,
                gauge->sideOf(query) == verdict ? Route::LineAndTableAgree : Route::BetweenLineAndBoundary};
    }
};

namespace {

/// The line beyond which `slab` is sure of `label`, with that side positive.
Line sureSide(const Slab& slab, Label label) {
    Line line = lineWithNormal(slab.gradient * signOf(label), slab.centre);
    line.w2 += signOf(label) * slab.middle - slab.halfThickness - slab.tieGuard;
    return line;
}

} // namespace

TwoStage::TwoStage(const MeanDistance& rule, const Rect& frame, std::optional<Line> line,
                   const std::stop_token& stop) {
    checkTableRect(frame);
    Stages stages{rule, rule.details().frameTable(frame, stop), line};
    if (line)
        stages.gauge.emplace(rule.data().details(), *line);
    stages_ = std::make_shared<const Stages>(std::move(stages));
}

Decision TwoStage::decide(Point query) const {
    Decision decision = stages_->lookUp(query);
    if (!isFast(decision.route))
        decision.verdict = stages_->rule.at(query).verdict;
    return decision;
}

std::vector<Decision> TwoStage::decide(std::span<const Point> queries, const std::stop_token& stop) const {
    std::vector<Decision> decisions(queries.size());
    forEachBlock(queries.size(), 1 << 14, [&](std::size_t begin, std::size_t end) {
        throwIfStopped(stop);
        for (std::size_t i = begin; i < end; ++i)
            decisions[i] = stages_->lookUp(queries[i]);
    });
    std::vector<Point> refined;
    for (std::size_t i = 0; i < queries.size(); ++i)
        if (!isFast(decisions[i].route))
            refined.push_back(queries[i]);
    const std::vector<Verdict> verdicts = stages_->rule.classify(refined, stop);
    auto next = verdicts.begin();
    for (Decision& decision : decisions)
        if (!isFast(decision.route))
            decision.verdict = *next++;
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
        const Polygon outline = outlineOf(cell->box);
        Polygon unsure = cell->verdict == Verdict::Tie ? outline : Polygon{};
        for (const Label label : bothLabels) {
            Polygon sure = cell->verdict == verdictFor(label) ? outline : Polygon{};
            if (!unsure.empty() && std::isfinite(cell->slab.halfThickness)) {
                const Line edge = sureSide(cell->slab, label);
                sure = clipPolygon(unsure, edge);
                unsure = clipPolygon(unsure, edge.flipped());
            }
            if (line)
                add(clipPolygon(sure, label == Label::Positive ? line->flipped() : *line));
        }
        add(std::move(unsure));
    }
    return pieces;
}

} // namespace separatrix
