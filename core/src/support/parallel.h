#pragma once

#include <separatrix/outcome.h>

#include <cstddef>
#include <functional>
#include <stop_token>

namespace separatrix {

/// Calls `work` for each index below `count`, in any order and on any thread. It may nest, and may throw.
void forEachIndex(std::size_t count, const std::function<void(std::size_t)>& work);
/// Calls `work(begin, end)` for consecutive blocks. The blocks do not depend on the number of threads.
void forEachBlock(std::size_t count, std::size_t blockSize,
                  const std::function<void(std::size_t, std::size_t)>& work);

/// forEachIndex() where the work is worth another thread's while, else a plain loop.
template <class Work>
void forEachIndexIf(bool parallel, std::size_t count, const Work& work) {
    if (parallel)
        return forEachIndex(count, work);
    for (std::size_t index = 0; index < count; ++index)
        work(index);
}

inline void throwIfStopped(const std::stop_token& stop) {
    if (stop.stop_requested())
        throw Cancelled();
}

} // namespace separatrix
