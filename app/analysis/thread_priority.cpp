#include "analysis/thread_priority.h"

#include <QtGlobal>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace separatrix::app {

void yieldToTheWindow() {
#ifdef Q_OS_LINUX
    // Linux keeps a priority for each thread, which QThread leaves alone; the process's is the main thread's.
    if (gettid() != getpid())
        setpriority(PRIO_PROCESS, gettid(), getpriority(PRIO_PROCESS, getpid()) + 10);
#endif
}

} // namespace separatrix::app
