#include "solvers/exponential_sums.h"

#include "geometry/vectors.h"

#include <algorithm>
#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solvers/exponential_sums.cpp"
#include <hwy/foreach_target.h> // must come before highway.h

#include "simd/decay-inl.h"

#include <hwy/contrib/math/math-inl.h>

HWY_BEFORE_NAMESPACE();
namespace separatrix::HWY_NAMESPACE {
namespace {

constexpr std::size_t mostLanes = hn::MaxLanes(Tag());

/// Zeros stand in for what is past the end.
HWY_INLINE Vector loadAt(std::span<const double> column, std::size_t first) {
    if (first + hn::Lanes(Tag()) <= column.size())
        return hn::LoadU(Tag(), &column[first]);
    std::array<double, mostLanes> padded{};
    std::ranges::copy(column.subspan(first), padded.begin());
    return hn::LoadU(Tag(), padded.data());
}

/// From e^−x to 7% more: the bits of a double run through the chords of 2^t.
HWY_INLINE Vector decayAtMost(Vector x) {
    // With 2⁴⁰ added, the lowest twelve bits hold the fraction of t. Two more steps make up for its rounding.
    constexpr double bias = 0x1p40 + 1023 + 0x1p-11;
    const Vector biased = hn::NegMulAdd(hn::Min(x, all(300)), all(std::numbers::log2e), all(bias));
    return hn::BitCast(Tag(), hn::ShiftLeft<40>(hn::BitCast(hn::RebindToUnsigned<Tag>(), biased)));
}

HWY_INLINE Vector squaredNorm(Vector x, Vector y) {
    return hn::MulAdd(x, x, hn::Mul(y, y));
}

HWY_INLINE bool allBeyond(Vector square, double distance) {
    return hn::AllTrue(Tag(), hn::Gt(square, all(distance * distance)));
}

/// The squares of the scaled distances from `box` to the centres from `first` on.
HWY_INLINE Vector squaresFrom(const Rect& box, const WeightedColumns& centres, std::size_t first,
                              Point scale) {
    const Vector x = loadAt(centres.x, first);
    const Vector y = loadAt(centres.y, first);
    const Vector dx = hn::Sub(x, hn::Max(hn::Min(x, all(box.x1)), all(box.x0)));
    const Vector dy = hn::Sub(y, hn::Max(hn::Min(y, all(box.y1)), all(box.y0)));
    return squaredNorm(hn::Mul(dx, all(scale.x)), hn::Mul(dy, all(scale.y)));
}

constexpr std::size_t nodeCount = LocalSeries::mostTerms;
using Terms = LocalSeries::Terms;

/// The zeros of the Chebyshev polynomial of that degree.
struct ChebyshevNodes {
    std::array<double, nodeCount> places;
    Terms shares; ///< [node][n] is what the value at a node adds to the term of degree n
};

const ChebyshevNodes& chebyshevNodes() {
    static const ChebyshevNodes nodes = [] {
        ChebyshevNodes made{};
        for (std::size_t node = 0; node < nodeCount; ++node) {
            // In long double, so that the table has every digit right.
            const long double angle = std::numbers::pi_v<long double> * (2 * node + 1) / (2 * nodeCount);
            made.places[node] = static_cast<double>(std::cos(angle));
            for (std::size_t n = 0; n < nodeCount; ++n)
                made.shares[node][n] =
                    static_cast<double>(std::cos(angle * n) * (n == 0 ? 1 : 2) / nodeCount);
        }
        return made;
    }();
    return nodes;
}

/// Adds first[k][j]·second[k][i] to sums[j][i], for each k below `count`. Rows are `stride` numbers apart.
HWY_INLINE void addOuterProducts(const double* first, const double* second, std::size_t stride,
                                 std::size_t count, Terms& sums) {
    // Twelve sums at a time fill the registers.
    constexpr hn::CappedTag<double, 4> tag;
    for (std::size_t i = 0; i < nodeCount; i += hn::Lanes(tag)) {
        hn::Vec<decltype(tag)> column[nodeCount];
        HWY_UNROLL(12)
        for (std::size_t j = 0; j < nodeCount; ++j)
            column[j] = hn::LoadU(tag, &sums[j][i]);
        for (std::size_t row = 0; row < count * stride; row += stride) {
            const auto factors = hn::LoadU(tag, second + row + i);
            HWY_UNROLL(12)
            for (std::size_t j = 0; j < nodeCount; ++j)
                column[j] = hn::MulAdd(hn::Set(tag, first[row + j]), factors, column[j]);
        }
        HWY_UNROLL(12)
        for (std::size_t j = 0; j < nodeCount; ++j)
            hn::StoreU(column[j], tag, &sums[j][i]);
    }
}

/// The sum of Gaussians at a grid of Chebyshev nodes. Each is a factor along x times one along y.
class NodeSums {
public:
    HWY_INLINE NodeSums(const Rect& box, Point scale) : box_(box), scale_(scale) {
        const Point half = multiplied(sizeOf(box), scale) * 0.5;
        for (std::size_t node = 0; node < nodeCount; ++node) {
            nodes_[node] = half.x * (1 + chebyshevNodes().places[node]);
            nodes_[nodeCount + node] = half.y * (1 + chebyshevNodes().places[node]);
        }
    }

