#pragma once

#include <separatrix/method.h>

namespace separatrix::app {

/// The values at which a parameter's slider stops: round numbers, evenly spread over its sweep.
class SliderStops {
public:
    SliderStops() = default;
    SliderStops(const Parameter& parameter, const Dataset& data);

    int last() const { return static_cast<int>(values_.size()) - 1; }
    double at(int position) const { return values_.at(position); }
    int nearest(double value) const;

private:
    std::vector<double> values_{1};
};

} // namespace separatrix::app
