// The line at which the perceptron's search stops: with no errors, or at its limit of corrections.

#include "lines/search_steps.h"
#include "methods/linear_classifier.h"

#include <separatrix/study.h>

namespace separatrix {

MethodInfo perceptronEntry() {
    const auto fit = [](Study& study, std::span<const double>, const std::stop_token& stop) {
        return classifierOf(study.data(), perceptronLines(study.data().details(), stop).back());
    };
    return {.id = Method::Perceptron, .name = "perceptron", .fit = fit};
}

} // namespace separatrix