    HWY_INLINE void add(Point centre, double weight) {
        // From a corner, since the middle of the box would be rounded.
        const Point offset = multiplied(centre - Point{box_.x0, box_.y0}, scale_);
        for (std::size_t i = 0; i < stride; ++i) {
            const double gap = nodes_[i] - (i < nodeCount ? offset.x : offset.y);
            factors_[count_ * stride + i] = gap * gap;
        }
        weights_[count_] = weight;
        if (++count_ == batchSize)
            flush();
    }

    HWY_INLINE const Terms& sums() {
        flush();
        return sums_;
    }

private:
    static constexpr std::size_t stride = 2 * nodeCount;
    /// So many wait, and are then taken in loops short enough for the processor to overlap their turns.
    static constexpr std::size_t batchSize = 32;

    void flush() {
        for (std::size_t i = 0; i < count_ * stride; i += hn::Lanes(Tag()))
            hn::StoreU(decay<Arithmetic::Fused>(hn::LoadU(Tag(), &factors_[i])), Tag(), &factors_[i]);
        for (std::size_t term = 0; term < count_; ++term)
            for (double& factor : std::span(factors_).subspan(term * stride).first<nodeCount>())
                factor *= weights_[term];
        addOuterProducts(&factors_[nodeCount], factors_.data(), stride, count_, sums_);
        count_ = 0;
    }

