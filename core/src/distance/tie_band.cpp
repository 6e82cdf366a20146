#include "distance/tie_band.h"

namespace separatrix {
namespace {

/// These bound the band of a Gaussian cloud to a few parts in a thousand.
constexpr double mostTieBins = 4096;
/// With fewer sites than this to a bin, the full sum would cost little more than the bound.
constexpr double sitesPerTieBin = 16;
/// Far more than rounding does to the sums of a million sites, and far less than binning does.
constexpr double tieBinRounding = 1e-8;

} // namespace

TieBand::TieBand(const Sites& sites) {
    const Rect box = boxAround(sites);
    // The floor keeps a box with no width or no height from dividing by 0.
    const Point size{std::max(box.width(), 1e-100), std::max(box.height(), 1e-100)};
    const double wanted = std::clamp(static_cast<double>(sites.size) / sitesPerTieBin, 1.0, mostTieBins);
    const double columns = std::floor(std::clamp(std::sqrt(wanted * size.x / size.y), 1.0, wanted));
    const Point counts{columns, std::floor(wanted / columns)};
    struct Bin {
        Point first; ///< offsets from one of its own sites keep their digits
        double weight = 0;
        Point offsets;
        double squares = 0;
    };
    std::vector<Bin> bins(static_cast<std::size_t>(counts.x * counts.y));
    const Point scale = divided(counts, size);
    for (std::size_t i = 0; i < sites.size; ++i) {
        const Point place = multiplied(sites.at(i) - Point{box.x0, box.y0}, scale);
        const auto column = static_cast<std::size_t>(std::min(place.x, counts.x - 1));
        const auto row = static_cast<std::size_t>(std::min(place.y, counts.y - 1));
        Bin& bin = bins[row * static_cast<std::size_t>(columns) + column];
        if (bin.weight == 0)
            bin.first = sites.at(i);
        const double weight = std::abs(sites.weights[i]);
        const Point offset = sites.at(i) - bin.first;
        bin.weight += weight;
        bin.offsets = bin.offsets + offset * weight;
        bin.squares += dot(offset, offset) * weight;
    }
    std::erase_if(bins, [](const Bin& bin) { return bin.weight == 0; });
    bins_ = SiteStore(bins.size());
    for (std::size_t i = 0; i < bins.size(); ++i) {
        const Point mean = bins[i].offsets * (1 / bins[i].weight);
        bins_.set(i, bins[i].first + mean, bins[i].weight);
        const double variance = bins[i].squares / bins[i].weight * (1 + tieBinRounding) - dot(mean, mean);
        deviation_ = std::max(deviation_, std::sqrt(variance));
    }
}

// A bin's mean distance is at least that to its centroid, and bends like one site's in a disc whose squared
// radius is larger by the variance.
Extent TieBand::within(Point centre, double radius) const {
    const TangentSums sums = sumTangents(bins_.sites(), {centre, std::hypot(radius, deviation_), 0});
    const double rise = length(sums.gradient) * radius;
    const double rounding = tieBinRounding * (sums.distance + radius + deviation_);
    return {tieShare * (sums.distance - rise - rounding),
            tieShare * (sums.distance + rise + sums.above + rounding)};
}

} // namespace separatrix
