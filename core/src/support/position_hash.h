#pragma once

#include <separatrix/geometry.h>

#include <bit>
#include <cstdint>

namespace separatrix {

/// Its high bits are the well-mixed ones.
inline std::uint64_t hashOf(Point at) {
    const auto mix = [](std::uint64_t hash, double value) {
        // Adding zero turns −0 into 0. The factor is 2⁶⁴ over the golden ratio.
        hash ^= std::bit_cast<std::uint64_t>(value + 0.0);
        return (hash ^ (hash >> 32)) * 0x9e3779b97f4a7c15;
    };
    return mix(mix(0, at.x), at.y);
}

} // namespace separatrix