    Rect box_;
    Point scale_;
    std::array<double, stride> nodes_;
    std::array<double, batchSize * stride> factors_;
    std::array<double, batchSize> weights_;
    std::size_t count_ = 0;
    Terms sums_{};
};

} // namespace

LogisticSums sumLogistic(const WeightedColumns& points, const Line& line) {
    Vector loss = all(0);
    Vector gradient[3] = {loss, loss, loss};
    Vector hessian[6] = {loss, loss, loss, loss, loss, loss};
    for (std::size_t first = 0; first < points.x.size(); first += hn::Lanes(Tag())) {
        const Vector x = loadAt(points.x, first);
        const Vector y = loadAt(points.y, first);
        const Vector label = loadAt(points.weight, first);
        const Vector margin =
            hn::Mul(label, hn::MulAdd(x, all(line.w0), hn::MulAdd(y, all(line.w1), all(line.w2))));
        const Vector odds = hn::Mul(decay<Arithmetic::Fused>(hn::Abs(margin)), hn::Abs(label));
        const Vector likelier = hn::Div(all(1), hn::Add(all(1), odds));
        const Vector rarer = hn::Mul(odds, likelier);
        loss = hn::Add(loss, hn::Sub(hn::Log1p(Tag(), odds), hn::Min(margin, all(0))));
        const Vector pull = hn::Mul(label, hn::IfThenElse(hn::Lt(margin, all(0)), likelier, rarer));
        const Vector terms[3] = {x, y, all(1)};
        const Vector curvature = hn::Mul(likelier, rarer);
        HWY_UNROLL(3)
        for (std::size_t i = 0; i < 3; ++i) {
            gradient[i] = hn::NegMulAdd(pull, terms[i], gradient[i]);
            HWY_UNROLL(3)
            for (std::size_t j = i; j < 3; ++j) {
                Vector& entry = hessian[i * (5 - i) / 2 + j];
                entry = hn::MulAdd(hn::Mul(curvature, terms[i]), terms[j], entry);
            }
        }
    }
    LogisticSums sums{total(loss)};
    for (std::size_t i = 0; i < sums.gradient.size(); ++i)
        sums.gradient[i] = total(gradient[i]);
    for (std::size_t i = 0; i < sums.hessian.size(); ++i)
        sums.hessian[i] = total(hessian[i]);
    return sums;
}

double sumGaussians(const WeightedColumns& centres, Point p, Point scale) {
    Vector sum = all(0);
    for (std::size_t first = 0; first < centres.x.size(); first += hn::Lanes(Tag())) {
        const Vector x = hn::Mul(hn::Sub(loadAt(centres.x, first), all(p.x)), all(scale.x));
        const Vector y = hn::Mul(hn::Sub(loadAt(centres.y, first), all(p.y)), all(scale.y));
        if (const Vector square = squaredNorm(x, y); !allBeyond(square, gaussianReach))
            sum = hn::MulAdd(loadAt(centres.weight, first), decay<Arithmetic::Fused>(square), sum);
    }
    return total(sum);
}

GaussianPeaks sumGaussianPeaks(const WeightedColumns& centres, const Rect& box, Point scale) {
    Vector positive = all(0);
    Vector negative = all(0);
    Vector wide = all(0);
    std::size_t count = 0;
    for (std::size_t first = 0; first < centres.x.size(); first += hn::Lanes(Tag())) {
        const Vector square = squaresFrom(box, centres, first, scale);
        const Vector root = decayAtMost(hn::Mul(square, all(0.5)));
        const Vector term = hn::Mul(loadAt(centres.weight, first), root);
        positive = hn::MulAdd(hn::Max(term, all(0)), root, positive);
        negative = hn::NegMulAdd(hn::Min(term, all(0)), root, negative);
        wide = hn::Add(wide, hn::Abs(term));
        count += hn::CountTrue(Tag(), hn::Le(square, all(gaussianReach * gaussianReach)));
    }
    return {total(positive), total(negative), total(wide), count};
}

Terms interpolateGaussians(const WeightedColumns& centres, const Rect& box, Point scale, double reach) {
    NodeSums values(box, scale);
    for (std::size_t first = 0; first < centres.x.size(); first += hn::Lanes(Tag())) {
        const auto near = hn::And(hn::Le(squaresFrom(box, centres, first, scale), all(reach * reach)),
                                  lanesBefore(centres.x.size(), first));
        for (unsigned lanes = bitsOf(near); lanes != 0; lanes &= lanes - 1) {
            const std::size_t i = first + std::countr_zero(lanes);
            values.add({centres.x[i], centres.y[i]}, centres.weight[i]);
        }
    }
    // A cosine transform along each axis in turn. Each also transposes.
    const double* const shares = chebyshevNodes().shares[0].data();
    Terms halfDone{};
    addOuterProducts(values.sums()[0].data(), shares, nodeCount, nodeCount, halfDone);
    Terms terms{};
    addOuterProducts(halfDone[0].data(), shares, nodeCount, nodeCount, terms);
    return terms;
}

} // namespace separatrix::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace separatrix {

HWY_EXPORT(sumLogistic);
HWY_EXPORT(sumGaussians);
HWY_EXPORT(sumGaussianPeaks);
HWY_EXPORT(interpolateGaussians);

LogisticSums sumLogistic(const WeightedColumns& points, const Line& line) {
    return HWY_DYNAMIC_DISPATCH(sumLogistic)(points, line);
}

double sumGaussians(const WeightedColumns& centres, Point p, Point scale) {
    return HWY_DYNAMIC_DISPATCH(sumGaussians)(centres, p, scale);
}

GaussianPeaks sumGaussianPeaks(const WeightedColumns& centres, const Rect& box, Point scale) {
    return HWY_DYNAMIC_DISPATCH(sumGaussianPeaks)(centres, box, scale);
}

LocalSeries::Terms interpolateGaussians(const WeightedColumns& centres, const Rect& box, Point scale,
                                        double reach) {
    return HWY_DYNAMIC_DISPATCH(interpolateGaussians)(centres, box, scale, reach);
}

} // namespace separatrix
#endif
