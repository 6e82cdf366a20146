#include "document/units.h"

namespace separatrix::app {

Parameters carriedOver(const Parameters& parameters, const Dataset& from, const Dataset& to) {
    Parameters carried = parameters;
    if (from.points().empty() || to.points().empty())
        return carried;
    for (const auto& [key, value] : parameters.chosen()) {
        const auto& [method, name] = key;
        const Parameter& parameter = *std::ranges::find(infoOf(method).parameters, name, &Parameter::name);
        const double scaled = value * (parameter.defaultFor(to) / parameter.defaultFor(from));
        if (!parameter.whole && parameter.allows(scaled))
            carried.set(method, name, scaled);
    }
    return carried;
}

} // namespace separatrix::app
