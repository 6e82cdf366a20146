#include "distance/kernels.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "distance/kernels.cpp"
#include <hwy/foreach_target.h> // must come before highway.h

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace separatrix::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<double, sitePadding>;
using Vector = hn::Vec<Tag>;

constexpr std::size_t blockSize = 1024;

/// For each mask, the lanes that it has set. Highway 1.0.3's Compress() has such a table too, but GCC copies
/// that one to the stack at every call.
constexpr auto lanesOfMask = [] {
    constexpr std::size_t lanes = hn::MaxLanes(Tag());
    std::array<std::array<std::int64_t, lanes>, 1U << lanes> table{};
    for (std::size_t mask = 0; mask < table.size(); ++mask)
        for (std::size_t lane = 0, found = 0; lane < lanes; ++lane)
            if ((mask >> lane) % 2 == 1)
                table[mask][found++] = static_cast<std::int64_t>(lane);
    return table;
}();

/// The floor keeps the inverse root finite at a site itself, where the gradient then comes out as 0.
HWY_INLINE Vector squaredLength(Vector x, Vector y) {
    return hn::MulAdd(x, x, hn::MulAdd(y, y, hn::Set(Tag(), 1e-280)));
}

#if HWY_TARGET <= HWY_AVX3
/// A 14-bit estimate, made exact to an ulp or two by the series for (1 − e)^(−1/2).
HWY_INLINE Vector inverseRoot(Vector square) {
    const Tag tag;
    const Vector estimate{_mm512_maskz_rsqrt14_pd(0xff, square.raw)};
    const Vector e = hn::NegMulAdd(hn::Mul(square, estimate), estimate, hn::Set(tag, 1.0));
    const Vector series =
        hn::MulAdd(hn::MulAdd(e, hn::Set(tag, 5.0 / 16), hn::Set(tag, 3.0 / 8)), e, hn::Set(tag, 0.5));
    return hn::MulAdd(hn::Mul(estimate, e), series, estimate);
}

/// sum + √square, leaving the square-root unit free for other sites.
HWY_INLINE Vector addRoot(Vector sum, Vector square) {
    return hn::MulAdd(square, inverseRoot(square), sum);
}
#else
HWY_INLINE Vector inverseRoot(Vector square) {
    return hn::Div(hn::Set(Tag(), 1.0), hn::Sqrt(square));
}

HWY_INLINE Vector addRoot(Vector sum, Vector square) {
    return hn::Add(sum, hn::Sqrt(square));
}
#endif

HWY_INLINE Vector offsetsAt(const double* coordinates, double centre) {
    return hn::Sub(hn::LoadU(Tag(), coordinates), hn::Set(Tag(), centre));
}

HWY_INLINE Vector squaredDistancesAt(const Sites& sites, std::size_t index, Point query) {
    return squaredLength(offsetsAt(sites.xs + index, query.x), offsetsAt(sites.ys + index, query.y));
}

/// The lanes from `index` on that come before `end`.
HWY_INLINE hn::Mask<Tag> lanesBefore(std::size_t end, std::size_t index) {
    return hn::FirstN(Tag(), std::min(end - index, sitePadding));
}

HWY_INLINE double total(Vector sums) {
    return hn::GetLane(hn::SumOfLanes(Tag(), sums));
}

/// Copies the chosen lanes of the sites at `index`, and counts them. It writes whole vectors.
HWY_INLINE std::size_t copyChosen(const Sites& sites, std::size_t index, hn::Mask<Tag> chosen, double* xs,
                                  double* ys) {
    const Tag tag;
    std::array<std::uint8_t, 8> bits{};
    hn::StoreMaskBits(tag, chosen, bits.data());
    const auto order = hn::SetTableIndices(tag, lanesOfMask[bits[0]].data());
    hn::StoreU(hn::TableLookupLanes(hn::LoadU(tag, sites.xs + index), order), tag, xs);
    hn::StoreU(hn::TableLookupLanes(hn::LoadU(tag, sites.ys + index), order), tag, ys);
    return hn::CountTrue(tag, chosen);
}

