#include "window/allocator.h"

#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace separatrix::app {

void keepFreedMemory() {
#ifdef __GLIBC__
    constexpr int megabyte = 1 << 20;
    mallopt(M_MMAP_THRESHOLD, 32 * megabyte); // the most that glibc allows, and over a million points
    mallopt(M_TRIM_THRESHOLD, 256 * megabyte);
#endif
}

} // namespace separatrix::app
