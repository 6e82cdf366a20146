#pragma once

#include "geometry/dataset_details.h"
#include "simd/site_store.h"

namespace separatrix {

/// Whether a tenth of them or more seem to repeat another.
bool repeatsOften(const Positions& positions);

/// One site for each position, with the sum of the weights there. Those that cancel exactly are left out.
SiteStore netSitesOf(const PerClass<Positions>& classes);

} // namespace separatrix
