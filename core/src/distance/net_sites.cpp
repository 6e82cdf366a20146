#include "distance/net_sites.h"

#include "support/position_hash.h"

#include <algorithm>
#include <bit>

namespace separatrix {

// A sample by the hash of the position has all the copies of whatever it has.
bool repeatsOften(const Positions& positions) {
    // Some two thousand tell a tenth from none.
    const auto sampleBits = static_cast<int>(std::bit_width(positions.size / 4000));
    std::vector<std::uint64_t> hashes;
    for (std::size_t i = 0; i < positions.size; ++i)
        if (const std::uint64_t hash = hashOf(positions.at(i)); hash <= UINT64_MAX >> sampleBits)
            hashes.push_back(hash);
    std::ranges::sort(hashes);
    const std::size_t distinct = hashes.size() - std::ranges::unique(hashes).size();
    return distinct << sampleBits < positions.size - positions.size / 10;
}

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
