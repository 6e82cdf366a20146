// The distance from a far query is a smooth function of the site. Interpolating it on a Chebyshev grid over
// the box turns any number of sites into one weighted proxy at each node.

#include "distance/cluster.h"

#include "distance/expansion.h"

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
    return 2 * Expansion::largestTerm(proxiesPerSide) * (width / 4) * seventhPower(width / 4);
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
    parts_.reserve(2);
    parts_.push_back(std::move(first));
    parts_.push_back(std::move(second));
    measureMasses();
    placeProxies();
}

void Cluster::measureMasses() {
    const Point centre = box_.centre();
    for (const Label label : bothLabels) {
        double weight = 0;
        Point offsets;
        double squares = 0;
        const auto add = [&](const Mass& mass) {
            const Point offset = mass.centroid - centre;
            weight += mass.weight;
            offsets = offsets + offset * mass.weight;
            squares += (dot(offset, offset) + mass.variance) * mass.weight;
        };
        for (const Cluster& part : parts_) {
            if (!part.parts_.empty()) {
                add(part.masses_[label]);
                continue;
            }
            for (std::size_t i = 0; i < part.sites_.size; ++i)
                if (const double share = -signOf(label) * part.sites_.weights[i]; share > 0)
                    add({share, part.sites_.at(i)});
        }
        if (weight > 0) {
            const Point mean = offsets * (1 / weight);
            // Rounded up, since it serves as a bound.
            masses_[label] = {weight, centre + mean, squares / weight * (1 + 1e-12) - dot(mean, mean)};
        }
    }
}

// The parts' proxies are interpolated in their turn. Where the classes overlap their weights have largely
// cancelled, which makes the bound much tighter than one from the sites.
void Cluster::placeProxies() {
    proxies_ = SiteStore(proxiesPerSide * proxiesPerSide);
    spreadOverGrid(std::array{parts_[0].proxies(), parts_[1].proxies()}, box_, proxies_.arrays());
    proxyWeight_ = absoluteWeightOf(proxies_.sites());
    const double unitError = interpolationError(std::max(box_.width(), box_.height())) +
                             interpolationError(std::min(box_.width(), box_.height())) * lebesgueConstant;
    roundingWeight_ = summaryRounding * proxyWeight_;
    for (const Cluster& part : parts_) {
        remainder_ += part.remainder_ + part.proxyWeight_ * unitError;
        roundingWeight_ += part.roundingWeight_ + kernelRounding * part.proxyWeight_;
    }
}

double Cluster::proxyError(double clearance) const {
    const double decay = seventhPower(clearance);
    return decay > 0 ? remainder_ / decay : infinity;
}

} // namespace separatrix
