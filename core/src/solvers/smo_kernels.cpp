#include "solvers/smo_kernels.h"

#include "geometry/vectors.h"
#include "solvers/exponential_sums.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solvers/smo_kernels.cpp"
#include <hwy/foreach_target.h> // must come before highway.h

#include "simd/decay-inl.h"

HWY_BEFORE_NAMESPACE();
namespace separatrix::HWY_NAMESPACE {
namespace {

/// The greatest of the values shown to it, and the first place where that was.
class Greatest {
public:
    HWY_INLINE Greatest() : values_(all(-infinity)), places_(all(0)), next_(hn::Iota(Tag(), 0)) {}

    HWY_INLINE void show(Vector values) {
        places_ = hn::IfThenElse(hn::Gt(values, values_), next_, places_);
        values_ = hn::Max(values, values_);
        next_ = hn::Add(next_, all(static_cast<double>(hn::Lanes(Tag()))));
    }
    HWY_INLINE double value() const { return greatest(values_); }
    HWY_INLINE std::size_t place() const {
        const Vector places = hn::IfThenElse(hn::Eq(values_, all(value())), places_, next_);
        return static_cast<std::size_t>(least(places));
    }

private:
    Vector values_;
    Vector places_;
    Vector next_;
};

} // namespace

void fillKernelColumn(std::span<const double> xs, std::span<const double> ys, Point centre, Point scale,
                      std::span<double> column) {
    // Two short loops, since the processor could not overlap the turns of one long one.
    for (std::size_t i = 0; i < column.size(); i += hn::Lanes(Tag())) {
        const Vector x = hn::Mul(hn::Sub(load(&xs[i]), all(centre.x)), all(scale.x));
        const Vector y = hn::Mul(hn::Sub(load(&ys[i]), all(centre.y)), all(scale.y));
        hn::StoreU(hn::Add(hn::Mul(x, x), hn::Mul(y, y)), Tag(), &column[i]);
    }
    for (std::size_t i = 0; i < column.size(); i += hn::Lanes(Tag())) {
        const Vector square = load(&column[i]);
        hn::StoreU(hn::IfThenElseZero(hn::Le(square, all(gaussianReach * gaussianReach)),
                                      decay<Arithmetic::Portable>(square)),
                   Tag(), &column[i]);
    }
}

Violation moveGradient(const DualState& state, double step, const double* rising, const double* falling) {
    const auto [gradients, riseBar, fallBar] = state;
    Greatest highest;
    Vector lowest = all(infinity);
    for (std::size_t i = 0; i < gradients.size(); i += hn::Lanes(Tag())) {
        const Vector gradient =
            hn::Sub(load(&gradients[i]), hn::Mul(all(step), hn::Sub(load(rising + i), load(falling + i))));
        hn::StoreU(gradient, Tag(), &gradients[i]);
        highest.show(hn::Add(gradient, load(&riseBar[i])));
        lowest = hn::Min(lowest, hn::Add(gradient, load(&fallBar[i])));
    }
    return {highest.place(), highest.value(), least(lowest)};
}

std::size_t bestPartner(const DualState& state, double highest, const double* column, double leastCurvature) {
    Greatest gain;
    for (std::size_t i = 0; i < state.gradient.size(); i += hn::Lanes(Tag())) {
        const Vector slope = hn::Max(
            hn::Sub(all(highest), hn::Add(load(&state.gradient[i]), load(&state.fallBar[i]))), all(0));
        gain.show(
            hn::Div(hn::Mul(slope, slope), hn::Max(hn::Sub(all(1), load(column + i)), all(leastCurvature))));
    }
    return gain.place();
}

} // namespace separatrix::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace separatrix {

HWY_EXPORT(fillKernelColumn);
HWY_EXPORT(moveGradient);
HWY_EXPORT(bestPartner);

void fillKernelColumn(std::span<const double> xs, std::span<const double> ys, Point centre, Point scale,
                      std::span<double> column) {
    HWY_DYNAMIC_DISPATCH(fillKernelColumn)(xs, ys, centre, scale, column);
}

Violation moveGradient(const DualState& state, double step, const double* rising, const double* falling) {
    return HWY_DYNAMIC_DISPATCH(moveGradient)(state, step, rising, falling);
}

std::size_t bestPartner(const DualState& state, double highest, const double* column, double leastCurvature) {
    return HWY_DYNAMIC_DISPATCH(bestPartner)(state, highest, column, leastCurvature);
}

} // namespace separatrix
#endif
