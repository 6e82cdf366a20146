// The line down the middle of the widest empty corridor between the classes' hulls.

#include "lines/decision_function.h"
#include "methods/linear_classifier.h"

#include <separatrix/lines.h>
#include <separatrix/study.h>

namespace separatrix {
namespace {

class MaxMarginClassifier : public LinearClassifier {
public:
    MaxMarginClassifier(const Dataset& data, const MaxMargin& widest)
        : LinearClassifier(data, widest.line), widest_(widest) {}

    Evidence evidence(const Rect& rect, Point, const std::stop_token&) const override {
        Evidence evidence = corridorBetween(widest_.positiveEdge, widest_.negativeEdge, rect);
        evidence.supportVectors = widest_.support;
        return evidence;
    }

private:
    MaxMargin widest_;
};

} // namespace

Outcome<MaxMargin> maxMargin(const Dataset& data) {
    const Dataset::Details& details = data.details();
    if (const auto reason = details.inseparable())
        return *reason;
    const Corridor corridor =
        widestCorridor(data.hull(Label::Positive), data.hull(Label::Negative), details.units());
    const Point middle = midpoint(corridor.onPositive - details.centre, corridor.onNegative - details.centre);
    MaxMargin result{details.lineWithValue(corridor.normal, -dot(corridor.normal, middle)),
                     corridor.width / 2, lineWithNormal(corridor.normal, corridor.onPositive),
                     lineWithNormal(corridor.normal, corridor.onNegative)};
    for (const Label label : bothLabels) {
        const DecisionFunction edge(details,
                                    label == Label::Positive ? result.positiveEdge : result.negativeEdge);
        for (const Point vertex : data.hull(label))
            if (edge.sideOf(vertex) == Verdict::Tie)
                result.support.push_back(vertex);
    }
    return result;
}

MethodInfo maxMarginEntry() {
    const auto fit = [](Study& study, std::span<const double>, const std::stop_token&) {
        return maxMargin(study.data()).then<Classifier>([&](const MaxMargin& widest) {
            return std::make_shared<MaxMarginClassifier>(study.data(), widest);
        });
    };
    return {.id = Method::MaxMargin, .name = "max-margin", .fit = fit, .measuresDistance = true};
}

} // namespace separatrix