/// Adds the moments of up to a block of far sites.
void addMoments(const Sites& far, const Disc& disc, FarMoments& moments) {
    const Tag tag;
    const std::size_t lanes = hn::Lanes(tag);
    constexpr std::size_t terms = (expansionOrder + 1) * (expansionOrder + 2) / 2;
    HWY_ALIGN std::array<double, terms * sitePadding> sums{};
    Vector nextOrder = hn::Zero(tag);
    for (std::size_t index = 0; index < far.size; index += lanes) {
        const Vector x = offsetsAt(far.xs + index, disc.centre.x);
        const Vector y = offsetsAt(far.ys + index, disc.centre.y);
        const Vector square = squaredLength(x, y);
        const Vector inverse = hn::IfThenElseZero(lanesBefore(far.size, index), inverseRoot(square));
        const Vector ratio = hn::Mul(inverse, hn::Set(tag, disc.radius));
        const Vector factor = hn::Mul(ratio, inverse);
        const Vector sx = hn::Mul(x, factor);
        const Vector sy = hn::Mul(y, factor);
        HWY_ALIGN std::array<double, (expansionOrder + 1) * sitePadding> yPowers;
        Vector power = hn::Set(tag, 1.0);
#pragma GCC unroll 9
        for (std::size_t j = 0; j <= expansionOrder; ++j, power = hn::Mul(power, sy))
            hn::Store(power, tag, &yPowers[j * lanes]);
        Vector row = hn::Mul(square, inverse);
        double* sum = sums.data();
#pragma GCC unroll 9
        for (std::size_t i = 0; i <= expansionOrder; ++i, row = hn::Mul(row, sx)) {
#pragma GCC unroll 9
            for (std::size_t j = 0; j <= expansionOrder - i; ++j, sum += lanes)
                hn::Store(hn::MulAdd(row, hn::Load(tag, &yPowers[j * lanes]), hn::Load(tag, sum)), tag, sum);
        }
        static_assert(expansionOrder == 8, "the powers below, and the unrolling above, are for this order");
        const Vector ratio2 = hn::Mul(ratio, ratio);
        const Vector ratio4 = hn::Mul(ratio2, ratio2);
        nextOrder = hn::MulAdd(ratio4, ratio4, nextOrder);
    }
    const double* sum = sums.data();
    for (std::size_t i = 0; i <= expansionOrder; ++i)
        for (std::size_t j = 0; j <= expansionOrder - i; ++j, sum += lanes)
            moments.sums[i][j] += total(hn::Load(tag, sum));
    moments.nextOrder += disc.radius * total(nextOrder);
}

} // namespace

double sumDistances(const Sites& sites, Point query) {
    const Tag tag;
    const std::size_t lanes = hn::Lanes(tag);
    Vector sum = hn::Zero(tag);
    for (std::size_t begin = 0; begin < sites.size; begin += blockSize) {
        const std::size_t end = std::min(begin + blockSize, sites.size);
        Vector first = hn::Zero(tag);
        Vector second = hn::Zero(tag);
        std::size_t index = begin;
        for (; index + 2 * lanes <= end; index += 2 * lanes) {
            first = hn::Add(first, hn::Sqrt(squaredDistancesAt(sites, index, query)));
            second = addRoot(second, squaredDistancesAt(sites, index + lanes, query));
        }
        for (; index < end; index += lanes)
            first = hn::Add(first, hn::IfThenElseZero(lanesBefore(end, index),
                                                      hn::Sqrt(squaredDistancesAt(sites, index, query))));
        sum = hn::Add(sum, hn::Add(first, second));
    }
    return total(sum);
}

