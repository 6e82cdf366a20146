// e^−x for the vector kernels. Highway includes this once for each instruction set.

#if defined(SEPARATRIX_DECAY_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef SEPARATRIX_DECAY_INL_H
#undef SEPARATRIX_DECAY_INL_H
#else
#define SEPARATRIX_DECAY_INL_H
#endif

#include "simd/lanes-inl.h"

#include <numbers>

HWY_BEFORE_NAMESPACE();
namespace separatrix::HWY_NAMESPACE {

/// Fused multiply-adds are quicker, but make the last digits depend on the processor.
enum class Arithmetic : std::uint8_t { Portable, Fused };

/// For x ≥ 0, to an ulp or two. The floor keeps products clear of subnormal numbers, which are slow.
template <Arithmetic Kind>
HWY_INLINE Vector decay(Vector x) {
    const auto sum = [](Vector low, Vector high, Vector factor) HWY_ATTR {
        return Kind == Arithmetic::Fused ? hn::MulAdd(high, factor, low)
                                         : hn::Add(low, hn::Mul(high, factor));
    };
    x = hn::Min(x, all(300));
    // Adding 1.5·2⁵² rounds to a whole number of doublings, and leaves it in the lowest bits.
    const Vector biased = sum(all(0x1.8p52), x, all(-std::numbers::log2e));
    const Vector halvings = hn::Sub(all(0x1.8p52), biased);
    // ln 2 in two parts, the first so short that its product is exact.
    const Vector r =
        sum(sum(hn::Neg(x), halvings, all(0x1.62e42feep-1)), halvings, all(0x1.a39ef35793c76p-33));

    // Taylor's series by Estrin's scheme. Its next term is under 2e-16 for |r| ≤ ½ ln 2.
    const auto terms = [&](double factorial, double next)
                           HWY_ATTR { return sum(all(1 / factorial), all(1 / (factorial * next)), r); };
    const Vector r2 = hn::Mul(r, r);
    const Vector r4 = hn::Mul(r2, r2);
    const Vector low = sum(terms(1, 1), terms(2, 3), r2);
    const Vector middle = sum(terms(24, 5), terms(720, 7), r2);
    const Vector high = sum(sum(terms(40'320, 9), terms(3'628'800, 11), r2), all(1 / 479'001'600.0), r4);
    const Vector series = sum(sum(low, middle, r4), high, hn::Mul(r4, r4));
    const hn::RebindToUnsigned<Tag> bits;
    return hn::BitCast(Tag(),
                       hn::Add(hn::BitCast(bits, series), hn::ShiftLeft<52>(hn::BitCast(bits, biased))));
}

} // namespace separatrix::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
