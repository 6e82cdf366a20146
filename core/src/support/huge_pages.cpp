#include <separatrix/huge_pages.h>

#include <memory>

#if __has_include(<sys/mman.h>)
#include <sys/mman.h>
#endif

namespace separatrix {

void preferHugePages([[maybe_unused]] void* start, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
    constexpr std::size_t hugePage = std::size_t{2} << 20;
    // Smaller blocks are reused from the heap, and are no longer fresh.
    if (bytes >= 4 * hugePage && std::align(hugePage, hugePage, start, bytes) != nullptr)
        madvise(start, bytes - bytes % hugePage, MADV_HUGEPAGE);
#endif
}

} // namespace separatrix
