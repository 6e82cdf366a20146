#include "neighbours/ballot_kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "neighbours/ballot_kernels.cpp"
#include <hwy/foreach_target.h> // must come before highway.h

#include "simd/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace separatrix::HWY_NAMESPACE {

RangeBins binRanges(const Sites& candidates, const DistanceRanges& ranges, RangePlaces places) {
    const Tag tag;
    // Copies, since the compiler must assume that each store changes the originals.
    const Sites from = candidates;
    const auto [weights, reference, centre, swing, slack] = ranges;
    Vector lowest = all(infinity);
    Vector highest = all(-infinity);
    for (std::size_t i = 0; i < from.size; i += hn::Lanes(tag)) {
        const Vector x = offsetsAt(from.xs + i, reference.x);
        const Vector y = offsetsAt(from.ys + i, reference.y);
        const auto excess = [](Vector offset, double weight, double fromCentre) HWY_ATTR {
            return hn::Mul(hn::Mul(offset, all(weight)), hn::Add(offset, all(2 * fromCentre)));
        };
        const Vector distance = hn::Add(excess(x, weights.x, reference.x - centre.x),
                                        excess(y, weights.y, reference.y - centre.y));
        const Vector doubt = hn::Add(hn::Mul(hn::Abs(x), all(swing.x)),
                                     hn::Add(hn::Mul(hn::Abs(y), all(swing.y)), all(slack)));
        const Vector low = hn::Sub(distance, doubt);
        const Vector high = hn::Add(distance, doubt);
        hn::StoreU(low, tag, places.lows + i);
        hn::StoreU(high, tag, places.highs + i);
        const auto present = lanesBefore(from.size, i);
        lowest = hn::Min(lowest, hn::IfThenElse(present, low, all(infinity)));
        highest = hn::Max(highest, hn::IfThenElse(present, high, all(-infinity)));
    }
    const Extent whole{least(lowest), greatest(highest)};
    const double binsPerUnit = whole.size() > 1e-290 ? (distanceBins - 0.5) / whole.size() : 0;
    for (std::size_t i = 0; i < from.size; i += hn::Lanes(tag))
        for (double* const ends : {places.lows, places.highs})
            hn::StoreU(hn::Mul(offsetsAt(ends + i, whole.low), all(binsPerUnit)), tag, ends + i);

    RangeBins bins{};
    for (std::size_t i = 0; i < from.size; ++i) {
        bins.lows[static_cast<std::int64_t>(places.lows[i])] += from.weights[i];
        bins.highs[static_cast<std::int64_t>(places.highs[i])] += from.weights[i];
    }
    return bins;
}

Survey siftRanges(const Sites& candidates, RangePlaces places, Extent wanted, const SiteArrays& kept) {
    const Sites from = candidates;
    const SiteArrays to = kept;
    std::size_t count = 0;
    for (std::size_t i = 0; i < from.size; i += hn::Lanes(Tag())) {
        const auto meets = hn::And(hn::Ge(load(places.highs + i), all(wanted.low)),
                                   hn::Lt(load(places.lows + i), all(wanted.high)));
        count = appendChosen(from, i, hn::And(meets, lanesBefore(from.size, i)), to, count);
    }
    // The padding repeats the first voter with no weight, and so changes no bound.
    hn::StoreU(all(to.xs[0]), Tag(), to.xs + count);
    hn::StoreU(all(to.ys[0]), Tag(), to.ys + count);
    hn::StoreU(all(0), Tag(), to.weights + count);
    Vector left = all(infinity);
    Vector right = all(-infinity);
    Vector bottom = left;
    Vector top = right;
    Vector sum = all(0);
    Vector largest = sum;
    for (std::size_t i = 0; i < count; i += hn::Lanes(Tag())) {
        left = hn::Min(left, load(to.xs + i));
        right = hn::Max(right, load(to.xs + i));
        bottom = hn::Min(bottom, load(to.ys + i));
        top = hn::Max(top, load(to.ys + i));
        sum = hn::Add(sum, load(to.weights + i));
        largest = hn::Max(largest, load(to.weights + i));
    }
    return {
        count, {least(left), greatest(right), least(bottom), greatest(top)}, total(sum), greatest(largest)};
}

} // namespace separatrix::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace separatrix {

HWY_EXPORT(binRanges);
HWY_EXPORT(siftRanges);

RangeBins binRanges(const Sites& candidates, const DistanceRanges& ranges, RangePlaces places) {
    return HWY_DYNAMIC_DISPATCH(binRanges)(candidates, ranges, places);
}

Survey siftRanges(const Sites& candidates, RangePlaces places, Extent wanted, const SiteArrays& kept) {
    return HWY_DYNAMIC_DISPATCH(siftRanges)(candidates, places, wanted, kept);
}

} // namespace separatrix
#endif
