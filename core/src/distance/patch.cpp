#include "distance/patch.h"

namespace separatrix {
namespace {

/// No site nearer than two radii is summarised: the series converges too slowly there.
constexpr double largestRatio = 0.5;

double norm(Point a) {
    return std::sqrt(dot(a, a));
}

std::size_t countOf(std::span<const Sites> groups) {
    std::size_t count = 0;
    for (const Sites& group : groups)
        count += group.size;
    return count;
}

// A mass's mean distance is at least that to its centroid and at most √(d² + variance), so it bends like one
// site in a disc whose squared radius is larger by the variance.
void addTangent(const Mass& mass, Label label, const Disc& disc, TangentSums& sums) {
    const Point offset = disc.centre - mass.centroid;
    const double distance = std::sqrt(dot(offset, offset) + 1e-280);
    const double inverse = 1 / distance;
    const double weight = -signOf(label) * mass.weight;
    sums.distance += weight * distance;
    sums.gradient = sums.gradient + offset * (weight * inverse);
    const double excess = (disc.radius * disc.radius + mass.variance) * inverse / 2;
    (weight > 0 ? sums.above : sums.below) +=
        mass.weight * std::min(excess, 2 * disc.radius + std::sqrt(mass.variance));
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
      error_(parent.error_),
      loose_(parent.loose_),
      clusters_(parent.clusters_),
      clusteredCount_(parent.clusteredCount_),
      nearWeight_(parent.nearWeight_) {
    placeOn(box);
    if (hasFarSites_)
        far_ = parent.far_.recentred(parent.inRadii(disc_.centre), disc_.radius / parent.disc_.radius);
    enclose();
}

void Patch::placeOn(const Rect& box) {
    slab_.centre = box.centre();
    disc_.centre = field_.toLocal(slab_.centre);
    // Far from 0 the centre is rounded, and one side of the box is farther from it than the other.
    const Point halfSize = times({std::max(box.x1 - slab_.centre.x, slab_.centre.x - box.x0),
                                  std::max(box.y1 - slab_.centre.y, slab_.centre.y - box.y0)},
                                 field_.scale());
    distanceSum_ = 2 * (norm(disc_.centre) + norm(halfSize)) + field_.spread();
    disc_.radius = norm(halfSize) + noise();
    halfSize_ = halfSize * (1 / disc_.radius);
    // A site at radius / ρ brings an error of its weight times truncationFactor·radius·ρ⁸. Most lie well
    // beyond the limit, and the error is summed as it really is, so the limit need only be a good guess.
    static_assert(expansionOrder == 8);
    const double eighthPower =
        2 * precision_ / (nearWeight_ * Expansion::truncationFactor(largestRatio) * disc_.radius);
    disc_.farDistance = disc_.radius / std::min(std::sqrt(std::sqrt(std::sqrt(eighthPower))), largestRatio);
}

// Each distance is convex: above its tangent plane, and below it plus its excess.
void Patch::enclose() {
    Bend bend = hasFarSites_ ? far_.bendWithin(halfSize_) : Bend{};
    TangentSums near = sumTangents(loose_, disc_);
    for (const Cluster* cluster : clusters_)
        for (const Label label : bothLabels)
            addTangent(cluster->mass(label), label, disc_, near);
    const double value = far_.valueAtCentre() + near.distance;
    const Point gradient = far_.gradientAtCentre() * (1 / disc_.radius) + near.gradient;
    bend.high += near.above;
    bend.low -= near.below;
    bend.byAxis = bend.byAxis + times(halfSize_, halfSize_) * (near.above + near.below);
    farCount_ = near.farCount;
    slab_.gradient = times(gradient, field_.scale());
    slab_.middle = value + (bend.low + bend.high) / 2;
    slab_.halfThickness = (bend.high - bend.low) / 2 + error_;
    slab_.tieGuard = (tieShare + summaryRounding) * distanceSum_;
    thicknessByAxis_ = bend.byAxis;
}

// Both classes weigh the same, so the truncation error of a site at the origin cancels between them. What is
// left is bounded by its gradient times the sites' mean distance from there, however far away the box is.
double Patch::errorFromAfar() const {
    const double clearance = norm(disc_.centre) - field_.radius();
    if (hasFarSites_ || disc_.radius > largestRatio * clearance)
        return infinity;
    const double ratio = disc_.radius / clearance;
    return (expansionOrder + 1) * Expansion::truncationFactor(ratio) * std::pow(ratio, expansionOrder + 1) *
           field_.spread();
}

std::size_t Patch::summarise() {
    if (const double fromAfar = errorFromAfar(); fromAfar <= precision_) {
        const std::size_t taken = clusteredCount_;
        setClusters({});
        absorb({&all_.sites(), 1}, 0);
        error_ += fromAfar;
        return taken;
    }
    Opened opened;
    for (const Cluster* cluster : clusters_)
        open(*cluster, opened);
    setClusters(std::move(opened.clusters));
    // Halving the loose sites each time also bounds the memory that a chain of patches holds.
    if (opened.groups.empty() && (farCount_ == 0 || 2 * farCount_ < loose_.size))
        return 0;
    const std::size_t taken = countOf(opened.groups);
    opened.groups.push_back(loose_);
    const double nextOrder = absorb(opened.groups, disc_.farDistance);
    error_ += opened.proxyError + nextOrder * Expansion::truncationFactor(disc_.radius / disc_.farDistance);
    return taken;
}

void Patch::open(const Cluster& cluster, Opened& opened) const {
    const double allowed = precision_ / 2 * cluster.weight() / nearWeight_;
    const double rounding = cluster.proxyRounding(norm(disc_.centre) + disc_.radius + 2 * field_.radius());
    const double distance = norm(clampTo(cluster.box(), disc_.centre) - disc_.centre);
    const bool far = distance >= disc_.farDistance;
    // Where rounding alone is too much, it is too much for the parts as well.
    if (cluster.parts().empty() || (far && rounding > allowed))
        return opened.groups.push_back(cluster.sites());
    if (const double error = cluster.proxyError(distance - disc_.radius) + rounding; error <= allowed) {
        opened.proxyError += error;
        return opened.groups.push_back(cluster.proxies());
    }
    // The masses of a cluster this small add little to the thickness of the slabs inside the box.
    if (!far && norm(sizeOf(cluster.box())) <= 1.5 * disc_.radius)
        return opened.clusters.push_back(&cluster);
    for (const Cluster& part : cluster.parts())
        open(part, opened);
}

double Patch::absorb(std::span<const Sites> groups, double farDistance) {
    SiteStore rest(farDistance > 0 ? countOf(groups) : 0);
    const FarMoments moments =
        sumFarMoments(groups, {disc_.centre, disc_.radius, farDistance}, rest.arrays());
    rest.truncate(moments.nearCount);
    far_.add(moments.sums);
    hasFarSites_ = true;
    ownLoose_ = std::move(rest);
    loose_ = ownLoose_.sites();
    farCount_ = 0;
    nearWeight_ = absoluteWeightOf(loose_);
    for (const Cluster* cluster : clusters_)
        nearWeight_ += cluster->weight();
    return moments.nextOrder;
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
