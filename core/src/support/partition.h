#pragma once

#include <span>
#include <utility>

namespace separatrix {

/// Moves the items that `keep` accepts to the front and returns them. Unlike std::partition it does not
/// branch on the answer, which for scattered points is a coin toss.
template <class T, class Keep>
std::span<T> moveToFront(std::span<T> items, const Keep& keep) {
    std::size_t kept = 0;
    for (T& item : items) {
        const bool wanted = keep(item);
        std::swap(item, items[kept]);
        kept += wanted ? 1 : 0;
    }
    return items.first(kept);
}

} // namespace separatrix
