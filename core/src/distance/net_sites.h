#pragma once

#include "geometry/dataset_details.h"
#include "simd/site_store.h"

namespace separatrix {

/// One site for each position, with the sum of the weights there. Those that cancel exactly are left out.
SiteStore netSitesOf(const PerClass<Positions>& classes);

} // namespace separatrix
