#pragma once

// Work is counted, never timed, so that a calculation gives up on the same inputs under any load, with any
// number of threads and any width of vector. The unit is one term of a vectorised sum of distances.

#include <atomic>
#include <cstdint>
#include <limits>

namespace separatrix {

using Work = std::uint64_t;

/// What each step costs in that unit: rounded ratios of their times, on a processor with AVX-512.
namespace cost {
inline constexpr Work tangent = 2;     ///< a site's distance, gradient and curvature
inline constexpr Work siftedSite = 4;  ///< telling a far site from a near one, and copying it
inline constexpr Work farSite = 12;    ///< a site's 45 moments
inline constexpr Work scalarTerm = 20; ///< a term of the compensated scalar sum
inline constexpr Work cluster = 100;   ///< opening a cluster, or the tangents of its two monopoles
inline constexpr Work patch = 2000;    ///< shifting and bounding a local expansion
} // namespace cost

/// A limit that threads draw on together. The total of a whole calculation does not depend on the order of
/// its parts, so neither does whether it passes the limit.
class Budget {
public:
    /// With no limit.
    Budget() = default;
    explicit Budget(Work limit) : limit_(limit) {}

    /// Returns whether the total is still within the limit.
    bool spend(Work work) { return spent_.fetch_add(work, std::memory_order_relaxed) + work <= limit_; }
    Work spent() const { return spent_.load(std::memory_order_relaxed); }
    bool exhausted() const { return spent() > limit_; }

private:
    Work limit_ = std::numeric_limits<Work>::max();
    std::atomic<Work> spent_ = 0;
};

} // namespace separatrix
