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
/// only. Sites come in clusters, which are opened only as far as the box needs.
class Patch {
public:
    /// With every site near; `all` holds the field's sites. `precision` limits the error that summarise() may
    /// bring in.
    Patch(const Field& field, const Cluster& all, const Rect& box, double precision);
    /// For a box inside that of `parent`, which must outlive it.
    Patch(const Patch& parent, const Rect& box);

    /// Moves the sites that are far from the box into the polynomial, where that is worth it.
    /// Returns how many sites and proxies it took out of clusters.
    std::size_t summarise();

    const Slab& slab() const { return slab_; }
    /// The score at a point of the box, to within error().
    double scoreAt(Point p) const;
    /// The truncation error, apart from rounding.
    double error() const { return error_; }
    /// What rounding leaves of a score of 0, as a rule.
    double noise() const { return 2 * epsilon * distanceSum_; }
    /// The near sites that the slab was summed from one by one, and those that it took from clusters.
    std::size_t looseCount() const { return loose_.size; }
    std::size_t clusteredCount() const { return clusteredCount_; }
    std::size_t nearCount() const { return looseCount() + clusteredCount(); }
    /// How much of the slab's thickness is owed to each side of the box.
    Point thicknessByAxis() const { return thicknessByAxis_; }

private:
    /// What becomes of the clusters: groups of proxies or of sites, and smaller clusters.
    struct Opened {
        std::vector<Sites> groups;
        std::vector<const Cluster*> clusters;
        double proxyError = 0;
    };

    void placeOn(const Rect& box);
    void enclose();
    void open(const Cluster& cluster, Opened& opened) const;
    /// Moves the far sites of `groups` into the polynomial, and leaves the rest loose. Returns their
    /// nextOrder.
    double absorb(std::span<const Sites> groups, double farDistance);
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
    Expansion far_;
    double error_ = 0;
    // The near sites are the loose ones and those of the clusters.
    Sites loose_;
    std::span<const Cluster* const> clusters_;
    std::size_t clusteredCount_ = 0;
    double nearWeight_ = 0;    ///< the sum of their absolute weights
    std::size_t farCount_ = 0; ///< how many of the loose sites summarise() would take
    SiteStore ownLoose_;
    std::vector<const Cluster*> ownClusters_;
    Slab slab_;
    Point thicknessByAxis_;
};

} // namespace separatrix
