#include "document/presentation.h"

#include "document/method_styles.h"

namespace separatrix::app {

std::optional<Method> Presentation::featured() const {
    if (shows(chosen))
        return chosen;
    const std::vector<Method> methods = methodsIn(layers);
    return methods.empty() ? std::nullopt : std::optional(methods.back());
}

void Presentation::choose(Method method) {
    if (!shows(method)) {
        layers.erase(chosen);
        // The story's pictures would pass for an explanation of the new method.
        for (const Overlay overlay : {Overlay::Search, Overlay::Region, Overlay::ErrorBands, Overlay::Fan,
                                      Overlay::Grid, Overlay::RefinedArea, Overlay::Inset})
            layers.erase(overlay);
        std::erase_if(layers, [&](LayerId layer) {
            const Method* other = std::get_if<Method>(&layer);
            return other && *other != Method::MeanDistance &&
                   styleOf(*other).group == MethodStyle::Group::Story;
        });
    }
    layers.insert({method, Overlay::ClassColours});
    setChosen(method);
}

void Presentation::setChosen(Method method) {
    chosen = method;
    // The last parameter is the one that bends the boundary.
    swept = std::max<std::size_t>(infoOf(method).parameters.size(), 1) - 1;
}

void Presentation::show(LayerId layer, bool on) {
    if (on) {
        layers.insert(layer);
    } else if (layers.erase(layer) > 0 && layer == LayerId(chosen) && chosen != Method::MeanDistance) {
        chosen = featured().value_or(Method::MeanDistance);
    }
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
