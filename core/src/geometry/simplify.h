#pragma once

#include <separatrix/geometry.h>

namespace separatrix {

/// The ends of `curve` and as few of its other vertices as keep it within `tolerance`, given for each axis.
Polyline simplified(const Polyline& curve, Point tolerance);

} // namespace separatrix
