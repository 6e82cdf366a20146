#pragma once

#include "geometry/dataset_details.h"

#include <separatrix/region.h>

namespace separatrix {

/// Gap::steps for the lines through `pivot`; absent unless one of them separates the classes.
Outcome<Cone> stepsAbout(const Dataset::Details& data, Point pivot);
/// The separating lines through `pivot`, as angles on a plot where `stretch` of y is as long as 1 of x.
Outcome<Fan> fanAbout(const Dataset::Details& data, Point pivot, double stretch);
/// The runs of lines through `pivot` whose errors and ties, on the better side, are at most `allowed`, by
/// rising angle on such a plot. It takes about one pass over the points.
std::vector<Fan> fansAbout(const Dataset::Details& data, Point pivot, double stretch, std::size_t allowed);

} // namespace separatrix
