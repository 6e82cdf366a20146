#pragma once

// Error counts for whole families of lines. Each equals what DecisionFunction gives line by line.

#include "lines/decision_function.h"

#include <separatrix/weight_space.h>

#include <stop_token>

namespace separatrix {

/// A count for each of some unrelated lines, point by point.
std::vector<ErrorCounts> countErrors(const Dataset::Details& data, std::span<const Line> lines,
                                     const std::stop_token& stop);

/// Lines through one point, turning one way.
struct Pencil {
    Point pivot;
    std::span<const Line> lines;
    /// Lines this many places apart, or fewer, are less than half a turn apart.
    std::size_t safeSpan = std::numeric_limits<std::size_t>::max();
};

/// A count for each line, in O(points × log lines).
std::vector<ErrorCounts> countErrors(const Dataset::Details& data, const Pencil& pencil,
                                     const std::stop_token& stop);

/// A count for each space.lineAt({slope, intercept}), all slopes for each intercept. Slopes are monotonic and
/// intercepts evenly spaced. The points are visited once for each slope or a few times for each intercept.
std::vector<ErrorCounts> countErrors(const Dataset::Details& data, const WeightSpace& space,
                                     std::span<const double> slopes, std::span<const double> intercepts,
                                     const std::stop_token& stop);

} // namespace separatrix
