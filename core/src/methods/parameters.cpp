#include <separatrix/method.h>

#include <algorithm>

namespace separatrix {

bool Parameter::allows(double value) const {
    return value >= least && value <= most && (!whole || value == std::floor(value));
}

void Parameters::set(Method method, std::string_view name, double value) {
    const std::vector<Parameter>& known = infoOf(method).parameters;
    const auto parameter = std::ranges::find(known, name, &Parameter::name);
    if (parameter == known.end() || !parameter->allows(value))
        throw std::invalid_argument("separatrix: the method has no such parameter, or it is out of range");
    chosen_[{method, std::string(name)}] = value;
}

void Parameters::reset(Method method, std::string_view name) {
    chosen_.erase({method, std::string(name)});
}

std::vector<double> Parameters::argumentsOf(Method method, const Dataset& data) const {
    std::vector<double> arguments;
    for (const Parameter& parameter : infoOf(method).parameters) {
        const auto found = chosen_.find({method, std::string(parameter.name)});
        arguments.push_back(found == chosen_.end() ? parameter.defaultFor(data) : found->second);
    }
    return arguments;
}

} // namespace separatrix
