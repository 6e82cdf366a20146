#pragma once

#include "distance/site_store.h"
#include "geometry/dataset_details.h"

namespace separatrix {

/// One site for each position, with the sum of the weights there. Those that cancel exactly are left out.
SiteStore netSitesOf(const PerClass<Positions>& classes);

} // namespace separatrix
