// The upward pass of the tree code, as in the black-box fast multipole method.
//
// The distance from a far query is a smooth function of the site. Interpolating it on a Chebyshev grid over
// the box turns any number of sites into one weighted proxy at each node (P2M), and a parent interpolates its
// children's proxies in turn (M2M). The proxies play the part of a multipole expansion.

#include "distance/cluster.h"

#include "distance/expansion.h"
#include "support/compensated_sum.h"

namespace separatrix {
namespace {

/// How much interpolating along one axis can magnify an error: 1 + (2/π)·ln 8.
constexpr double lebesgueConstant = 2.33;

double seventhPower(double value) {
    static_assert(proxiesPerSide == 8);
    const double cube = value * value * value;
    return cube * cube * value;
}

/// The error of interpolating over an interval, for a unit weight at a clearance of 1.
double interpolationError(double width) {
    return 2 * LocalExpansion::largestTerm(proxiesPerSide) * (width / 4) * seventhPower(width / 4);
}

/// A grid over a thin box would tell apart rows that lie close, such as two logs with the same timestamps,
/// and their proxies would not cancel. An eighth of the length is too little to add to the error.
Rect thickened(const Rect& box) {
    const double least = std::max(box.width(), box.height()) / 8;
    const Point margin = Point{std::max(least - box.width(), 0.0), std::max(least - box.height(), 0.0)} * 0.5;
    return {box.x0 - margin.x, box.x1 + margin.x, box.y0 - margin.y, box.y1 + margin.y};
}

} // namespace

Cluster::Cluster(const Sites& sites)
    : sites_(sites), box_(boxAround(sites)), weight_(absoluteWeightOf(sites)), proxyWeight_(weight_) {}

Cluster::Cluster(Cluster first, Cluster second)
    : sites_(first.sites_.slice(0, first.sites_.size + second.sites_.size)),
      box_(first.box_),
      weight_(first.weight_ + second.weight_) {
    extend(box_, {second.box_.x0, second.box_.y0});
    extend(box_, {second.box_.x1, second.box_.y1});
    box_ = thickened(box_);
    parts_.reserve(2);
    parts_.push_back(std::move(first));
    parts_.push_back(std::move(second));
    measureMonopoles();
    placeProxies();
}

void Cluster::measureMonopoles() {
    const Point centre = box_.centre();
    for (const Label label : bothLabels) {
        double weight = 0;
        Point offsets;
        double squares = 0;
        const auto add = [&](const Monopole& monopole) {
            const Point offset = monopole.centroid - centre;
            weight += monopole.weight;
            offsets = offsets + offset * monopole.weight;
            squares += (dot(offset, offset) + monopole.variance) * monopole.weight;
        };
        for (const Cluster& part : parts_) {
            if (!part.parts_.empty()) {
                add(part.monopoles_[label]);
                continue;
            }
            for (std::size_t i = 0; i < part.sites_.size; ++i)
                if (const double share = -signOf(label) * part.sites_.weights[i]; share > 0)
                    add({share, part.sites_.at(i)});
        }
        if (weight > 0) {
            const Point mean = offsets * (1 / weight);
            // Rounded up, since it serves as a bound.
            monopoles_[label] = {weight, centre + mean, squares / weight * (1 + 1e-12) - dot(mean, mean)};
        }
    }
}

// The parts' proxies are interpolated in their turn. Where the classes overlap their weights have largely
// cancelled, which makes the bound much tighter than one from the sites.
void Cluster::placeProxies() {
    proxies_ = SiteStore(proxiesPerSide * proxiesPerSide);
    anterpolate(std::array{parts_[0].proxies(), parts_[1].proxies()}, box_, proxies_.arrays());
    conserveWeight();
    proxyWeight_ = absoluteWeightOf(proxies_.sites());
    const double unitError = interpolationError(std::max(box_.width(), box_.height())) +
                             interpolationError(std::min(box_.width(), box_.height())) * lebesgueConstant;
    const double ofCoordinates = epsilon * largestCoordinate(box_);
    const double ofWeights = kernelRounding * (box_.width() + box_.height());
    placeRounding_ = ofCoordinates * proxyWeight_;
    weightRounding_ = epsilon * proxyWeight_;
    for (const Cluster& part : parts_) {
        remainder_ += part.remainder_ + part.proxyWeight_ * unitError;
        placeRounding_ += part.placeRounding_ + (ofCoordinates + ofWeights) * part.proxyWeight_;
        weightRounding_ += part.weightRounding_;
    }
}

// With the total weight put right, rounding has only moved weight about inside the box. Its effect is then a
// share of the box's size, not of the distance to the query, and classes that nearly cancel keep their
// digits.
void Cluster::conserveWeight() {
    CompensatedSum lost;
    const auto add = [&lost](const Sites& sites, double sign) {
        for (std::size_t i = 0; i < sites.size; ++i)
            lost.add(sign * sites.weights[i]);
    };
    for (const Cluster& part : parts_)
        add(part.proxies(), 1);
    add(proxies_.sites(), -1);
    proxies_.arrays().weights[0] += lost.value();
}

double Cluster::proxyError(double clearance) const {
    const double decay = seventhPower(clearance);
    return decay > 0 ? remainder_ / decay : infinity;
}

} // namespace separatrix
