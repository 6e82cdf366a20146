#include "support/progression.h"

#include <cmath>

namespace separatrix {

// Whole numbers add exactly, and one division by a power of ten rounds as reading the decimal would.
Progression::Progression(double start, double step) : start_(start), step_(step) {
    constexpr int exactPowersOfTen = 22;
    double power = 1;
    for (int digits = 0; digits <= exactPowersOfTen; ++digits, power *= 10) {
        const double wholeStart = std::round(start * power);
        const double wholeStep = std::round(step * power);
        if (wholeStart / power == start && wholeStep / power == step) {
            start_ = wholeStart;
            step_ = wholeStep;
            divisor_ = power;
            return;
        }
    }
}

} // namespace separatrix
