#pragma once

#include "distance/kernels.h"

namespace separatrix {

/// How a function departs from its tangent plane over a box.
struct TangentGap {
    double low = 0;
    double high = 0;
    Point byAxis; ///< how much of high − low would shrink with each side of the box
};

/// The Taylor polynomial of a weighted sum of distances to far sites, about the centre of a disc. Its
/// variables are in units of the disc's radius.
class LocalExpansion {
public:
    /// Adds the far sites that `moments` sums.
    void add(const Coefficients& moments);
    /// The same polynomial for a disc centred at `offset` with `ratio` times the radius.
    LocalExpansion shifted(Point offset, double ratio) const;

    double valueAt(Point offset) const;
    double valueAtCentre() const { return terms_[0][0]; }
    Point gradientAtCentre() const { return {terms_[1][0], terms_[0][1]}; }
    TangentGap tangentGapWithin(Point halfSize) const;

    /// The terms of order n ≥ 2 add up to at most this times |t|·ρⁿ. It falls with n.
    static double largestTerm(int n);
    /// Leaving out the higher orders changes the distance to a site at offset t by at most this times
    /// |t|·ρ^(expansionOrder + 1), where ρ = radius / |t| is at most `largestRatio`.
    static double truncationFactor(double largestRatio);

private:
    Coefficients terms_{};
};

} // namespace separatrix
