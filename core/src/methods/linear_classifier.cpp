#include "methods/linear_classifier.h"

#include "lines/decision_function.h"
#include "methods/fitting.h"
#include "support/parallel.h"

namespace separatrix {
namespace {

std::vector<Polyline> partInside(const Line& line, const Rect& rect) {
    const std::optional<Segment> part = clip(line, rect);
    if (!part || part->from == part->to)
        return {};
    return {{part->from, part->to}};
}

} // namespace

std::vector<Verdict> LinearClassifier::classify(std::span<const Point> queries,
                                                const std::stop_token& stop) const {
    throwIfStopped(stop);
    const DecisionFunction decision(data_.details(), line_);
    std::vector<Verdict> verdicts(queries.size());
    std::ranges::transform(queries, verdicts.begin(), [&decision](Point query) {
        return isFinitePoint(query) ? decision.sideOf(query) : Verdict::Tie;
    });
    return verdicts;
}

Outcome<Boundary> LinearClassifier::boundary(const Rect& rect, Point /*tolerance*/,
                                             const std::stop_token& stop) const {
    throwIfStopped(stop);
    Boundary boundary{rect, partInside(line_, rect)};
    if (Polygon side = positiveSide(line_, rect); !side.empty())
        boundary.positiveArea.push_back(std::move(side));
    return boundary;
}

Explanation LinearClassifier::explain(Point query) const {
    const DecisionFunction decision(data_.details(), line_);
    return {decision.sideOf(query), decision.valueAt(query)};
}

Evidence LinearClassifier::corridorBetween(const Line& positiveEdge, const Line& negativeEdge,
                                           const Rect& rect) {
    Evidence evidence{partInside(positiveEdge, rect)};
    std::ranges::move(partInside(negativeEdge, rect), std::back_inserter(evidence.margins));
    if (Polygon strip = clipPolygon(positiveSide(negativeEdge, rect), positiveEdge.flipped()); !strip.empty())
        evidence.corridor.push_back(std::move(strip));
    return evidence;
}

Outcome<Classifier> classifierOf(const Dataset& data, const Outcome<Line>& line) {
    if (!line)
        return line.why();
    return std::make_shared<LinearClassifier>(data, *line);
}

} // namespace separatrix
