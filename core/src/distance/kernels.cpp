#include "distance/kernels.h"

#include <algorithm>
#include <limits>
#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "distance/kernels.cpp"
#include <hwy/foreach_target.h> // must come before highway.h

#include "simd/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace separatrix::HWY_NAMESPACE {
namespace {

/// The zeros of the Chebyshev polynomial of this degree.
constexpr std::array<double, proxiesPerSide> gridNodes{
    -0.9807852804032304, -0.8314696123025452, -0.5555702330196022, -0.19509032201612828,
    0.19509032201612828, 0.5555702330196022,  0.8314696123025452,  0.9807852804032304};

/// For each node, the product of its differences from the others.
constexpr auto lagrangeDivisors = [] {
    std::array<double, proxiesPerSide> divisors{};
    for (std::size_t i = 0; i < proxiesPerSide; ++i) {
        divisors[i] = 1;
        for (std::size_t j = 0; j < proxiesPerSide; ++j)
            divisors[i] *= i == j ? 1 : gridNodes[i] - gridNodes[j];
    }
    return divisors;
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

/// sum + weight·√square, leaving the square-root unit free for other sites.
HWY_INLINE Vector addRoot(Vector sum, Vector weight, Vector square) {
    return hn::MulAdd(hn::Mul(weight, square), inverseRoot(square), sum);
}
#else
HWY_INLINE Vector inverseRoot(Vector square) {
    return hn::Div(hn::Set(Tag(), 1.0), hn::Sqrt(square));
}

HWY_INLINE Vector addRoot(Vector sum, Vector weight, Vector square) {
    return hn::MulAdd(weight, hn::Sqrt(square), sum);
}
#endif

HWY_INLINE Vector squaredDistancesAt(const Positions& sites, std::size_t index, Point query) {
    return squaredLength(offsetsAt(sites.xs + index, query.x), offsetsAt(sites.ys + index, query.y));
}

/// Adds Σ weight·x^(i − First)·yʲ for the rows i from First to Last, whose sums are few enough to stay in
/// registers. It leaves the weights ready for the next rows.
template <std::size_t First, std::size_t Last>
HWY_INLINE void addRows(SiteArrays terms, std::size_t count, Coefficients& moments) {
    const Tag tag;
    using Lanes = std::array<double, hn::MaxLanes(Tag())>;
    HWY_ALIGN std::array<std::array<Lanes, expansionOrder + 1>, Last - First + 1> sums{};
    for (std::size_t index = 0; index < count; index += hn::Lanes(tag)) {
        const Vector x = hn::LoadU(tag, terms.xs + index);
        const Vector y = hn::LoadU(tag, terms.ys + index);
        HWY_ALIGN std::array<Lanes, expansionOrder + 1> yPowers;
        Vector power = hn::Set(tag, 1.0);
#pragma GCC unroll 9
        for (std::size_t j = 0; j <= expansionOrder - First; ++j, power = hn::Mul(power, y))
            hn::Store(power, tag, yPowers[j].data());
        Vector row = hn::LoadU(tag, terms.weights + index);
#pragma GCC unroll 9
        for (std::size_t i = First; i <= Last; ++i, row = hn::Mul(row, x)) {
#pragma GCC unroll 9
            for (std::size_t j = 0; j <= expansionOrder - i; ++j) {
                double* sum = sums[i - First][j].data();
                hn::Store(hn::MulAdd(row, hn::Load(tag, yPowers[j].data()), hn::Load(tag, sum)), tag, sum);
            }
        }
        if constexpr (Last < expansionOrder)
            hn::StoreU(row, tag, terms.weights + index);
    }
#pragma GCC unroll 9
    for (std::size_t i = First; i <= Last; ++i)
#pragma GCC unroll 9
        for (std::size_t j = 0; j <= expansionOrder - i; ++j)
            moments[i][j] += total(hn::Load(tag, sums[i - First][j].data()));
}

/// Adds the moments of up to a block of far sites, and overwrites the sites in doing so.
void addMoments(SiteArrays far, std::size_t count, Disc disc, FarMoments& moments) {
    const Tag tag;
    Vector magnitude = hn::Zero(tag);
    Vector nextOrder = hn::Zero(tag);
    for (std::size_t index = 0; index < count; index += hn::Lanes(tag)) {
        const Vector x = offsetsAt(far.xs + index, disc.centre.x);
        const Vector y = offsetsAt(far.ys + index, disc.centre.y);
        const Vector square = squaredLength(x, y);
        const Vector inverse = hn::IfThenElseZero(lanesBefore(count, index), inverseRoot(square));
        const Vector ratio = hn::Mul(inverse, hn::Set(tag, disc.radius));
        const Vector factor = hn::Mul(ratio, inverse);
        const Vector weight = hn::LoadU(tag, far.weights + index);
        hn::StoreU(hn::Mul(x, factor), tag, far.xs + index);
        hn::StoreU(hn::Mul(y, factor), tag, far.ys + index);
        const Vector term = hn::Mul(hn::Mul(square, weight), inverse);
        hn::StoreU(term, tag, far.weights + index);
        magnitude = hn::Add(magnitude, hn::Abs(term));
        static_assert(expansionOrder == 8, "the powers below, and the unrolling above, are for this order");
        const Vector ratio2 = hn::Mul(ratio, ratio);
        const Vector ratio4 = hn::Mul(ratio2, ratio2);
        nextOrder = hn::MulAdd(hn::Mul(ratio4, hn::Abs(weight)), ratio4, nextOrder);
    }
    addRows<0, 2>(far, count, moments.sums);
    addRows<3, expansionOrder>(far, count, moments.sums);
    moments.magnitude += total(magnitude);
    moments.nextOrder += disc.radius * total(nextOrder);
}

/// For each node, `factor` times the product of the differences of `place` from the other nodes.
HWY_INLINE void storeLagrangeProducts(Vector place, Vector factor, double* products) {
    const Tag tag;
    const std::size_t lanes = hn::Lanes(tag);
#pragma GCC unroll 8
    for (std::size_t i = 0; i < proxiesPerSide; ++i) {
        hn::Store(factor, tag, products + i * lanes);
        factor = hn::Mul(factor, hn::Sub(place, hn::Set(tag, gridNodes[i])));
    }
    Vector later = hn::Set(tag, 1.0);
#pragma GCC unroll 8
    for (std::size_t done = 0; done < proxiesPerSide; ++done) {
        const std::size_t i = proxiesPerSide - 1 - done;
        hn::Store(hn::Mul(hn::Load(tag, products + i * lanes), later), tag, products + i * lanes);
        later = hn::Mul(later, hn::Sub(place, hn::Set(tag, gridNodes[i])));
    }
}

template <class Weights>
HWY_INLINE double sumDistancesTimes(const Positions& sites, Point query, const Weights& weightsFrom) {
    const Tag tag;
    const std::size_t lanes = hn::Lanes(tag);
    Vector sum = hn::Zero(tag);
    for (std::size_t begin = 0; begin < sites.size; begin += kernelBlock) {
        const std::size_t end = std::min(begin + kernelBlock, sites.size);
        Vector first = hn::Zero(tag);
        Vector second = hn::Zero(tag);
        std::size_t index = begin;
        for (; index + 2 * lanes <= end; index += 2 * lanes) {
            first = hn::MulAdd(weightsFrom(index), hn::Sqrt(squaredDistancesAt(sites, index, query)), first);
            second =
                addRoot(second, weightsFrom(index + lanes), squaredDistancesAt(sites, index + lanes, query));
        }
        for (; index < end; index += lanes)
            first = hn::MulAdd(hn::IfThenElseZero(lanesBefore(end, index), weightsFrom(index)),
                               hn::Sqrt(squaredDistancesAt(sites, index, query)), first);
        sum = hn::Add(sum, hn::Add(first, second));
    }
    return total(sum);
}

} // namespace

Rect boxAround(const Positions& positions) {
    const Tag tag;
    const auto rangeOf = [&](const double* values) HWY_ATTR {
        Vector low = hn::Set(tag, std::numeric_limits<double>::infinity());
        Vector high = hn::Neg(low);
        for (std::size_t index = 0; index < positions.size; index += hn::Lanes(tag)) {
            const Vector some = hn::IfThenElse(lanesBefore(positions.size, index),
                                               hn::LoadU(tag, values + index), hn::Set(tag, values[0]));
            low = hn::Min(low, some);
            high = hn::Max(high, some);
        }
        return std::pair(least(low), greatest(high));
    };
    const auto [x0, x1] = rangeOf(positions.xs);
    const auto [y0, y1] = rangeOf(positions.ys);
    return {x0, x1, y0, y1};
}

double absoluteWeightOf(const Sites& sites) {
    Vector sum = hn::Zero(Tag());
    for (std::size_t index = 0; index < sites.size; index += hn::Lanes(Tag()))
        sum = hn::Add(sum, hn::Abs(weightsAt(sites, index)));
    return total(sum);
}

double sumDistances(const Positions& positions, Point query) {
    return sumDistancesTimes(positions, query, [](std::size_t) HWY_ATTR { return hn::Set(Tag(), 1.0); });
}

double sumWeightedDistances(const Sites& sites, Point query) {
    return sumDistancesTimes(sites, query, [&sites](std::size_t index) HWY_ATTR {
        return hn::LoadU(Tag(), sites.weights + index);
    });
}

// At distance d a site's cone rises above its tangent plane by at most radius²/2d, and never by more than
// twice the radius.
TangentSums sumTangents(const Sites& sites, const Disc& disc) {
    const Tag tag;
    const Vector farSquare = hn::Set(tag, disc.farDistance * disc.farDistance);
    const Vector sharpest = hn::Set(tag, 4 / disc.radius);
    TangentSums sums;
    for (std::size_t begin = 0; begin < sites.size; begin += kernelBlock) {
        const std::size_t end = std::min(begin + kernelBlock, sites.size);
        Vector distance = hn::Zero(tag);
        Vector magnitude = hn::Zero(tag);
        Vector towardsX = hn::Zero(tag);
        Vector towardsY = hn::Zero(tag);
        Vector netCurvature = hn::Zero(tag);
        Vector curvature = hn::Zero(tag);
        for (std::size_t index = begin; index < end; index += hn::Lanes(tag)) {
            const Vector x = offsetsAt(sites.xs + index, disc.centre.x);
            const Vector y = offsetsAt(sites.ys + index, disc.centre.y);
            const Vector square = squaredLength(x, y);
            const auto present = lanesBefore(end, index);
            const Vector weight = hn::IfThenElseZero(present, hn::LoadU(tag, sites.weights + index));
            const Vector inverse = inverseRoot(square);
            const Vector pull = hn::Mul(weight, inverse);
            distance = hn::MulAdd(square, pull, distance);
            magnitude = hn::MulAdd(square, hn::Abs(pull), magnitude);
            towardsX = hn::MulAdd(x, pull, towardsX);
            towardsY = hn::MulAdd(y, pull, towardsY);
            const Vector sharpness = hn::Min(inverse, sharpest);
            netCurvature = hn::MulAdd(weight, sharpness, netCurvature);
            curvature = hn::MulAdd(hn::Abs(weight), sharpness, curvature);
            sums.farCount += hn::CountTrue(tag, hn::And(present, hn::Ge(square, farSquare)));
        }
        sums.distance += total(distance);
        sums.magnitude += total(magnitude);
        sums.gradient = sums.gradient - Point{total(towardsX), total(towardsY)};
        sums.above += total(hn::Add(curvature, netCurvature)) * disc.radius * disc.radius / 4;
        sums.below += total(hn::Sub(curvature, netCurvature)) * disc.radius * disc.radius / 4;
    }
    return sums;
}

FarMoments sumFarMoments(std::span<const Sites> groups, const Disc& disc, const SiteArrays& near) {
    const Tag tag;
    const Vector farSquare = hn::Set(tag, disc.farDistance * disc.farDistance);
    FarMoments moments;
    std::array<std::array<double, kernelBlock + 2 * sitePadding>, 3> block;
    const SiteArrays far{block[0].data(), block[1].data(), block[2].data()};
    const auto addBlock = [&](std::size_t count) HWY_ATTR {
        for (auto& numbers : block)
            hn::StoreU(hn::Zero(tag), tag, &numbers[count]);
        addMoments(far, count, disc, moments);
    };
    // Local copies stay in registers, where the stores below could alias the originals.
    const Point centre = disc.centre;
    const SiteArrays rest = near;
    std::size_t farCount = 0;
    std::size_t nearCount = 0;
    for (const Sites sites : groups) {
        for (std::size_t index = 0; index < sites.size; index += hn::Lanes(tag)) {
            const auto present = lanesBefore(sites.size, index);
            const auto isFar = hn::And(present, hn::Ge(squaredDistancesAt(sites, index, centre), farSquare));
            farCount = appendChosen(sites, index, isFar, far, farCount);
            nearCount = appendChosen(sites, index, hn::AndNot(isFar, present), rest, nearCount);
            if (farCount >= kernelBlock)
                addBlock(std::exchange(farCount, 0));
        }
    }
    if (farCount > 0)
        addBlock(farCount);
    moments.nearCount = nearCount;
    return moments;
}

void anterpolate(std::span<const Sites> groups, const Rect& box, const SiteArrays& nodes) {
    const Tag tag;
    const std::size_t lanes = hn::Lanes(tag);
    const Point centre = box.centre();
    const Point half = Point{box.width(), box.height()} * 0.5;
    // The clamp moves a site by no more than rounding does, and keeps the lanes past the end finite.
    const auto placesAt = [&](const double* coordinates, double Point::*axis) HWY_ATTR {
        const Vector scale = hn::Set(tag, 1 / std::max(half.*axis, 1e-200));
        return hn::Clamp(hn::Mul(offsetsAt(coordinates, centre.*axis), scale), hn::Set(tag, -1.0),
                         hn::Set(tag, 1.0));
    };
    HWY_ALIGN std::array<double, proxiesPerSide * proxiesPerSide * sitePadding> sums{};
    for (const Sites& sites : groups) {
        for (std::size_t index = 0; index < sites.size; index += lanes) {
            HWY_ALIGN std::array<double, proxiesPerSide * sitePadding> alongX;
            HWY_ALIGN std::array<double, proxiesPerSide * sitePadding> alongY;
            storeLagrangeProducts(placesAt(sites.xs + index, &Point::x), weightsAt(sites, index),
                                  alongX.data());
            storeLagrangeProducts(placesAt(sites.ys + index, &Point::y), hn::Set(tag, 1.0), alongY.data());
            double* sum = sums.data();
#pragma GCC unroll 8
            for (std::size_t i = 0; i < proxiesPerSide; ++i) {
                const Vector column = hn::Load(tag, &alongX[i * lanes]);
#pragma GCC unroll 8
                for (std::size_t j = 0; j < proxiesPerSide; ++j, sum += lanes)
                    hn::Store(hn::MulAdd(column, hn::Load(tag, &alongY[j * lanes]), hn::Load(tag, sum)), tag,
                              sum);
            }
        }
    }
    for (std::size_t i = 0, node = 0; i < proxiesPerSide; ++i) {
        for (std::size_t j = 0; j < proxiesPerSide; ++j, ++node) {
            nodes.xs[node] = centre.x + half.x * gridNodes[i];
            nodes.ys[node] = centre.y + half.y * gridNodes[j];
            nodes.weights[node] =
                total(hn::Load(tag, &sums[node * lanes])) / (lagrangeDivisors[i] * lagrangeDivisors[j]);
        }
    }
}

} // namespace separatrix::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace separatrix {

