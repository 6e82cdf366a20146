#pragma once

#include <separatrix/method.h>

namespace separatrix::app {

/// Each chosen value keeps its ratio to its default. One in the data's units, such as gamma, would otherwise
/// mean something else once the axes are standardised or exchanged for other columns.
Parameters carriedOver(const Parameters& parameters, const Dataset& from, const Dataset& to);

} // namespace separatrix::app
