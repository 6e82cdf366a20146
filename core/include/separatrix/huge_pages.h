#pragma once

#include <cstddef>

namespace separatrix {

/// Asks that fresh memory come in large pages, where the system has them. Touching many megabytes page by
/// page can take as long as using them. It is only advice, so it cannot fail.
void preferHugePages(void* start, std::size_t bytes);

/// Room for `count` items, in large pages.
template <class Items>
void reserveLarge(Items& items, typename Items::size_type count) {
    items.reserve(count);
    preferHugePages(items.data(), static_cast<std::size_t>(count) * sizeof(typename Items::value_type));
}

} // namespace separatrix