// At distance d a site's cone rises above its tangent plane by at most radius²/2d, and never by more than
// twice the radius.
TangentSums sumTangents(const Sites& sites, const Disc& disc) {
    const Tag tag;
    const Vector farSquare = hn::Set(tag, disc.farDistance * disc.farDistance);
    const Vector sharpest = hn::Set(tag, 4 / disc.radius);
    TangentSums sums;
    for (std::size_t begin = 0; begin < sites.size; begin += blockSize) {
        const std::size_t end = std::min(begin + blockSize, sites.size);
        Vector distance = hn::Zero(tag);
        Vector towardsX = hn::Zero(tag);
        Vector towardsY = hn::Zero(tag);
        Vector curvature = hn::Zero(tag);
        for (std::size_t index = begin; index < end; index += hn::Lanes(tag)) {
            const Vector x = offsetsAt(sites.xs + index, disc.centre.x);
            const Vector y = offsetsAt(sites.ys + index, disc.centre.y);
            const Vector square = squaredLength(x, y);
            const auto present = lanesBefore(end, index);
            const Vector inverse = hn::IfThenElseZero(present, inverseRoot(square));
            distance = hn::MulAdd(square, inverse, distance);
            towardsX = hn::MulAdd(x, inverse, towardsX);
            towardsY = hn::MulAdd(y, inverse, towardsY);
            curvature = hn::Add(curvature, hn::Min(inverse, sharpest));
            sums.farCount += hn::CountTrue(tag, hn::And(present, hn::Ge(square, farSquare)));
        }
        sums.distance += total(distance);
        sums.gradient = sums.gradient - Point{total(towardsX), total(towardsY)};
        sums.excess += total(curvature) * disc.radius * disc.radius / 2;
    }
    return sums;
}

FarMoments sumFarMoments(const Sites& sites, const Disc& disc, double* nearXs, double* nearYs) {
    const Tag tag;
    const Vector farSquare = hn::Set(tag, disc.farDistance * disc.farDistance);
    FarMoments moments;
    std::array<double, blockSize + 2 * sitePadding> farXs;
    std::array<double, blockSize + 2 * sitePadding> farYs;
    std::size_t nearCount = 0;
    for (std::size_t index = 0; index < sites.size;) {
        std::size_t farCount = 0;
        for (; index < sites.size && farCount < blockSize; index += hn::Lanes(tag)) {
            const auto present = lanesBefore(sites.size, index);
            const auto far =
                hn::And(present, hn::Ge(squaredDistancesAt(sites, index, disc.centre), farSquare));
            farCount += copyChosen(sites, index, far, &farXs[farCount], &farYs[farCount]);
            nearCount +=
                copyChosen(sites, index, hn::AndNot(far, present), nearXs + nearCount, nearYs + nearCount);
        }
        hn::StoreU(hn::Zero(tag), tag, &farXs[farCount]);
        hn::StoreU(hn::Zero(tag), tag, &farYs[farCount]);
        if (farCount > 0)
            addMoments({farXs.data(), farYs.data(), farCount}, disc, moments);
    }
    hn::StoreU(hn::Zero(tag), tag, nearXs + nearCount);
    hn::StoreU(hn::Zero(tag), tag, nearYs + nearCount);
    return moments;
}

} // namespace separatrix::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace separatrix {

HWY_EXPORT(sumDistances);
HWY_EXPORT(sumTangents);
HWY_EXPORT(sumFarMoments);

double sumDistances(const Sites& sites, Point query) {
    return HWY_DYNAMIC_DISPATCH(sumDistances)(sites, query);
}

TangentSums sumTangents(const Sites& sites, const Disc& disc) {
    return HWY_DYNAMIC_DISPATCH(sumTangents)(sites, disc);
}

FarMoments sumFarMoments(const Sites& sites, const Disc& disc, double* nearXs, double* nearYs) {
    return HWY_DYNAMIC_DISPATCH(sumFarMoments)(sites, disc, nearXs, nearYs);
}

} // namespace separatrix
#endif
