#pragma once

#include "formats/tables/survey.h"

#include <set>

namespace separatrix::app {

/// Each pair of columns that are x and y if the columns `here` are laid out like the points: with or without
/// their class, and what was set aside. Only those in `numeric`, which is sorted, can be axes.
std::set<std::pair<std::size_t, std::size_t>> axesAsIn(const ColumnLayout& layout, const Survey& survey,
                                                       std::span<const std::size_t> here,
                                                       std::span<const std::size_t> numeric);

} // namespace separatrix::app
