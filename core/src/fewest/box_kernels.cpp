#include "fewest/box_kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "fewest/box_kernels.cpp"
#include <hwy/foreach_target.h> // must come before highway.h

#include "simd/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace separatrix::HWY_NAMESPACE {

Sifted siftSites(const Sites& sites, std::array<double, 2> slopes, std::array<double, 2> floors,
                 std::array<double, 2> ceilings, const SiteArrays& crossing) {
    const Tag tag;
    // Copies, since the compiler must assume that each store changes the originals.
    const Sites from = sites;
    const SiteArrays to = crossing;
    Vector crossingWeight = hn::Zero(tag);
    Vector wrongWeight = hn::Zero(tag);
    std::size_t count = 0;
    for (std::size_t index = 0; index < from.size; index += hn::Lanes(tag)) {
        const Vector x = hn::LoadU(tag, from.xs + index);
        const Vector y = hn::LoadU(tag, from.ys + index);
        const Vector weight = hn::LoadU(tag, from.weights + index);
        const Vector first = hn::Sub(y, hn::Mul(x, hn::Set(tag, slopes[0])));
        const Vector last = hn::Sub(y, hn::Mul(x, hn::Set(tag, slopes[1])));
        const auto above =
            hn::And(hn::Gt(first, hn::Set(tag, ceilings[0])), hn::Gt(last, hn::Set(tag, ceilings[1])));
        const auto below =
            hn::And(hn::Lt(first, hn::Set(tag, floors[0])), hn::Lt(last, hn::Set(tag, floors[1])));
        const Vector toward = hn::Sub(hn::IfThenElseZero(above, weight), hn::IfThenElseZero(below, weight));
        wrongWeight = hn::Add(wrongWeight, hn::Max(toward, hn::Zero(tag)));
        const Vector undecided = hn::IfThenZeroElse(hn::Or(above, below), hn::Abs(weight));
        crossingWeight = hn::Add(crossingWeight, undecided);
        count = appendChosen(from, index, hn::Gt(undecided, hn::Zero(tag)), to, count);
    }
    for (double* const array : {to.xs, to.ys, to.weights})
        hn::StoreU(hn::Zero(tag), tag, array + count);
    return {count, total(crossingWeight), total(wrongWeight)};
}

double binSites(const Sites& sites, const Binning& binning, std::span<std::int32_t> bins) {
    const Tag tag;
    const hn::Rebind<std::int32_t, Tag> wholeTag;
    const Sites from = sites;
    const auto [pivot, slope, base, scale, spread, margin] = binning;
    const Vector lastBin = hn::Set(tag, static_cast<double>(bins.size() - 1));
    Vector positiveWeight = hn::Zero(tag);
    // Places are worked out a block ahead, since a lane that is read at once would wait for its store.
    constexpr std::size_t block = 256;
    std::array<std::int32_t, block> places;
    std::array<std::int32_t, block> weights;
    for (std::size_t begin = 0; begin < from.size; begin += block) {
        const std::size_t count = std::min(block, from.size - begin);
        for (std::size_t i = 0; i < count; i += hn::Lanes(tag)) {
            const Vector x = offsetsAt(from.xs + begin + i, pivot);
            const Vector weight = hn::LoadU(tag, from.weights + begin + i);
            const Vector height =
                hn::Sub(offsetsAt(from.ys + begin + i, base), hn::Mul(x, hn::Set(tag, slope)));
            const Vector doubt = hn::Add(hn::Mul(hn::Abs(x), hn::Set(tag, spread)), hn::Set(tag, margin));
            const Vector place = hn::Sub(hn::Mul(height, hn::Set(tag, scale)),
                                         hn::Xor(doubt, hn::And(weight, hn::SignBit(tag))));
            hn::StoreU(hn::DemoteTo(wholeTag, hn::Clamp(place, hn::Zero(tag), lastBin)), wholeTag,
                       &places[i]);
            hn::StoreU(hn::DemoteTo(wholeTag, weight), wholeTag, &weights[i]);
            positiveWeight = hn::Add(positiveWeight, hn::Max(weight, hn::Zero(tag)));
        }
        for (std::size_t i = 0; i < count; ++i)
            bins[static_cast<std::uint32_t>(places[i])] += weights[i];
    }
    return total(positiveWeight);
}

} // namespace separatrix::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace separatrix {

HWY_EXPORT(siftSites);
HWY_EXPORT(binSites);

Sifted siftSites(const Sites& sites, std::array<double, 2> slopes, std::array<double, 2> floors,
                 std::array<double, 2> ceilings, const SiteArrays& crossing) {
    return HWY_DYNAMIC_DISPATCH(siftSites)(sites, slopes, floors, ceilings, crossing);
}

double binSites(const Sites& sites, const Binning& binning, std::span<std::int32_t> bins) {
    return HWY_DYNAMIC_DISPATCH(binSites)(sites, binning, bins);
}

} // namespace separatrix
#endif
