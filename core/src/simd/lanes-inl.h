// What all the vector kernels share. Highway includes this once for each instruction set, and chooses among
// them at run time.

#if defined(SEPARATRIX_LANES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef SEPARATRIX_LANES_INL_H
#undef SEPARATRIX_LANES_INL_H
#else
#define SEPARATRIX_LANES_INL_H
#endif

#include "simd/sites.h"

#include <hwy/highway.h>

#include <algorithm>
#include <array>

HWY_BEFORE_NAMESPACE();
namespace separatrix::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<double, sitePadding>;
using Vector = hn::Vec<Tag>;

HWY_INLINE Vector all(double value) {
    return hn::Set(Tag(), value);
}

HWY_INLINE Vector load(const double* numbers) {
    return hn::LoadU(Tag(), numbers);
}

HWY_INLINE double least(Vector lanes) {
    return hn::GetLane(hn::MinOfLanes(Tag(), lanes));
}

HWY_INLINE double greatest(Vector lanes) {
    return hn::GetLane(hn::MaxOfLanes(Tag(), lanes));
}

/// A bit for each lane.
HWY_INLINE unsigned bitsOf(hn::Mask<Tag> mask) {
    std::array<std::uint8_t, 8> bits{};
    hn::StoreMaskBits(Tag(), mask, bits.data());
    return bits[0];
}

HWY_INLINE Vector offsetsAt(const double* coordinates, double centre) {
    return hn::Sub(hn::LoadU(Tag(), coordinates), hn::Set(Tag(), centre));
}

/// For each mask, the lanes that it has set. Highway 1.0.3's Compress() has such a table too, but GCC copies
/// that one to the stack at every call.
inline constexpr auto lanesOfMask = [] {
    constexpr std::size_t lanes = hn::MaxLanes(Tag());
    std::array<std::array<std::int64_t, lanes>, 1U << lanes> table{};
    for (std::size_t mask = 0; mask < table.size(); ++mask)
        for (std::size_t lane = 0, found = 0; lane < lanes; ++lane)
            if ((mask >> lane) % 2 == 1)
                table[mask][found++] = static_cast<std::int64_t>(lane);
    return table;
}();

/// The lanes from `index` on that come before `end`.
HWY_INLINE hn::Mask<Tag> lanesBefore(std::size_t end, std::size_t index) {
    return hn::FirstN(Tag(), std::min(end - index, sitePadding));
}

/// Zero past the last site.
HWY_INLINE Vector weightsAt(const Sites& sites, std::size_t index) {
    return hn::IfThenElseZero(lanesBefore(sites.size, index), hn::LoadU(Tag(), sites.weights + index));
}

HWY_INLINE double total(Vector sums) {
    return hn::GetLane(hn::SumOfLanes(Tag(), sums));
}

/// Copies the chosen lanes of the sites at `index` to follow the first `count` of `to`, and returns the new
/// count. It writes whole vectors.
HWY_INLINE std::size_t appendChosen(const Sites& sites, std::size_t index, hn::Mask<Tag> chosen,
                                    const SiteArrays& to, std::size_t count) {
    const Tag tag;
    const auto order = hn::SetTableIndices(tag, lanesOfMask[bitsOf(chosen)].data());
    hn::StoreU(hn::TableLookupLanes(hn::LoadU(tag, sites.xs + index), order), tag, to.xs + count);
    hn::StoreU(hn::TableLookupLanes(hn::LoadU(tag, sites.ys + index), order), tag, to.ys + count);
    hn::StoreU(hn::TableLookupLanes(hn::LoadU(tag, sites.weights + index), order), tag, to.weights + count);
    return count + hn::CountTrue(tag, chosen);
}

} // namespace separatrix::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
