#include "document/presentation.h"

namespace separatrix::app {

std::optional<Method> Presentation::featured() const {
    if (shows(chosen))
        return chosen;
    const std::vector<Method> methods = methodsIn(layers);
    return methods.empty() ? std::nullopt : std::optional(methods.back());
}

Presentation preparedPart(Presentation presentation) {
    presentation.view.reset();
    presentation.step.reset();
    presentation.stopAtGreen = true;
    return presentation;
}

} // namespace separatrix::app
