#pragma once

// The unit of work here is one term of a vectorised sum of distances, whatever the width of the vector.

#include "support/budget.h"

namespace separatrix {

/// What each step costs in that unit: rounded ratios of their times, on a processor with AVX-512.
namespace cost {
inline constexpr Work tangent = 2;     ///< a site's distance, gradient and curvature
inline constexpr Work siftedSite = 4;  ///< telling a far site from a near one, and copying it
inline constexpr Work farSite = 12;    ///< a site's 45 moments
inline constexpr Work scalarTerm = 20; ///< a term of the compensated scalar sum
inline constexpr Work cluster = 100;   ///< opening a cluster, or the tangents of its two monopoles
inline constexpr Work patch = 2000;    ///< shifting and bounding a local expansion
} // namespace cost

} // namespace separatrix
