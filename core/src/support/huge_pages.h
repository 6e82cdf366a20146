#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#if __has_include(<sys/mman.h>)
#include <sys/mman.h>
#endif

namespace separatrix {

/// Asks that fresh memory come in large pages, where the system has them. Touching hundreds of megabytes page
/// by page can take as long as using them. It is only advice, so failure does not matter.
inline void preferHugePages([[maybe_unused]] void* start, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
    constexpr std::size_t hugePage = std::size_t{2} << 20;
    // Smaller blocks are reused from the heap, and are no longer fresh.
    if (bytes >= 4 * hugePage && std::align(hugePage, hugePage, start, bytes) != nullptr)
        madvise(start, bytes - bytes % hugePage, MADV_HUGEPAGE);
#endif
}

/// Room for `count` items, in large pages.
template <class T>
void reserveLarge(std::vector<T>& items, std::size_t count) {
    items.reserve(count);
    preferHugePages(items.data(), count * sizeof(T));
}

} // namespace separatrix
