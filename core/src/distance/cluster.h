#pragma once

#include "distance/kernels.h"
#include "geometry/dataset_details.h"
#include "simd/site_store.h"

namespace separatrix {

/// The sites of a cluster whose weights have one sign, taken together.
struct Monopole {
    double weight = 0; ///< without the sign
    Point centroid;
    double variance = 0;
};

/// Neighbouring sites. A cluster with parts has two summaries of them: a monopole for each class, which
/// bounds their sum anywhere, and a grid of proxies, which gives it closely from a distance.
class Cluster {
public:
    /// A leaf, which has no summaries.
    explicit Cluster(const Sites& sites);
    /// The sites of `second` follow those of `first` in the same arrays.
    Cluster(Cluster first, Cluster second);

    const Sites& sites() const { return sites_; }
    const Rect& box() const { return box_; }
    /// The sum of the sites' absolute weights.
    double weight() const { return weight_; }
    /// None or two.
    const std::vector<Cluster>& parts() const { return parts_; }

    const Monopole& monopole(Label label) const { return monopoles_[label]; }
    /// For a leaf, its own sites.
    Sites proxies() const { return parts_.empty() ? sites_ : proxies_.sites(); }
    /// How far the proxies' sum can be from the sites' at least `clearance` from the box, rounding apart.
    double proxyError(double clearance) const;
    /// What rounding can add to that, where no site is beyond `farthest`.
    double proxyRounding(double farthest) const { return placeRounding_ + weightRounding_ * farthest; }

private:
    void measureMonopoles();
    void placeProxies();
    void conserveWeight();

    Sites sites_;
    Rect box_;
    double weight_ = 0;
    std::vector<Cluster> parts_;
    PerClass<Monopole> monopoles_;
    SiteStore proxies_;
    double proxyWeight_ = 0;    ///< the sum of the proxies' absolute weights
    double remainder_ = 0;      ///< the error at a clearance of 1
    double placeRounding_ = 0;  ///< from weight that rounding has moved about inside the box
    double weightRounding_ = 0; ///< how much weight it may have made or lost
};

} // namespace separatrix
