#pragma once

#include "distance/expansion.h"
#include "distance/field.h"

namespace separatrix {

/// Two parallel planes that enclose the score over a box.
struct Slab {
    Point centre;
    Point gradient;
    double middle = 0; ///< midway between the planes, at `centre`
    double halfThickness = infinity;
    double tieGuard = 0; ///< a score beyond this is no tie, however it is rounded

    double middleAt(Point p) const { return middle + dot(gradient, p - centre); }
    /// How much the planes rise from the centre to a corner of `box`.
    double riseOver(const Rect& box) const {
        return (std::abs(gradient.x) * box.width() + std::abs(gradient.y) * box.height()) / 2;
    }
    /// A tie where it cannot be sure.
    Verdict verdictAt(Point p) const { return verdictOf(middleAt(p), halfThickness + tieGuard); }
    Verdict verdictOver(const Rect& box) const {
        return verdictOf(middle, riseOver(box) + halfThickness + tieGuard);
    }
};

/// The score over one box: a polynomial for the far sites, with a proven error, plus the exact distances to
/// the near ones. A patch for a smaller box inherits the polynomial, so each site is summed by a few patches
/// only.
class Patch {
public:
    /// With every site near. `precision` limits the error that summarise() may bring in.
    Patch(const Field& field, const Rect& box, double precision);
    /// For a box inside that of `parent`, which must outlive it.
    Patch(const Patch& parent, const Rect& box);

    /// Moves the sites that are far from the box into the polynomial, if they are enough to be worth it.
    void summarise();

    const Slab& slab() const { return slab_; }
    /// The score at a point of the box, to within error().
    double scoreAt(Point p) const;
    /// The truncation error, apart from rounding.
    double error() const { return error_; }
    /// What rounding leaves of a score of 0, as a rule.
    double noise() const { return 2 * epsilon * distanceSum_; }
    std::size_t nearCount() const { return near_.positive().size + near_.negative().size; }
    /// How much of the slab's thickness is owed to each side of the box.
    Point thicknessByAxis() const { return thicknessByAxis_; }

private:
    void placeOn(const Rect& box);
    void enclose();
    Point inRadii(Point local) const { return (local - disc_.centre) * (1 / disc_.radius); }
    /// The error of summarising all sites at once, or infinity if the box is among them.
    double errorFromAfar() const;

    const Field& field_;
    double precision_;
    Disc disc_;
    Point halfSize_;         ///< in radii
    double distanceSum_ = 0; ///< at least the sum of the two mean distances, anywhere in the box
    bool hasFarSites_ = false;
    Expansion far_;
    double error_ = 0;
    PerClass<Sites> near_;
    PerClass<SiteStore> stores_;
    PerClass<std::size_t> farCounts_; ///< how many of the near sites summarise() would take
    Slab slab_;
    Point thicknessByAxis_;
};

} // namespace separatrix
