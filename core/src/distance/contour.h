#pragma once

#include "distance/table.h"

namespace separatrix {

/// The curves where the table's scores change sign, with the positive side on the left. Each is closed or
/// runs from edge to edge of the table's rectangle.
std::vector<Polyline> contoursOf(const Table& table);

} // namespace separatrix
