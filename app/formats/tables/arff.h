#pragma once

#include "formats/tables/table.h"

namespace separatrix::app {

/// Weka's format, dense or sparse. Nothing unless `head` starts with its declarations.
std::optional<Table> arffTable(const Input& input, const TextBlock& head, const Progress& progress);

} // namespace separatrix::app
