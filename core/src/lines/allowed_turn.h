#pragma once

// The defaults of a turn search that allows some errors.

#include "geometry/dataset_details.h"

#include <separatrix/search.h>

namespace separatrix {

/// A round point that many allowed lines pass through; nothing if none was found.
std::optional<Point> allowedPivot(const Dataset& data, double stretch, std::size_t allowed,
                                  const std::stop_token& stop);
/// A turn about the plan's pivot that meets 8 to 20 allowed lines, with others before and after them; nothing
/// if no line through it is allowed.
std::optional<Range> allowedTurn(const Dataset::Details& data, const SearchPlan& plan, std::size_t allowed);

} // namespace separatrix
