#pragma once

// The loops over many points, compiled for each instruction set and chosen at run time. Their last digits
// differ between processors, by at most kernelRounding of the sum of the distances.

#include <separatrix/geometry.h>

#include <array>

namespace separatrix {

/// Sums are taken in blocks, which keeps the worst case for maxPoints under this.
inline constexpr double kernelRounding = 4e-13;
/// The degree of the polynomials that stand in for far points.
inline constexpr int expansionOrder = 8;
/// The kernels may read this many finite numbers past the end of an array, or write them.
inline constexpr std::size_t sitePadding = 8;

/// Training points of one class, as an array for each coordinate.
struct Sites {
    const double* xs = nullptr;
    const double* ys = nullptr;
    std::size_t size = 0;
};

/// A disc of queries, and the distance from its centre beyond which a site counts as far.
struct Disc {
    Point centre;
    double radius = 0;
    double farDistance = 0;
};

/// Sums over the sites, as seen from a disc's centre.
struct TangentSums {
    double distance = 0;
    Point gradient;
    double excess = 0; ///< how far above that tangent plane the sum can rise within the disc
    std::size_t farCount = 0;
};

/// Entry [i][j] belongs to xⁱyʲ, for i + j ≤ expansionOrder.
using Coefficients = std::array<std::array<double, expansionOrder + 1>, expansionOrder + 1>;

/// Sums over the far sites, each at offset t from the centre, with s = radius·t / |t|².
struct FarMoments {
    Coefficients sums{};  ///< Σ |t|·sₓⁱ·sᵧʲ
    double nextOrder = 0; ///< Σ |t|·|s|^(expansionOrder + 1)
};

double sumDistances(const Sites& sites, Point query);
TangentSums sumTangents(const Sites& sites, const Disc& disc);
/// Sums the far sites, and copies the others to `nearXs` and `nearYs`.
FarMoments sumFarMoments(const Sites& sites, const Disc& disc, double* nearXs, double* nearYs);

} // namespace separatrix
