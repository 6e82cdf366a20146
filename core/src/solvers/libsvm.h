#pragma once

#include <separatrix/geometry.h>

#include <stop_token>

namespace separatrix {

/// The score is Σ weight·kernel + intercept.
struct DualSolution {
    std::vector<double> weights; ///< for each point, its multiplier times its label
    double intercept = 0;
};

/// LIBSVM's soft margin with the kernel e^(−d²), where d is an offset times `scale`. The first point is
/// positive, and some other is negative.
DualSolution solveKernelDual(std::span<const LabelledPoint> points, Point scale, double c,
                             const std::stop_token& stop);

} // namespace separatrix
