#pragma once

#include "distance/site_tree.h"
#include "geometry/dataset_details.h"

#include <separatrix/mean_distance.h>

#include <atomic>
#include <mutex>

namespace separatrix {

/// A score within this share of the two mean distances' sum is a tie.
inline constexpr double tieShare = 1e-12;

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
    Point toLocal(Point p) const { return times(p - origin_, scale_); }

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

    /// The full calculation, in the metric's units.
    MeanDistances at(Point query) const;
    Tangent tangentAt(Point query) const;
    /// Whether squared distances to `query` are far from overflowing. Everything farther off ties.
    bool inReach(Point query) const {
        const Point local = toLocal(query);
        return std::abs(local.x) + std::abs(local.y) < 1e140;
    }

    /// The verdict where the centroids and variances alone prove it, else a tie. Each verdict has a convex
    /// set. A mean distance lies between the distance d to the centroid and √(d² + variance).
    Verdict verdictByMoments(Point query) const {
        const Point local = toLocal(query);
        const double rounding = 1e-9 * (dot(local, local) + spread_ * spread_);
        return verdictOf(dot(stripNormal_, local) + stripOffset_, stripHalfWidth_ + rounding);
    }
    Verdict verdictByMoments(const Rect& box) const;

private:
    void storeSites();
    void measureClasses();
    bool classesAreAlike() const { return contrast_ < 0.05 * spread_; }
    MeanDistances plainSum(Point query) const;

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
    double radius_ = 0;
    double spread_ = 0;
    double contrast_ = 0;
    bool identical_ = false;
    Point stripNormal_;
    double stripOffset_ = 0;
    double stripHalfWidth_ = 0;
};

} // namespace separatrix
