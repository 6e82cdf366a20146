#include "distance/net_sites.h"

#include <bit>

namespace separatrix {
namespace {

/// Its high bits are the well-mixed ones.
std::uint64_t hashOf(Point at) {
    constexpr std::uint64_t goldenRatio = 0x9e3779b97f4a7c15;
    const std::uint64_t ofX = std::bit_cast<std::uint64_t>(at.x) * goldenRatio;
    return (std::rotl(ofX, 32) ^ std::bit_cast<std::uint64_t>(at.y)) * goldenRatio;
}

} // namespace

// Weights are added as whole multiples of one over the product of the class sizes, which is exact.
SiteStore netSitesOf(const PerClass<Positions>& classes) {
    const std::size_t total = classes.positive().size + classes.negative().size;
    SiteStore store(total);
    const Sites found = store.sites();
    const int slotBits = static_cast<int>(std::bit_width(2 * total));
    constexpr std::uint32_t vacant = std::numeric_limits<std::uint32_t>::max();
    std::vector<std::uint32_t> slots(std::size_t{1} << slotBits, vacant);
    std::uint32_t distinct = 0;
    for (const Label label : bothLabels) {
        const double share = -signOf(label) * static_cast<double>(classes[opposite(label)].size);
        for (std::size_t i = 0; i < classes[label].size; ++i) {
            const Point at = classes[label].at(i);
            std::size_t slot = hashOf(at) >> (64 - slotBits);
            while (slots[slot] != vacant && found.at(slots[slot]) != at)
                slot = (slot + 1) & (slots.size() - 1);
            if (slots[slot] == vacant) {
                slots[slot] = distinct;
                store.set(distinct++, at, share);
            } else {
                store.arrays().weights[slots[slot]] += share;
            }
        }
    }
    const double product =
        static_cast<double>(classes.positive().size) * static_cast<double>(classes.negative().size);
    std::size_t kept = 0;
    for (std::size_t i = 0; i < distinct; ++i)
        if (found.weights[i] != 0)
            store.set(kept++, found.at(i), found.weights[i] / product);
    store.truncate(kept);
    return store;
}

} // namespace separatrix
