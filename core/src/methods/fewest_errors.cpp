// Of the lines with the fewest errors, the one with the widest margin. The search for it is in fewest/.

#include "methods/linear_classifier.h"

#include <separatrix/study.h>

namespace separatrix {

MethodInfo fewestErrorsEntry() {
    const auto fit = [](Study& study, std::span<const double>, const std::stop_token& stop) {
        return fewestErrors(study.data(), stop).then<Classifier>([&](const FewestErrors& fewest) {
            return classifierOf(study.data(), fewest.line);
        });
    };
    return {.id = Method::FewestErrors,
            .name = "fewest-errors",
            .fit = fit,
            .measuresDistance = true,
            .mayBeSlow = true};
}

} // namespace separatrix
