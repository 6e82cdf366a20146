#pragma once

#include "geometry/dataset_details.h"

#include <separatrix/region.h>

namespace separatrix {

/// Gap::steps for the lines through `pivot`; absent unless one of them separates the classes.
Outcome<Cone> stepsAbout(const Dataset::Details& data, Point pivot);
/// The separating lines through `pivot`, as angles on a plot where `stretch` of y is as long as 1 of x.
Outcome<Fan> fanAbout(const Dataset::Details& data, Point pivot, double stretch);

} // namespace separatrix
