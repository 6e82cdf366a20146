#include "support/parallel.h"

#include <separatrix/threads.h>

#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <algorithm>
#include <optional>

namespace separatrix {
namespace {

struct ThreadLimit {
    std::size_t count = 0;
    /// An arena of its own leaves the host program's use of oneTBB alone.
    std::optional<tbb::task_arena> arena;
};

ThreadLimit& threadLimit() {
    static ThreadLimit limit;
    return limit;
}

} // namespace

void limitThreads(std::size_t count) {
    ThreadLimit& limit = threadLimit();
    limit.count = count;
    limit.arena.reset();
    if (count > 1)
        limit.arena.emplace(static_cast<int>(std::min<std::size_t>(count, tbb::info::default_concurrency())));
}

void forEachIndex(std::size_t count, const std::function<void(std::size_t)>& work) {
    ThreadLimit& limit = threadLimit();
    if (count < 2 || limit.count == 1) {
        for (std::size_t index = 0; index < count; ++index)
            work(index);
        return;
    }
    const auto run = [&] {
        // Isolated, or an exception elsewhere would make a nested loop return quietly with work undone.
        tbb::task_group_context context(tbb::task_group_context::isolated);
        tbb::parallel_for(std::size_t{0}, count, work, tbb::simple_partitioner(), context);
    };
    if (limit.arena)
        limit.arena->execute(run);
    else
        run();
}

void forEachBlock(std::size_t count, std::size_t blockSize,
                  const std::function<void(std::size_t, std::size_t)>& work) {
    forEachIndex((count + blockSize - 1) / blockSize, [&](std::size_t block) {
        work(block * blockSize, std::min(count, (block + 1) * blockSize));
    });
}

} // namespace separatrix