HWY_EXPORT(boxAround);
HWY_EXPORT(absoluteWeightOf);
HWY_EXPORT(sumDistances);
HWY_EXPORT(sumWeightedDistances);
HWY_EXPORT(sumTangents);
HWY_EXPORT(sumFarMoments);
HWY_EXPORT(anterpolate);

Rect boxAround(const Positions& positions) {
    return HWY_DYNAMIC_DISPATCH(boxAround)(positions);
}

double absoluteWeightOf(const Sites& sites) {
    return HWY_DYNAMIC_DISPATCH(absoluteWeightOf)(sites);
}

double sumDistances(const Positions& positions, Point query) {
    return HWY_DYNAMIC_DISPATCH(sumDistances)(positions, query);
}

// A term goes through at most half a block of additions and then one for each block. The rest covers the term
// itself, the change to local units and the plain sum's own rounding.
double roundingOfSum(std::size_t count) {
    const std::size_t roundings = kernelBlock / 2 + count / kernelBlock + 128;
    return static_cast<double>(roundings) * std::numeric_limits<double>::epsilon() / 2;
}

double sumWeightedDistances(const Sites& sites, Point query) {
    return HWY_DYNAMIC_DISPATCH(sumWeightedDistances)(sites, query);
}

TangentSums sumTangents(const Sites& sites, const Disc& disc) {
    return HWY_DYNAMIC_DISPATCH(sumTangents)(sites, disc);
}

FarMoments sumFarMoments(std::span<const Sites> groups, const Disc& disc, const SiteArrays& near) {
    return HWY_DYNAMIC_DISPATCH(sumFarMoments)(groups, disc, near);
}

void anterpolate(std::span<const Sites> groups, const Rect& box, const SiteArrays& nodes) {
    HWY_DYNAMIC_DISPATCH(anterpolate)(groups, box, nodes);
}

} // namespace separatrix
#endif
