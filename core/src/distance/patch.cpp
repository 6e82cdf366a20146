#include "distance/patch.h"

namespace separatrix {
namespace {

/// No site nearer than two radii is summarised: the series converges too slowly there.
constexpr double largestRatio = 0.5;
/// What no cancellation lessens, as a share of the sum of the mean distances: 7 roundings of half an epsilon
/// in the plain sum, 2 each in the local coordinates of site, query and centre, and 7 for weights, centroids
/// and the last additions.
constexpr double inputRounding = 10 * epsilon;

double norm(Point a) {
    return std::sqrt(dot(a, a));
}

/// At least the distance from `p` to any point of `box`.
double farthestIn(const Rect& box, Point p) {
    return std::max(box.x1 - p.x, p.x - box.x0) + std::max(box.y1 - p.y, p.y - box.y0);
}

std::size_t countOf(std::span<const Sites> groups) {
    std::size_t count = 0;
    for (const Sites& group : groups)
        count += group.size;
    return count;
}

// A monopole's mean distance is at least that to its centroid and at most √(d² + variance), so it bends like
// one site in a disc whose squared radius is larger by the variance.
void addTangent(const Monopole& monopole, Label label, const Disc& disc, TangentSums& sums) {
    const Point offset = disc.centre - monopole.centroid;
    // The floor keeps the inverse finite at the centroid itself.
    const double distance = std::sqrt(dot(offset, offset) + 1e-280);
    const double inverse = 1 / distance;
    const double weight = -signOf(label) * monopole.weight;
    sums.distance += weight * distance;
    sums.gradient = sums.gradient + offset * (weight * inverse);
    const double excess = (disc.radius * disc.radius + monopole.variance) * inverse / 2;
    (weight > 0 ? sums.above : sums.below) +=
        monopole.weight * std::min(excess, 2 * disc.radius + std::sqrt(monopole.variance));
}

} // namespace

Patch::Patch(const Field& field, const Cluster& all, const Rect& box, double precision)
    : field_(field), all_(all), precision_(precision) {
    if (all.parts().empty())
        loose_ = all.sites();
    else
        setClusters({&all});
    nearWeight_ = all.weight();
    placeOn(box);
    enclose();
}

Patch::Patch(const Patch& parent, const Rect& box)
    : field_(parent.field_),
      all_(parent.all_),
      precision_(parent.precision_),
      hasFarSites_(parent.hasFarSites_),
      farMagnitude_(parent.farMagnitude_),
      error_(parent.error_),
      loose_(parent.loose_),
      clusters_(parent.clusters_),
      clusteredCount_(parent.clusteredCount_),
      nearWeight_(parent.nearWeight_) {
    placeOn(box);
    if (hasFarSites_)
        far_ = parent.far_.shifted(parent.inRadii(disc_.centre), disc_.radius / parent.disc_.radius);
    enclose();
}

void Patch::placeOn(const Rect& box) {
    slab_.centre = box.centre();
    disc_.centre = field_.toLocal(slab_.centre);
    // Far from 0 the centre is rounded, and one side of the box is farther from it than the other.
    const Point halfSize = multiplied({std::max(box.x1 - slab_.centre.x, slab_.centre.x - box.x0),
                                       std::max(box.y1 - slab_.centre.y, slab_.centre.y - box.y0)},
                                      field_.scale());
    distanceSum_ = 2 * (norm(disc_.centre) + norm(halfSize)) + field_.spread();
    disc_.radius = norm(halfSize) + noise();
    halfSize_ = halfSize * (1 / disc_.radius);
    // A site at radius / ρ brings an error of its weight times truncationFactor·radius·ρ⁸. Most lie well
    // beyond the limit, and the error is summed as it really is, so the limit need only be a good guess.
    static_assert(expansionOrder == 8);
    const double eighthPower =
        2 * precision_ / (nearWeight_ * LocalExpansion::truncationFactor(largestRatio) * disc_.radius);
    disc_.farDistance = disc_.radius / std::min(std::sqrt(std::sqrt(std::sqrt(eighthPower))), largestRatio);
}

// Each distance is convex: above its tangent plane, and below it plus its excess.
void Patch::enclose() {
    TangentGap gap = hasFarSites_ ? far_.tangentGapWithin(halfSize_) : TangentGap{};
    TangentSums near = sumTangents(loose_, disc_);
    for (const Cluster* cluster : clusters_) {
        for (const Label label : bothLabels)
            addTangent(cluster->monopole(label), label, disc_, near);
        near.magnitude += cluster->weight() * farthestIn(cluster->box(), disc_.centre);
    }
    const double value = far_.valueAtCentre() + near.distance;
    const Point gradient = far_.gradientAtCentre() * (1 / disc_.radius) + near.gradient;
    gap.high += near.above;
    gap.low -= near.below;
    gap.byAxis = gap.byAxis + multiplied(halfSize_, halfSize_) * (near.above + near.below);
    farCount_ = near.farCount;
    slab_.gradient = multiplied(gradient, field_.scale());
    slab_.middle = value + (gap.low + gap.high) / 2;
    slab_.halfThickness = (gap.high - gap.low) / 2 + error_;
    nearMagnitude_ = near.magnitude + nearWeight_ * disc_.radius;
    slab_.tieGuard = tieShare * distanceSum_ + rounding();
    thicknessByAxis_ = gap.byAxis;
}

// Both classes weigh the same, so the truncation error of a site at the origin cancels between them. What is
// left is bounded by its gradient times the sites' mean distance from there, however far away the box is.
double Patch::errorFromAfar() const {
    const double clearance = norm(disc_.centre) - field_.radius();
    if (hasFarSites_ || disc_.radius > largestRatio * clearance)
        return infinity;
    const double ratio = disc_.radius / clearance;
    return (expansionOrder + 1) * LocalExpansion::truncationFactor(ratio) *
           std::pow(ratio, expansionOrder + 1) * field_.spread();
}

// Rounding is a share of the terms that were added. Proxies of classes that nearly cancel are light, so this
// can be far less than the tie band.
double Patch::rounding() const {
    return summaryRounding * (farMagnitude_ + nearMagnitude_) + inputRounding * distanceSum_;
}

Work Patch::expandFarField() {
    if (const double fromAfar = errorFromAfar(); fromAfar <= precision_) {
        setClusters({});
        absorb({&all_.sites(), 1}, 0);
        error_ += fromAfar;
        return (cost::siftedSite + cost::farSite) * all_.sites().size;
    }
    Opened opened;
    for (const Cluster* cluster : clusters_)
        open(*cluster, opened);
    setClusters(std::move(opened.clusters));
    // Halving the loose sites each time also bounds the memory that a chain of patches holds.
    if (opened.groups.empty() && (farCount_ == 0 || 2 * farCount_ < loose_.size))
        return cost::cluster * opened.visits;
    opened.groups.push_back(loose_);
    const std::size_t sifted = countOf(opened.groups);
    const FarMoments moments = absorb(opened.groups, disc_.farDistance);
    error_ += opened.proxyError +
              moments.nextOrder * LocalExpansion::truncationFactor(disc_.radius / disc_.farDistance);
    return cost::patch + cost::cluster * opened.visits + cost::siftedSite * sifted +
           cost::farSite * (sifted - moments.nearCount);
}

void Patch::open(const Cluster& cluster, Opened& opened) const {
    ++opened.visits;
    // Half of the precision is for the proxies, shared out by weight, and half for the expansion.
    const double allowed = precision_ / 2 * cluster.weight() / nearWeight_;
    const double rounding = cluster.proxyRounding(farthestIn(cluster.box(), disc_.centre) + disc_.radius);
    const double distance = norm(clampTo(cluster.box(), disc_.centre) - disc_.centre);
    const bool far = distance >= disc_.farDistance;
    // Where the classes cancel, the sites themselves would round far more than their proxies do.
    const double avoidable = field_.classesNearlyCoincide() ? 0 : rounding;
    // Where rounding alone is too much, it is as a rule too much for the parts as well.
    if (cluster.parts().empty() || (far && avoidable > allowed))
        return opened.groups.push_back(cluster.sites());
    if (const double error = cluster.proxyError(distance - disc_.radius); error + avoidable <= allowed) {
        opened.proxyError += error + rounding;
        return opened.groups.push_back(cluster.proxies());
    }
    // The monopoles of a cluster this small add little to the thickness of the slabs inside the box.
    if (!far && norm(sizeOf(cluster.box())) <= 1.5 * disc_.radius)
        return opened.clusters.push_back(&cluster);
    for (const Cluster& part : cluster.parts())
        open(part, opened);
}

FarMoments Patch::absorb(std::span<const Sites> groups, double farDistance) {
    SiteStore rest(farDistance > 0 ? countOf(groups) : 0);
    const FarMoments moments =
        sumFarMoments(groups, {disc_.centre, disc_.radius, farDistance}, rest.arrays());
    rest.truncate(moments.nearCount);
    far_.add(moments.sums);
    hasFarSites_ = true;
    farMagnitude_ += moments.magnitude * (1 + largestRatio);
    ownLoose_ = std::move(rest);
    loose_ = ownLoose_.sites();
    farCount_ = 0;
    nearWeight_ = absoluteWeightOf(loose_);
    nearMagnitude_ = nearWeight_ * (farDistance + disc_.radius);
    for (const Cluster* cluster : clusters_) {
        nearWeight_ += cluster->weight();
        nearMagnitude_ += cluster->weight() * (farthestIn(cluster->box(), disc_.centre) + disc_.radius);
    }
    return moments;
}

void Patch::setClusters(std::vector<const Cluster*> clusters) {
    ownClusters_ = std::move(clusters);
    clusters_ = ownClusters_;
    clusteredCount_ = 0;
    for (const Cluster* cluster : clusters_)
        clusteredCount_ += cluster->sites().size;
}

double Patch::scoreAt(Point p) const {
    const Point local = field_.toLocal(p);
    double score = sumWeightedDistances(loose_, local);
    for (const Cluster* cluster : clusters_)
        score += sumWeightedDistances(cluster->sites(), local);
    return score + (hasFarSites_ ? far_.valueAt(inRadii(local)) : 0);
}

} // namespace separatrix
