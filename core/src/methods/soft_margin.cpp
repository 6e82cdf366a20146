#include "methods/fitting.h"
#include "methods/linear_classifier.h"
#include "methods/sweeps.h"
#include "solvers/hinge.h"

#include <separatrix/study.h>

namespace separatrix {
namespace {

class SoftMarginLine final : public LinearClassifier {
public:
    SoftMarginLine(const Dataset& data, const Line& line, std::vector<Point> support)
        : LinearClassifier(data, line), support_(std::move(support)) {}

    Evidence evidence(const Rect& rect, Point /*tolerance*/, const std::stop_token& /*stop*/) const override {
        Evidence evidence = corridorBetween(lineAtValue(*line(), 1), lineAtValue(*line(), -1), rect);
        evidence.supportVectors = support_;
        return evidence;
    }

    Explanation explain(Point query) const override {
        Explanation why = LinearClassifier::explain(query);
        why.hasMargins = true;
        return why;
    }

private:
    std::vector<Point> support_;
};

} // namespace

Outcome<Classifier> fitSoftMargin(const Dataset& data, double c, const std::stop_token& stop) {
    checkPositiveParameter(c, "c");
    if (data.details().noCentroidStep())
        return data.incomplete().value_or(Absence::NoDirection);
    const PrincipalFrame frame(data.details());
    const std::optional<Line> line = minimiseHinge(frame, c, stop);
    if (!line || normalOf(*line) == Point{})
        return Absence::NoDirection;

    // Every point on or inside its margin. The slack is far above the solver's error, and far below a pixel.
    const double slack = 1e-8 * std::min(1.0, dot({std::abs(line->w0), std::abs(line->w1)}, frame.reach()));
    const WeightedColumns points = frame.points();
    std::vector<Point> support;
    for (std::size_t i = 0; i < points.x.size(); ++i)
        if (points.weight[i] * line->valueAt({points.x[i], points.y[i]}) <= 1 + slack + 4 * epsilon)
            support.push_back(data.points()[i].at);
    return std::make_shared<SoftMarginLine>(data, frame.inDataUnits(*line), std::move(support));
}

MethodInfo softMarginEntry() {
    const auto fit = [](Study& study, std::span<const double> arguments, const std::stop_token& stop) {
        return fitSoftMargin(study.data(), arguments[0], stop);
    };
    return {.id = Method::SoftMargin,
            .name = "soft-margin",
            .fit = fit,
            .parameters = {penaltyParameter()},
            .measuresDistance = true,
            .mayBeSlow = true};
}

} // namespace separatrix
