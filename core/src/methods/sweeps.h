#pragma once

// What the entries of methods with parameters share.

#include <separatrix/method.h>

namespace separatrix {

/// The numbers 1, 2 and 5 × 10ⁿ from about `least` to about `most`.
std::vector<double> roundNumbersBetween(double least, double most);
/// The price `c` of an error, beside the size of the weights.
Parameter penaltyParameter();

} // namespace separatrix
