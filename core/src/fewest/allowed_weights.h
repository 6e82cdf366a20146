#pragma once

#include <separatrix/weight_space.h>

namespace separatrix {

/// The slopes and intercepts of the lines with at most `allowed` errors that have the classes on the same
/// sides as a best line, less the steepest. Nothing where there are none, or they are not known.
std::optional<Rect> allowedWindow(const Dataset& data, const WeightSpace& space, std::size_t allowed,
                                  const std::stop_token& stop);

} // namespace separatrix
