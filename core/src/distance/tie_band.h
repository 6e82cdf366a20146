#pragma once

#include "distance/kernels.h"
#include "geometry/vectors.h"
#include "simd/site_store.h"

namespace separatrix {

/// A score within this share of the two mean distances' sum is a tie. It is some thousands of roundings, so
/// that points which tie as typed still do as doubles.
inline constexpr double tieShare = 1e-12;

/// Bounds on the half-width of the tie band, close enough to prove a tie without the full sum. The sites are
/// binned on a grid, and each bin is one monopole that counts both classes alike.
class TieBand {
public:
    explicit TieBand(const Sites& sites);

    /// The least and the greatest half-width within `radius` of `centre`, in local units.
    Extent within(Point centre, double radius) const;
    std::size_t binCount() const { return bins_.sites().size; }

private:
    SiteStore bins_;
    double deviation_ = 0; ///< the largest root mean square distance of a bin's sites from their centroid
};

} // namespace separatrix
