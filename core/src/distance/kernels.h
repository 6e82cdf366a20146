#pragma once

// The loops of mean distance over many sites, whose distances times their weights add up to the score. The
// positive class weighs below 0. The last digits differ between processors, by at most kernelRounding of the
// sum of the distances.

#include "simd/sites.h"

#include <array>
#include <span>

namespace separatrix {

/// Three arrays of this many fit the first-level cache.
inline constexpr std::size_t kernelBlock = 1024;
/// Sums are taken in such blocks, which keeps the worst case for maxPoints under this.
inline constexpr double kernelRounding = 4e-13;
/// The same for a sum that has been through a polynomial, whose terms can add up to several times its value.
inline constexpr double summaryRounding = 8 * kernelRounding;
/// The degree of the polynomials that stand in for far points. Their 45 moments fit the vector registers in
/// two passes.
inline constexpr int expansionOrder = 8;
/// The nodes along each side of the grid that stands in for a cluster of points. Its error is then of the
/// same order as the polynomials'.
inline constexpr std::size_t proxiesPerSide = 8;
/// Twice this many sites can be spread over such a grid within kernelRounding.
inline constexpr std::size_t mostSitesPerLeaf = 256;
/// A disc of queries, and the distance from its centre beyond which a site counts as far.
struct Disc {
    Point centre;
    double radius = 0;
    double farDistance = 0;
};

/// Weighted sums over the sites, as seen from a disc's centre.
struct TangentSums {
    double distance = 0;
    double magnitude = 0; ///< the same without the weights' signs, which rounding is a share of
    Point gradient;
    double above = 0; ///< how far above that tangent plane the sum can rise within the disc
    double below = 0; ///< how far below it the sum can fall
    std::size_t farCount = 0;
};

/// Entry [i][j] belongs to xⁱyʲ, for i + j ≤ expansionOrder.
using Coefficients = std::array<std::array<double, expansionOrder + 1>, expansionOrder + 1>;

/// Sums over the far sites, each of weight w at offset t from the centre, with s = radius·t / |t|².
struct FarMoments {
    Coefficients sums{};  ///< Σ w·|t|·sₓⁱ·sᵧʲ
    double magnitude = 0; ///< Σ |w|·|t|
    double nextOrder = 0; ///< Σ |w|·|t|·|s|^(expansionOrder + 1)
    std::size_t nearCount = 0;
};

Rect boxAround(const Positions& positions);
double absoluteWeightOf(const Sites& sites);
double sumDistances(const Positions& positions, Point query);
/// How far rounding can move sumDistances() over this many points, as a share of it.
double roundingOfSum(std::size_t count);
double sumWeightedDistances(const Sites& sites, Point query);
TangentSums sumTangents(const Sites& sites, const Disc& disc);
/// Sums the far sites of all the groups, and copies the others to `near`.
FarMoments sumFarMoments(std::span<const Sites> groups, const Disc& disc, const SiteArrays& near);
/// The transpose of interpolation. Writes the nodes of a Chebyshev grid over `box`, which holds the sites.
/// Each node's weight is the weighted sum of its Lagrange polynomial at the sites.
void anterpolate(std::span<const Sites> groups, const Rect& box, const SiteArrays& nodes);
} // namespace separatrix
