#include "solvers/exponential_sums.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solvers/exponential_sums.cpp"
#include <hwy/foreach_target.h> // must come before highway.h

#include <hwy/contrib/math/math-inl.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace separatrix::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
constexpr std::size_t mostLanes = 8;
using Tag = hn::CappedTag<double, mostLanes>;
using Vector = hn::Vec<Tag>;

HWY_INLINE Vector all(double value) {
    return hn::Set(Tag(), value);
}

HWY_INLINE double total(Vector lanes) {
    return hn::GetLane(hn::SumOfLanes(Tag(), lanes));
}

/// Zeros stand in for what is past the end.
HWY_INLINE Vector loadAt(std::span<const double> column, std::size_t first) {
    if (first + hn::Lanes(Tag()) <= column.size())
        return hn::LoadU(Tag(), &column[first]);
    std::array<double, mostLanes> padded{};
    std::ranges::copy(column.subspan(first), padded.begin());
    return hn::LoadU(Tag(), padded.data());
}

/// e^−x. The floor keeps products clear of subnormal numbers, which are slow.
HWY_INLINE Vector decay(Vector x) {
    return hn::Exp(Tag(), hn::Neg(hn::Min(x, all(300))));
}

HWY_INLINE Vector squaredNorm(Vector x, Vector y) {
    return hn::MulAdd(x, x, hn::Mul(y, y));
}

/// The derivatives of e^(−t²) over its value, at t = −offset: the Hermite polynomials.
HWY_INLINE void hermite(Vector offset, Vector first, Vector* values) {
    const Vector twice = hn::Add(offset, offset);
    values[0] = first;
    values[1] = hn::Mul(twice, first);
    for (std::size_t n = 1; n < gaussianDegree; ++n)
        values[n + 1] = hn::MulSub(twice, values[n], hn::Mul(all(2 * static_cast<double>(n)), values[n - 1]));
}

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
        const Vector odds = hn::Mul(decay(hn::Abs(margin)), hn::Abs(label));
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
        sum = hn::MulAdd(loadAt(centres.weight, first), decay(squaredNorm(x, y)), sum);
    }
    return total(sum);
}

GaussianSeries expandGaussians(const WeightedColumns& centres, const Rect& box, Point scale) {
    constexpr std::size_t size = gaussianDegree + 1;
    Vector sums[size][size];
    for (auto& row : sums)
        for (Vector& sum : row)
            sum = all(0);
    Vector next = all(0);
    Vector magnitude = all(0);
    const Point centre = box.centre();
    const Vector halfWidth = all(box.width() / 2 * scale.x);
    const Vector halfHeight = all(box.height() / 2 * scale.y);
    const Vector far = all(1e6); // the kernel is long dead there, and powers stay finite
    for (std::size_t first = 0; first < centres.x.size(); first += hn::Lanes(Tag())) {
        const Vector weight = loadAt(centres.weight, first);
        const Vector x = hn::Mul(hn::Sub(loadAt(centres.x, first), all(centre.x)), all(scale.x));
        const Vector y = hn::Mul(hn::Sub(loadAt(centres.y, first), all(centre.y)), all(scale.y));
        Vector alongX[size];
        Vector alongY[size];
        hermite(hn::Max(hn::Min(x, far), hn::Neg(far)), hn::Mul(weight, decay(squaredNorm(x, y))), alongX);
        hermite(hn::Max(hn::Min(y, far), hn::Neg(far)), all(1), alongY);
        HWY_UNROLL(5)
        for (std::size_t i = 0; i < size; ++i) {
            HWY_UNROLL(5)
            for (std::size_t j = 0; j < size - i; ++j)
                sums[i][j] = hn::MulAdd(alongX[i], alongY[j], sums[i][j]);
        }

        // At distance d the fifth derivative is at most 32(1 + d²)^2.5·e^(−d²), and never above 33.
        const Vector nearest = hn::Min(far, squaredNorm(hn::Max(hn::Sub(hn::Abs(x), halfWidth), all(0)),
                                                        hn::Max(hn::Sub(hn::Abs(y), halfHeight), all(0))));
        const Vector peak = decay(nearest);
        const Vector base = hn::Add(nearest, all(1));
        const Vector falling = hn::Mul(hn::Mul(hn::Mul(base, base), hn::Sqrt(base)), hn::Mul(peak, all(32)));
        next = hn::MulAdd(hn::Abs(weight), hn::Min(falling, all(33)), next);
        magnitude = hn::MulAdd(hn::Abs(weight), peak, magnitude);
    }
    GaussianSeries series;
    for (std::size_t i = 0; i < size; ++i)
        for (std::size_t j = 0; i + j < size; ++j)
            series.derivatives[i][j] = total(sums[i][j]);
    // The first bound starts at 32, and passes 33 before it falls.
    series.nextDerivative = total(next) * 33 / 32;
    series.magnitude = total(magnitude);
    return series;
}

} // namespace separatrix::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace separatrix {

HWY_EXPORT(sumLogistic);
HWY_EXPORT(sumGaussians);
HWY_EXPORT(expandGaussians);

LogisticSums sumLogistic(const WeightedColumns& points, const Line& line) {
    return HWY_DYNAMIC_DISPATCH(sumLogistic)(points, line);
}

double sumGaussians(const WeightedColumns& centres, Point p, Point scale) {
    return HWY_DYNAMIC_DISPATCH(sumGaussians)(centres, p, scale);
}

GaussianSeries expandGaussians(const WeightedColumns& centres, const Rect& box, Point scale) {
    return HWY_DYNAMIC_DISPATCH(expandGaussians)(centres, box, scale);
}

} // namespace separatrix
#endif
