#include "distance/patch.h"

namespace separatrix {
namespace {

/// No site nearer than two radii is summarised: the series converges too slowly there.
constexpr double largestRatio = 0.5;

double norm(Point a) {
    return std::sqrt(dot(a, a));
}

} // namespace

Patch::Patch(const Field& field, const Rect& box, double precision) : field_(field), precision_(precision) {
    for (const Label label : bothLabels)
        near_[label] = field.sites(label);
    placeOn(box);
    enclose();
}

Patch::Patch(const Patch& parent, const Rect& box)
    : field_(parent.field_),
      precision_(parent.precision_),
      hasFarSites_(parent.hasFarSites_),
      error_(parent.error_),
      near_(parent.near_) {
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
    double nearWeight = 0;
    for (const Label label : bothLabels)
        nearWeight += std::abs(field_.weight(label)) * static_cast<double>(near_[label].size);
    const double eighthPower =
        2 * precision_ / (nearWeight * Expansion::truncationFactor(largestRatio) * disc_.radius);
    disc_.farDistance = disc_.radius / std::min(std::sqrt(std::sqrt(std::sqrt(eighthPower))), largestRatio);
}

// Each class's distances are convex: above their tangent plane, and below it plus their excess.
void Patch::enclose() {
    Bend bend = hasFarSites_ ? far_.bendWithin(halfSize_) : Bend{};
    double value = far_.valueAtCentre();
    Point gradient = far_.gradientAtCentre() * (1 / disc_.radius);
    for (const Label label : bothLabels) {
        const TangentSums sums = sumTangents(near_[label], disc_);
        const double weight = field_.weight(label);
        value += weight * sums.distance;
        gradient = gradient + sums.gradient * weight;
        (weight > 0 ? bend.high : bend.low) += weight * sums.excess;
        bend.byAxis = bend.byAxis + times(halfSize_, halfSize_) * (std::abs(weight) * sums.excess);
        farCounts_[label] = sums.farCount;
    }
    slab_.gradient = times(gradient, field_.scale());
    slab_.middle = value + (bend.low + bend.high) / 2;
    slab_.halfThickness = (bend.high - bend.low) / 2 + error_;
    slab_.tieGuard = (tieShare + 8 * kernelRounding) * distanceSum_;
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

void Patch::summarise() {
    const double fromAfar = errorFromAfar();
    const bool takeAll = fromAfar <= precision_;
    // Halving the near sites each time also bounds the memory that a chain of patches holds.
    if (!takeAll && 2 * (farCounts_.positive() + farCounts_.negative()) < nearCount())
        return;
    const Disc disc{disc_.centre, disc_.radius, takeAll ? 0 : disc_.farDistance};
    double truncated = 0;
    for (const Label label : bothLabels) {
        if (!takeAll && farCounts_[label] == 0)
            continue;
        SiteStore rest(takeAll ? 0 : near_[label].size - farCounts_[label]);
        const FarMoments moments = sumFarMoments(near_[label], disc, rest.xs(), rest.ys());
        far_.add(moments.sums, field_.weight(label));
        truncated += std::abs(field_.weight(label)) * moments.nextOrder;
        near_[label] = rest.sites();
        stores_[label] = std::move(rest);
        hasFarSites_ = true;
    }
    farCounts_ = {};
    error_ += takeAll ? fromAfar : truncated * Expansion::truncationFactor(disc_.radius / disc_.farDistance);
}

double Patch::scoreAt(Point p) const {
    const Point local = field_.toLocal(p);
    double score = hasFarSites_ ? far_.valueAt(inRadii(local)) : 0;
    for (const Label label : bothLabels)
        score += field_.weight(label) * sumDistances(near_[label], local);
    return score;
}

} // namespace separatrix
