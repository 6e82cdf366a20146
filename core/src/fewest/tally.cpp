#include "fewest/tally.h"

#include "support/position_hash.h"

#include <separatrix/huge_pages.h>

#include <hwy/cache_control.h>

#include <bit>

namespace separatrix {
namespace {

struct TalliedPlace {
    Point at;
    PerClass<std::uint32_t> counts;
};

/// In order of first appearance. The table is flat, since a node for each point would cost more than k* does.
std::vector<TalliedPlace> talliedPlaces(std::span<const LabelledPoint> points, Point centre) {
    const std::size_t slotCount = std::bit_ceil(3 * points.size() + 2);
    std::vector<std::uint32_t> slots(slotCount); // an index into `places`, plus one
    std::vector<TalliedPlace> places;
    reserveLarge(places, points.size());
    const int shift = std::countl_zero(std::uint64_t{slotCount}) + 1;
    const auto slotOf = [&](std::size_t index) {
        return static_cast<std::size_t>(hashOf(points[index].at - centre) >> shift);
    };
    for (std::size_t index = 0; index < points.size(); ++index) {
        // A large table is not in the cache, so each slot is asked for some points ahead.
        hwy::Prefetch(&slots[slotOf(std::min(index + 16, points.size() - 1))]);
        const LabelledPoint& point = points[index];
        const Point at = point.at - centre;
        std::size_t slot = slotOf(index);
        while (slots[slot] != 0 && places[slots[slot] - 1].at != at)
            slot = (slot + 1) & (slotCount - 1);
        if (slots[slot] == 0) {
            places.push_back({at, {}});
            slots[slot] = static_cast<std::uint32_t>(places.size());
        }
        ++places[slots[slot] - 1].counts[point.label];
    }
    return places;
}

Tally tallyOf(const Dataset::Details& data, const Roll& roll, bool net) {
    Tally tally{SiteStore(roll.points.size() + roll.fences.size()), roll.settledErrors};
    std::size_t size = 0;
    for (const auto& [at, counts] : talliedPlaces(roll.points, data.centre)) {
        const std::uint32_t cancelled = net ? std::min(counts.positive(), counts.negative()) : 0;
        tally.unavoidable += cancelled;
        for (const Label label : bothLabels)
            if (counts[label] > cancelled)
                tally.store.set(size++, at, siteWeightOf(label) * (counts[label] - cancelled));
    }
    for (const auto& [at, label] : roll.fences)
        tally.store.set(size++, at - data.centre, siteWeightOf(label) * markerWeight);
    tally.store.truncate(size);
    return tally;
}

} // namespace

Tally netTally(const Dataset::Details& data, const Roll& roll) {
    return tallyOf(data, roll, true);
}

Tally fullTally(const Dataset::Details& data, const Roll& roll) {
    return tallyOf(data, roll, false);
}

} // namespace separatrix
