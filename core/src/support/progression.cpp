#include "support/progression.h"

#include <separatrix/frame.h>

#include <algorithm>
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

std::size_t sizeOf(const Range& range) {
    if (!std::isfinite(range.step))
        return 0;
    // The end counts as reached where only rounding falls short of it.
    const double slack = touchTolerance(std::abs(range.start) + std::abs(range.end)) / std::abs(range.step);
    const double steps = std::floor((range.end - range.start) / range.step + std::min(slack, 0.5));
    return steps >= 0 && steps <= maxSearchSteps ? static_cast<std::size_t>(steps) + 1 : 0;
}

std::vector<double> valuesOf(const Range& range, std::size_t begin, std::size_t end) {
    const Progression progression(range.start, range.step);
    std::vector<double> values(end - begin);
    for (std::size_t i = begin; i < end; ++i)
        values[i - begin] = progression[static_cast<double>(i)];
    return values;
}

double roundestIn(Extent extent) {
    if (extent.empty())
        return extent.middle();
    for (const double share : {1.0, 0.25})
        if (const double value = snapTo(extent.middle(), roundNumberBelow(extent.size() * share));
            std::abs(value - extent.middle()) < 0.4 * extent.size())
            return value;
    return extent.middle();
}

} // namespace separatrix
