#include "window/slider_stops.h"

#include <separatrix/frame.h>

#include <algorithm>

namespace separatrix::app {

SliderStops::SliderStops(const Parameter& parameter, const Dataset& data) {
    // A stop for every two pixels or so.
    constexpr int steps = 120;
    const std::vector<double> sweep = parameter.sweepFor(data);
    values_.clear();
    for (int step = 0; step <= steps; ++step) {
        const double share = static_cast<double>(step) / steps;
        const double value = parameter.scale == Parameter::Scale::Linear
                                 ? std::lerp(sweep.front(), sweep.back(), share)
                                 : sweep.front() * std::pow(sweep.back() / sweep.front(), share);
        const double rounded = snapTo(value, parameter.whole ? 1 : roundNumberBelow(value / 10));
        if (parameter.allows(rounded) && (values_.empty() || rounded > values_.back()))
            values_.push_back(rounded);
    }
    if (values_.empty())
        values_.push_back(parameter.least);
}

int SliderStops::nearest(double value) const {
    const auto distance = [value](double stop) { return std::abs(stop - value); };
    return static_cast<int>(std::ranges::min_element(values_, {}, distance) - values_.begin());
}

} // namespace separatrix::app
