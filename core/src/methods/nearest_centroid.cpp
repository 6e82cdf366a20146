// The class whose centroid is nearer: the bisector of the segment between the two.

#include "geometry/dataset_details.h"
#include "methods/linear_classifier.h"

#include <separatrix/lines.h>
#include <separatrix/study.h>

namespace separatrix {
namespace {

class CentroidClassifier : public LinearClassifier {
public:
    using LinearClassifier::LinearClassifier;

    Evidence evidence(const Rect&, Point, const std::stop_token&) const override {
        Evidence evidence;
        for (const Label label : bothLabels)
            evidence.centres.push_back({data().centroid(label), label});
        return evidence;
    }
};

} // namespace

Outcome<Line> nearestCentroid(const Dataset& data) {
    const Dataset::Details& details = data.details();
    if (const auto reason = details.noCentroidStep())
        return *reason;
    // Rounding on an axis of large numbers could outweigh a true difference on the other.
    Point step = details.centroidStep();
    for (const auto axis : {&Point::x, &Point::y})
        if (std::abs(step.*axis) <= details.tolerance.*axis / 2)
            step.*axis = 0;
    const Point normal = divided(divided(step, details.units()), details.units());
    return details.lineWithValue(normal,
                                 -dot(normal, midpoint(details.means.positive(), details.means.negative())));
}

MethodInfo nearestCentroidEntry() {
    const auto fit = [](Study& study, std::span<const double>, const std::stop_token&) {
        return nearestCentroid(study.data()).then<Classifier>([&](const Line& line) {
            return std::make_shared<CentroidClassifier>(study.data(), line);
        });
    };
    return {.id = Method::NearestCentroid, .name = "nearest-centroid", .fit = fit, .measuresDistance = true};
}

} // namespace separatrix
