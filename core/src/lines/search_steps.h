#pragma once

// The lines that each kind of search tries, with their ratings.

#include "lines/decision_function.h"

#include <separatrix/search.h>

namespace separatrix {

/// The step that keeps the orientation of `line`, for which `counts` were taken.
SearchStep stepOf(const Dataset::Details& data, const Line& line, double parameter,
                  const ErrorCounts& counts);
/// A slope or turn search with a valid range. It ends one step after the last line within `allowed`, or with
/// none allowed, after the first run of separating lines.
std::vector<SearchStep> sweepSteps(const Dataset::Details& data, const SearchPlan& plan, std::size_t allowed,
                                   const std::stop_token& stop);
std::vector<SearchStep> slopeInterceptSteps(const Dataset::Details& data, const SearchPlan& plan,
                                            const std::stop_token& stop);
/// The perceptron's first line, and its line after each correction. A touching point gets a correction too.
std::vector<Line> perceptronLines(const Dataset::Details& data, const std::stop_token& stop);
std::vector<SearchStep> perceptronSteps(const Dataset::Details& data, const std::stop_token& stop);

} // namespace separatrix
