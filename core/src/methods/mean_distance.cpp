// The class whose members are nearer on average, and the line that stands in for its boundary. The sums and
// the tracing are in distance/.

#include "methods/linear_classifier.h"

#include <separatrix/study.h>

namespace separatrix {
namespace {

class MeanDistanceClassifier : public Classifier {
public:
    explicit MeanDistanceClassifier(MeanDistance rule) : rule_(std::move(rule)) {}

    std::vector<Verdict> classify(std::span<const Point> queries,
                                  const std::stop_token& stop) const override {
        return rule_.classify(queries, stop);
    }
    Outcome<std::vector<Verdict>> classifyWithinBudget(std::span<const Point> queries,
                                                       const std::stop_token& stop) const override {
        return rule_.classifyWithinBudget(queries, stop);
    }
    Outcome<Boundary> boundary(const Rect& rect, Point tolerance,
                               const std::stop_token& stop) const override {
        return traceBoundary(rule_, rect, tolerance, stop);
    }
    Explanation explain(Point query) const override {
        const MeanDistances distances = rule_.at(query);
        return {.verdict = distances.verdict, .score = distances.score(), .distances = distances};
    }

private:
    MeanDistance rule_;
};

} // namespace

MethodInfo meanDistanceEntry() {
    const auto fit = [](Study& study, std::span<const double>,
                        const std::stop_token&) -> Outcome<Classifier> {
        return std::make_shared<MeanDistanceClassifier>(*study.meanDistance());
    };
    return {.id = Method::MeanDistance,
            .name = "mean-distance",
            .fit = fit,
            .bends = true,
            .measuresDistance = true};
}

MethodInfo approximationEntry() {
    const auto fit = [](Study& study, std::span<const double>, const std::stop_token& stop) {
        return study.boundary(stop).then<Classifier>([&](const Boundary& boundary) {
            return classifierOf(study.data(), approximatedLine(*study.meanDistance(), boundary));
        });
    };
    return {.id = Method::Approximation,
            .name = "approximation",
            .fit = fit,
            .measuresDistance = true,
            .usesFrame = true,
            .restsOn = Method::MeanDistance};
}

} // namespace separatrix
