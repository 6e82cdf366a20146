#include "solvers/exponential_sums.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solvers/exponential_sums.cpp"
#include <hwy/foreach_target.h> // must come before highway.h

#include "solvers/decay-inl.h"

#include <hwy/contrib/math/math-inl.h>

HWY_BEFORE_NAMESPACE();
namespace separatrix::HWY_NAMESPACE {
namespace {

using Tag = Doubles;
using Vector = hn::Vec<Tag>;
constexpr std::size_t mostLanes = hn::MaxLanes(Tag());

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

constexpr std::size_t seriesSize = LocalSeries::maxDegree + 1;

/// So many vectors of terms are worked on at a time, in steps short enough for the processor to overlap.
constexpr std::size_t batchSize = 16;
using Batch = Vector[batchSize];

/// `values[0]` times the derivatives of e^(−t²) over its value, at t = −offset: the Hermite polynomials.
HWY_INLINE void hermite(const Batch& offsets, std::size_t count, Batch* values) {
    const Vector far = all(30); // the kernel is long dead there, and powers stay small
    for (std::size_t i = 0; i < count; ++i) {
        const Vector twice = hn::Mul(hn::Clamp(offsets[i], hn::Neg(far), far), all(2));
        Vector before = all(0);
        Vector value = values[0][i];
        HWY_UNROLL(9)
        for (std::size_t n = 0; n < seriesSize - 1; ++n) {
            const Vector next = hn::MulSub(twice, value, hn::Mul(all(2 * static_cast<double>(n)), before));
            before = value;
            values[n + 1][i] = value = next;
        }
    }
}

/// Adds the products for one power of x and those after it. Each row's sums fit the registers.
template <std::size_t Row>
HWY_INLINE void addProducts(const Batch* alongX, const Batch* alongY, std::size_t count,
                            Vector (*sums)[seriesSize]) {
    Vector row[seriesSize - Row];
    HWY_UNROLL(10)
    for (std::size_t j = 0; j < seriesSize - Row; ++j)
        row[j] = sums[Row][j];
    for (std::size_t i = 0; i < count; ++i) {
        HWY_UNROLL(10)
        for (std::size_t j = 0; j < seriesSize - Row; ++j)
            row[j] = hn::MulAdd(alongX[Row][i], alongY[j][i], row[j]);
    }
    HWY_UNROLL(10)
    for (std::size_t j = 0; j < seriesSize - Row; ++j)
        sums[Row][j] = row[j];
    if constexpr (Row + 1 < seriesSize)
        addProducts<Row + 1>(alongX, alongY, count, sums);
}

/// From the middle of an interval, which as a double would be rounded, and times `scale`.
HWY_INLINE Vector offsetFrom(Vector position, double low, double high, double scale) {
    return hn::Mul(hn::Sub(hn::Sub(position, all(low)), all((high - low) / 2)), all(scale));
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
        if (const Vector square = squaredNorm(x, y); !allBeyond(square, gaussianReach))
            sum = hn::MulAdd(loadAt(centres.weight, first), decay(square), sum);
    }
    return total(sum);
}

GaussianPeaks sumGaussianPeaks(const WeightedColumns& centres, const Rect& box, Point scale) {
    Vector positive = all(0);
    Vector negative = all(0);
    Vector wide = all(0);
    for (std::size_t first = 0; first < centres.x.size(); first += hn::Lanes(Tag())) {
        const Vector x = loadAt(centres.x, first);
        const Vector y = loadAt(centres.y, first);
        const Vector dx = hn::Sub(x, hn::Max(hn::Min(x, all(box.x1)), all(box.x0)));
        const Vector dy = hn::Sub(y, hn::Max(hn::Min(y, all(box.y1)), all(box.y0)));
        const Vector square = squaredNorm(hn::Mul(dx, all(scale.x)), hn::Mul(dy, all(scale.y)));
        const Vector root = decayAtMost(hn::Mul(square, all(0.5)));
        const Vector term = hn::Mul(loadAt(centres.weight, first), root);
        positive = hn::MulAdd(hn::Max(term, all(0)), root, positive);
        negative = hn::NegMulAdd(hn::Min(term, all(0)), root, negative);
        wide = hn::Add(wide, hn::Abs(term));
    }
    return {total(positive), total(negative), total(wide)};
}

LocalSeries expandGaussians(const WeightedColumns& centres, const Rect& box, Point scale) {
    Vector sums[seriesSize][seriesSize];
    for (std::size_t i = 0; i < seriesSize; ++i)
        for (std::size_t j = 0; i + j < seriesSize; ++j)
            sums[i][j] = all(0);
    const Point half{box.width() / 2 * scale.x, box.height() / 2 * scale.y};
    for (std::size_t first = 0; first < centres.x.size();) {
        Batch xs;
        Batch ys;
        Batch alongX[seriesSize];
        Batch alongY[seriesSize];
        std::size_t count = 0;
        for (; count < batchSize && first < centres.x.size(); ++count, first += hn::Lanes(Tag())) {
            xs[count] = offsetFrom(loadAt(centres.x, first), box.x0, box.x1, scale.x);
            ys[count] = offsetFrom(loadAt(centres.y, first), box.y0, box.y1, scale.y);
            alongX[0][count] = loadAt(centres.weight, first);
        }
        for (std::size_t i = 0; i < count; ++i)
            alongY[0][i] = decay(squaredNorm(xs[i], ys[i]));
        hermite(xs, count, alongX);
        hermite(ys, count, alongY);
        addProducts<0>(alongX, alongY, count, sums);
    }
    // half^n / n! for each axis.
    std::array<Point, seriesSize> factors{{{1, 1}}};
    for (std::size_t n = 1; n < seriesSize; ++n)
        factors[n] =
            Point{factors[n - 1].x * half.x, factors[n - 1].y * half.y} * (1 / static_cast<double>(n));
    LocalSeries series{.degree = LocalSeries::maxDegree};
    for (std::size_t i = 0; i < seriesSize; ++i)
        for (std::size_t j = 0; i + j < seriesSize; ++j)
            series.terms[i][j] = total(sums[i][j]) * factors[i].x * factors[j].y;
    return series;
}

} // namespace separatrix::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace separatrix {

HWY_EXPORT(sumLogistic);
HWY_EXPORT(sumGaussians);
HWY_EXPORT(sumGaussianPeaks);
HWY_EXPORT(expandGaussians);

LogisticSums sumLogistic(const WeightedColumns& points, const Line& line) {
    return HWY_DYNAMIC_DISPATCH(sumLogistic)(points, line);
}

double sumGaussians(const WeightedColumns& centres, Point p, Point scale) {
    return HWY_DYNAMIC_DISPATCH(sumGaussians)(centres, p, scale);
}

GaussianPeaks sumGaussianPeaks(const WeightedColumns& centres, const Rect& box, Point scale) {
    return HWY_DYNAMIC_DISPATCH(sumGaussianPeaks)(centres, box, scale);
}

LocalSeries expandGaussians(const WeightedColumns& centres, const Rect& box, Point scale) {
    return HWY_DYNAMIC_DISPATCH(expandGaussians)(centres, box, scale);
}

} // namespace separatrix
#endif
