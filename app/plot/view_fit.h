#pragma once

#include "plot/axes.h"

namespace separatrix::app {

/// What the axes of a plot of `contents` must show.
AxesSpec axesFor(const Contents& contents);

} // namespace separatrix::app
