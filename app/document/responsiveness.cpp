#include "document/responsiveness.h"

#include <QtGlobal>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#include <unistd.h>
#endif
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace separatrix::app {

void yieldToTheWindow() {
#ifdef Q_OS_LINUX
    // Linux keeps a priority for each thread, which QThread leaves alone; the process's is the main thread's.
    if (gettid() != getpid())
        setpriority(PRIO_PROCESS, gettid(), getpriority(PRIO_PROCESS, getpid()) + 10);
#endif
}

void keepFreedMemory() {
#ifdef __GLIBC__
    constexpr int megabyte = 1 << 20;
    mallopt(M_MMAP_THRESHOLD, 32 * megabyte); // the most that glibc allows, and over a million points
    mallopt(M_TRIM_THRESHOLD, 256 * megabyte);
#endif
}

} // namespace separatrix::app
