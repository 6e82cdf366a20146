#pragma once

// One node of the downward pass of the tree code.
//
// A patch inherits its parent's local expansion, shifted to its own centre (L2L), and its list of near
// sources. expandFarField() walks that list: a cluster that passes the acceptance criterion is replaced by
// its proxies, and whatever is well separated moves into the expansion (M2L, P2L). The criterion is a bound
// on the error, not a fixed opening angle. The rest is the near field, which is summed directly (P2P) or
// bounded by convexity. Together they enclose the score over the box between two planes.

#include "distance/budget.h"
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
/// only. Sites come in clusters, which are opened only as far as the box needs.
class Patch {
public:
    /// With every site near; `all` holds the field's sites. `precision` limits the error that
    /// expandFarField() may bring in.
    Patch(const Field& field, const Cluster& all, const Rect& box, double precision);
    /// For a box inside that of `parent`, which must outlive it.
    Patch(const Patch& parent, const Rect& box);

    /// Moves the sites that are far from the box into the polynomial, where that is worth it.
    /// Returns the work that it did.
    Work expandFarField();
    /// The work that making this patch took.
    Work setUpWork() const {
        return cost::patch + cost::tangent * loose_.size + cost::cluster * clusters_.size();
    }

    const Slab& slab() const { return slab_; }
    /// The score at a point of the box, to within error().
    double scoreAt(Point p) const;
    /// The truncation error, apart from rounding.
    double error() const { return error_; }
    /// How far rounding can move the slab or scoreAt() from the plain sum, at worst.
    double rounding() const;
    /// The local disc that holds the box.
    const Disc& disc() const { return disc_; }
    /// What rounding leaves of a score of 0, as a rule.
    double noise() const { return 2 * epsilon * distanceSum_; }
    /// How many sites scoreAt() sums, and how many of them are still in clusters.
    std::size_t nearCount() const { return loose_.size + clusteredCount_; }
    std::size_t clusteredCount() const { return clusteredCount_; }
    /// How much of the slab's thickness is owed to each side of the box.
    Point thicknessByAxis() const { return thicknessByAxis_; }

private:
    /// What becomes of the clusters: groups of proxies or of sites, and smaller clusters.
    struct Opened {
        std::vector<Sites> groups;
        std::vector<const Cluster*> clusters;
        double proxyError = 0;
        std::size_t visits = 0;
    };

    void placeOn(const Rect& box);
    void enclose();
    void open(const Cluster& cluster, Opened& opened) const;
    /// Moves the far sites of `groups` into the polynomial, and leaves the rest loose.
    FarMoments absorb(std::span<const Sites> groups, double farDistance);
    void setClusters(std::vector<const Cluster*> clusters);
    Point inRadii(Point local) const { return (local - disc_.centre) * (1 / disc_.radius); }
    /// The error of summarising all sites at once, or infinity if the box is among them.
    double errorFromAfar() const;

    const Field& field_;
    const Cluster& all_;
    double precision_;
    Disc disc_;
    Point halfSize_;         ///< in radii
    double distanceSum_ = 0; ///< at least the sum of the two mean distances, anywhere in the box
    bool hasFarSites_ = false;
    LocalExpansion far_;
    double farMagnitude_ = 0; ///< at least Σ |weight|·distance over the far sites, anywhere in the box
    double error_ = 0;
    // The near sites are the loose ones and those of the clusters.
    Sites loose_;
    std::span<const Cluster* const> clusters_;
    std::size_t clusteredCount_ = 0;
    double nearWeight_ = 0;    ///< the sum of their absolute weights
    double nearMagnitude_ = 0; ///< as farMagnitude_
    std::size_t farCount_ = 0; ///< how many of the loose sites expandFarField() would take
    SiteStore ownLoose_;
    std::vector<const Cluster*> ownClusters_;
    Slab slab_;
    Point thicknessByAxis_;
};

} // namespace separatrix
