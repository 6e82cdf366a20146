#include "methods/sweeps.h"

#include <separatrix/frame.h>

namespace separatrix {

std::vector<double> roundNumbersBetween(double least, double most) {
    std::vector<double> numbers{roundNumberBelow(least)};
    while (numbers.back() < most)
        numbers.push_back(roundNumberAbove(numbers.back() * 1.5));
    return numbers;
}

Parameter penaltyParameter() {
    return {.name = "c",
            .least = 1e-9,
            .most = 1e9,
            .defaultFor = [](const Dataset&) { return 1.0; },
            .sweepFor = [](const Dataset&) { return roundNumbersBetween(1e-3, 1e3); }};
}

} // namespace separatrix
