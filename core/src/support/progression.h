#pragma once

#include "geometry/vectors.h"

#include <separatrix/search.h>

namespace separatrix {

/// The values start + i·step. Where both are short decimals, so is each value: 1.9, not 1.9000000000000001.
class Progression {
public:
    Progression(double start, double step);

    /// `index` is a whole number.
    double operator[](double index) const { return (start_ + index * step_) / divisor_; }

private:
    double start_;
    double step_;
    double divisor_ = 1;
};

/// How many values `range` has; 0 if none, or if they are more than maxSearchSteps steps apart.
std::size_t sizeOf(const Range& range);
/// Its values from place `begin` to just before `end`.
std::vector<double> valuesOf(const Range& range, std::size_t begin, std::size_t end);

/// The number with the fewest digits that is strictly inside `extent`; its middle if it is too narrow.
double roundestIn(Extent extent);

} // namespace separatrix
