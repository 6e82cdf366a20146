// The source tree of the tree code. A counting sort puts the sites in Morton order on a grid, and halving
// that order gives a binary tree. A grid cell that holds too many sites is sorted again on a grid of its own.

#include "distance/site_tree.h"

#include <bit>
#include <numeric>

namespace separatrix {
namespace {

/// Clusters do not repay their making for this many.
constexpr std::size_t fewSites = 2000;
/// Smaller leaves would get more proxies than they have sites.
constexpr std::size_t smallestLeafLimit = 96;
/// Large sets get larger leaves, since beyond this many the proxies cost more to make than they save.
constexpr std::size_t leavesWanted = 2000;
/// So that a Morton code fits 16 bits, and the counts stay in cache.
constexpr unsigned mostBitsPerAxis = 8;

/// Each number with a 0 put before each of its bits.
constexpr auto spacedBits = [] {
    std::array<std::uint16_t, 1U << mostBitsPerAxis> table{};
    for (std::size_t i = 1; i < table.size(); ++i)
        table[i] = static_cast<std::uint16_t>(4 * std::size_t{table[i / 2]} + i % 2);
    return table;
}();

/// For each site, its cell in Z order on a square grid of 2^bits a side. At least two cells are used.
std::vector<std::uint16_t> cellsOf(const Sites& sites, unsigned bits) {
    std::vector<std::uint16_t> cells(sites.size);
    const Rect box = boxAround(sites);
    const double side = std::max(box.width(), box.height());
    if (side < 1e-100) {
        // The sites coincide, so any two halves will do.
        std::fill(cells.begin() + std::ssize(cells) / 2, cells.end(), 1);
        return cells;
    }
    // Just under the count of cells, so that the last site falls inside the last.
    const double scale = ((1U << bits) - 0.01) / side;
    for (std::size_t i = 0; i < sites.size; ++i) {
        const Point place = (sites.at(i) - Point{box.x0, box.y0}) * scale;
        cells[i] = static_cast<std::uint16_t>(spacedBits[static_cast<unsigned>(place.x)] +
                                              2 * spacedBits[static_cast<unsigned>(place.y)]);
    }
    return cells;
}

} // namespace

SiteTree::SiteTree(const Sites& sites)
    : store_(sites.size > fewSites ? SiteStore(sites.size) : SiteStore(sites)),
      leafSize_(std::clamp<std::size_t>(sites.size / leavesWanted, smallestLeafLimit, mostSitesPerLeaf)),
      root_(sites.size > fewSites ? grow(sites, 0) : Cluster(store_.sites())) {}

Cluster SiteTree::grow(const Sites& sites, std::size_t begin) {
    // Some tens of cells to a leaf, so that few need sorting again.
    const unsigned bits = std::min<unsigned>(std::bit_width(sites.size / leafSize_) / 2 + 2, mostBitsPerAxis);
    const std::vector<std::uint16_t> cells = cellsOf(sites, bits);
    std::vector<std::uint32_t> edges((std::size_t{1} << 2 * bits) + 1);
    for (const std::uint16_t cell : cells)
        ++edges[cell];
    std::exclusive_scan(edges.begin(), edges.end(), edges.begin(), static_cast<std::uint32_t>(begin));
    std::vector<std::uint32_t> next = edges;
    for (std::size_t i = 0; i < sites.size; ++i)
        store_.set(next[cells[i]]++, sites.at(i), sites.weights[i]);
    return join(edges);
}

Cluster SiteTree::join(std::span<const std::uint32_t> edges) {
    const Sites sites = store_.sites().slice(edges.front(), edges.back());
    if (sites.size <= leafSize_)
        return Cluster(sites);
    if (edges.size() == 2)
        return grow(SiteStore(sites).sites(), edges.front());
    const auto lower = edges.first(edges.size() / 2 + 1);
    const auto upper = edges.subspan(edges.size() / 2);
    if (lower.front() == lower.back())
        return join(upper);
    if (upper.front() == upper.back())
        return join(lower);
    return {join(lower), join(upper)};
}

} // namespace separatrix
