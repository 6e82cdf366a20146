#pragma once

// The loops over all the points in one step of the kernel SVM. Each is the same on every processor.

#include <separatrix/geometry.h>

#include <span>

namespace separatrix {

/// The arrays' sizes are multiples of this, which is the most lanes of any vector.
inline constexpr std::size_t smoPadding = 8;

/// The state of each multiplier.
struct DualState {
    std::span<double> gradient;
    std::span<const double> riseBar; ///< 0 where it may rise, else −∞
    std::span<const double> fallBar; ///< 0 where it may fall, else +∞
};

struct Violation {
    std::size_t steepest = 0; ///< of those that may rise, the first with the greatest gradient
    double highest = 0;       ///< that gradient
    double lowest = 0;        ///< the least gradient of those that may fall
};

/// Writes e^(−d²) for each position, where d is its offset from `centre` times `scale`, or 0 out of reach.
void fillKernelColumn(std::span<const double> xs, std::span<const double> ys, Point centre, Point scale,
                      std::span<double> column);

/// Takes `step` times the difference of two columns from the gradient.
Violation moveGradient(const DualState& state, double step, const double* rising, const double* falling);

/// Of the multipliers that may fall, the first that gains most with the steepest, whose column is given.
std::size_t bestPartner(const DualState& state, double highest, const double* column, double leastCurvature);

} // namespace separatrix
