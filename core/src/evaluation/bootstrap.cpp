#include "evaluation/splits.h"
#include "geometry/dataset_details.h"
#include "support/parallel.h"

#include <separatrix/evaluation.h>

namespace separatrix {
namespace {

/// Each class drawn from itself with replacement. The draws go by index, so a moved point stays in the same
/// samples and the picture follows a drag smoothly.
Dataset bootstrapSample(const Dataset& data, std::uint64_t seed) {
    Random random(seed);
    std::vector<LabelledPoint> sample;
    sample.reserve(data.points().size());
    for (const Label label : bothLabels) {
        const std::vector<std::size_t> members = membersOf(data.points(), label);
        for (std::size_t draw = 0; draw < members.size(); ++draw)
            sample.push_back(data.points()[members[random.below(members.size())]]);
    }
    return Dataset(sample, data.metric());
}

} // namespace

Outcome<std::vector<Boundary>> resampledBoundaries(const Study& study, Method method, std::size_t count,
                                                   std::uint64_t seed, const Rect& rect, Point tolerance,
                                                   const std::stop_token& stop) {
    std::vector<Outcome<Boundary>> traced(count);
    forEachIndex(count, [&](std::size_t i) {
        Study other = study.on(bootstrapSample(study.data(), seed * count + i));
        const Outcome<Classifier>& classifier = other.classifier(method, stop);
        traced[i] = classifier ? classifier->boundary(rect, tolerance, stop) : classifier.why();
    });
    std::vector<Boundary> boundaries;
    for (const Outcome<Boundary>& boundary : traced)
        if (boundary)
            boundaries.push_back(*boundary);
    if (boundaries.empty() && count > 0)
        return traced.front().why();
    return boundaries;
}

} // namespace separatrix
