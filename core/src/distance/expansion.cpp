// Local expansions of the tree code: Cartesian Taylor polynomials of the far field.
//
// With u the query's offset in radii and s as in FarMoments, the distance to a site is
//     |t|·(1 − 2 s·u + |s|²|u|²)^(1/2),
// and the binomial series of that root gives the polynomial.

#include "distance/expansion.h"

namespace separatrix {
namespace {

constexpr int order = expansionOrder;

constexpr double binomial(double n, int k) {
    double value = 1;
    for (int i = 0; i < k; ++i)
        value = value * (n - i) / (i + 1);
    return value;
}

/// Entry [n][i][m] is what the moment of sₓᵐsᵧⁿ⁻ᵐ adds to the coefficient of uₓⁱuᵧⁿ⁻ⁱ.
constexpr std::array<Coefficients, order + 1> momentShares = [] {
    std::array<Coefficients, order + 1> shares{};
    for (int a = 0; a <= order; ++a) {
        for (int b = 0; a + 2 * b <= order; ++b) {
            // The term in (−2 s·u)ᵃ (|s|²|u|²)ᵇ, with each of its three powers of a sum multiplied out.
            const double term = binomial(0.5, a + b) * binomial(a + b, a) * (a % 2 == 0 ? 1 : -1) * (1 << a);
            for (int both = 0; both <= a; ++both)
                for (int inU = 0; inU <= b; ++inU)
                    for (int inS = 0; inS <= b; ++inS)
                        shares[a + 2 * b][both + 2 * inU][both + 2 * inS] +=
                            term * binomial(a, both) * binomial(b, inU) * binomial(b, inS);
        }
    }
    return shares;
}();

std::array<double, order + 1> powersOf(double value) {
    std::array<double, order + 1> powers{1};
    for (int i = 1; i <= order; ++i)
        powers[i] = powers[i - 1] * value;
    return powers;
}

} // namespace

void LocalExpansion::add(const Coefficients& moments) {
#pragma GCC unroll 9
    for (int n = 0; n <= order; ++n) {
#pragma GCC unroll 9
        for (int i = 0; i <= n; ++i) {
            double sum = 0;
            for (int m = i % 2; m <= n; m += 2)
                sum += momentShares[n][i][m] * moments[m][n - m];
            terms_[i][n - i] += sum;
        }
    }
}

// A Taylor shift by Horner's rule along each axis.
LocalExpansion LocalExpansion::shifted(Point offset, double ratio) const {
    LocalExpansion moved = *this;
    Coefficients& terms = moved.terms_;
#pragma GCC unroll 9
    for (int done = 0; done < order; ++done)
#pragma GCC unroll 9
        for (int i = order - 1; i >= done; --i)
            for (int j = 0; j < order - i; ++j)
                terms[i][j] += offset.x * terms[i + 1][j];
#pragma GCC unroll 9
    for (int done = 0; done < order; ++done)
#pragma GCC unroll 9
        for (int j = order - 1; j >= done; --j)
            for (int i = 0; i < order - j; ++i)
                terms[i][j] += offset.y * terms[i][j + 1];
    const auto powers = powersOf(ratio);
#pragma GCC unroll 9
    for (int i = 0; i <= order; ++i)
        for (int j = 0; j <= order - i; ++j)
            terms[i][j] *= powers[i + j];
    return moved;
}

double LocalExpansion::valueAt(Point offset) const {
    double value = 0;
#pragma GCC unroll 9
    for (int i = order; i >= 0; --i) {
        double row = 0;
        for (int j = order - i; j >= 0; --j)
            row = row * offset.y + terms_[i][j];
        value = value * offset.x + row;
    }
    return value;
}

TangentGap LocalExpansion::tangentGapWithin(Point halfSize) const {
    const auto xPowers = powersOf(halfSize.x);
    const auto yPowers = powersOf(halfSize.y);
    double middle = 0;
    double alongX = 0;
    double alongY = 0;
    double mixed = 0;
#pragma GCC unroll 9
    for (int i = 0; i <= order; ++i) {
#pragma GCC unroll 9
        for (int j = i < 2 ? 2 - i : 0; j <= order - i; ++j) {
            double term = terms_[i][j] * xPowers[i] * yPowers[j];
            if (i % 2 == 0 && j % 2 == 0) {
                // Even powers run from 0 to the term, not to its opposite.
                term /= 2;
                middle += term;
            }
            (j == 0 ? alongX : i == 0 ? alongY : mixed) += std::abs(term);
        }
    }
    const double halfRange = alongX + alongY + mixed;
    return {middle - halfRange, middle + halfRange, Point{alongX + mixed, alongY + mixed} * 2};
}

// In complex numbers the root is (1 − z)^(1/2)·(1 − z̄)^(1/2) with |z| ≤ ρ, and the bound follows from
// multiplying the two binomial series.
double LocalExpansion::largestTerm(int n) {
    return 4 * std::abs(binomial(0.5, n));
}

double LocalExpansion::truncationFactor(double largestRatio) {
    static const double leading = largestTerm(order + 1);
    return leading / (1 - largestRatio);
}

} // namespace separatrix
