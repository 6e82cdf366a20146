#pragma once

#include "solvers/principal_frame.h"

#include <stop_token>

namespace separatrix {

/// The line in `frame` that minimises ½‖w‖² + c·Σ max(0, 1 − M); nothing if w is 0. Where a range of
/// intercepts is equally good, it has the middle one.
std::optional<Line> minimiseHinge(const PrincipalFrame& frame, double c, const std::stop_token& stop);

} // namespace separatrix
