#pragma once

#include <separatrix/geometry.h>

#include <span>
#include <stop_token>

namespace separatrix {

/// The score is Σ weight·kernel + intercept.
struct DualSolution {
    std::vector<double> weights; ///< for each point, its multiplier times its label
    std::vector<double> sums;    ///< for each point, its score less the intercept
    double intercept = 0;
};

/// How far a margin may be from what its multiplier demands. It is scikit-learn's default.
inline constexpr double dualTolerance = 1e-3;

/// The soft margin with the kernel e^(−d²), where d is an offset times `scale`. `points` are sorted by x, and
/// have both classes.
DualSolution solveKernelDual(std::span<const LabelledPoint> points, Point scale, double c,
                             const std::stop_token& stop);

} // namespace separatrix
