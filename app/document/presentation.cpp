#include "document/presentation.h"

namespace separatrix::app {

std::optional<Method> Presentation::featured() const {
    if (shows(chosen))
        return chosen;
    const std::vector<Method> methods = methodsIn(layers);
    return methods.empty() ? std::nullopt : std::optional(methods.back());
}

std::optional<std::size_t> Presentation::sweptParameter() const {
    const std::size_t count = infoOf(chosen).parameters.size();
    return count == 0 ? std::nullopt : std::optional(std::min(swept, count - 1));
}

Presentation preparedPart(Presentation presentation) {
    presentation.view.reset();
    presentation.withOrigin = false;
    presentation.step.reset();
    presentation.stopAtGreen = true;
    return presentation;
}

} // namespace separatrix::app
