#pragma once

// Mean distance is an N-body sum: the score at q is Σ wᵢ·|q − pᵢ|, where each point pᵢ is a source, or site,
// that weighs ∓1 over the size of its class. This folder evaluates it by a tree code of the fast multipole
// family, in which every approximation carries a proven error.
//
//   site_tree, cluster   the source tree, and its upward pass to monopoles and Chebyshev proxies (P2M, M2M)
//   expansion            local expansions: Taylor polynomials of the far field (M2L, L2L, L2P)
//   patch                one node of the downward pass, with the acceptance criteria and the near field (P2P)
//   table, contour       a target tree that follows the boundary, and marching squares on its leaves
//   settle, tie_band     a target tree that follows the queries
//   kernels, budget      the vectorised loops, and the count of work
//
// This file holds the sources and the direct sum, which defines every verdict.

#include "distance/site_tree.h"
#include "distance/tie_band.h"
#include "geometry/dataset_details.h"
#include "support/lazy.h"

#include <separatrix/mean_distance.h>

#include <atomic>
#include <mutex>

namespace separatrix {

/// The score near one point.
struct Tangent {
    double score = 0;
    Point gradient;
};

/// The score as a function of position. Positions in its interface are in the data's units. Scores and sites
/// are in local units: those of the metric, about the data's mean, scaled by a power of two to a size near 1.
class Field {
public:
    /// Both classes have points.
    explicit Field(const Dataset& data);

    const Dataset& data() const { return data_; }
    Point origin() const { return origin_; }
    /// Local length for a unit along each axis.
    Point scale() const { return scale_; }
    Point toLocal(Point p) const { return multiplied(p - origin_, scale_); }

    /// All the sites of the score. They are sorted into clusters on first use.
    const Cluster& allSites() const;
    /// allSites(), or the sites as one leaf where sorting them would cost these queries more than it saves.
    /// That changes with use, so it serves only for verdicts.
    const Cluster& sitesFor(std::size_t queryCount) const;
    /// The local distance from the origin within which all sites lie.
    double radius() const { return radius_; }
    /// At least the sum of the two mean distances at the origin.
    double spread() const { return spread_; }
    /// An estimate of how large scores get; only speed depends on it.
    double contrast() const { return contrast_; }
    /// Whether the classes have the same points in the same proportions, so that every score is 0.
    bool identical() const { return identical_; }

    /// Whether scores are under a twentieth of the distances. Short of that, too little cancels to repay
    /// looking for it.
    bool classesAreAlike() const { return contrast_ < 0.05 * spread_; }
    /// Whether they are so small that sampling noise cannot be the cause: two samples of a million points
    /// from one distribution differ ten times more.
    bool classesNearlyCoincide() const { return contrast_ < 5e-5 * spread_; }
    /// It is made on first use.
    const TieBand& tieBand() const;

    /// The full calculation, in the metric's units.
    MeanDistances at(Point query) const;
    /// The same by the vector kernel; nothing where its rounding could change the verdict.
    std::optional<MeanDistances> vectorSum(Point query) const;
    /// The definition of every verdict: scalar arithmetic on the points as given, in their order.
    MeanDistances plainSum(Point query) const;
    Tangent tangentAt(Point query) const;
    /// Whether so many calls of tangentAt() cost no more than tracing may. They only refine a curve that is
    /// within its tolerance already, and an ordinary one needs about a hundred.
    bool affordsTangents(std::size_t count) const {
        return count <= 1000 || count * data_.points().size() <= 20'000'000;
    }
    /// Whether squared distances to `query` are far from overflowing. Everything farther off ties.
    bool canSum(Point query) const {
        const Point local = toLocal(query);
        return std::abs(local.x) + std::abs(local.y) < 1e140;
    }

    /// The verdict where the centroids and variances alone prove it, else a tie. Each verdict has a convex
    /// set. A mean distance lies between the distance d to the centroid and √(d² + variance).
    Verdict verdictByMoments(Point query) const {
        const Point local = toLocal(query);
        // The moments are plain sums, off by at most 10⁻¹⁰ for a million points. This covers the tie band
        // too.
        const double rounding = 1e-9 * (dot(local, local) + spread_ * spread_);
        return verdictOf(dot(stripNormal_, local) + stripOffset_, stripHalfWidth_ + rounding);
    }
    Verdict verdictByMoments(const Rect& box) const;

private:
    void storeSites();
    void measureClasses();

    Dataset data_;
    Point origin_;
    Point scale_;
    double localUnit_ = 1; ///< a local length of 1, in the metric's units
    SiteStore store_;
    PerClass<Positions> classes_;
    std::optional<Cluster> unsorted_;
    mutable std::once_flag sorting_;
    mutable std::atomic<bool> sorted_ = false;
    mutable std::optional<SiteTree> tree_;
    Lazy<TieBand> tieBand_;
    double radius_ = 0;
    double spread_ = 0;
    double contrast_ = 0;
    bool identical_ = false;
    Point stripNormal_;
    double stripOffset_ = 0;
    double stripHalfWidth_ = 0;
};

} // namespace separatrix
