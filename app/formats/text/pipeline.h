#pragma once

#include <algorithm>
#include <deque>
#include <future>
#include <thread>

namespace separatrix::app {

/// Runs `work` on other threads for each job that `next` gives, until it gives none. `next` and `take` run on
/// the calling thread, and `take` gets the results, or their exceptions, in order. Few jobs are held at once.
template <class Next, class Work, class Take>
void runPipeline(Next next, Work work, Take take) {
    using Job = typename std::invoke_result_t<Next>::value_type;
    const std::size_t width = std::clamp(std::thread::hardware_concurrency(), 1U, 8U) + 1;
    std::deque<std::future<std::invoke_result_t<Work, Job>>> running;
    const auto takeOldest = [&] {
        take(running.front().get());
        running.pop_front();
    };
    // Most inputs are one job, which is not worth a thread.
    for (auto policy = std::launch::deferred; auto job = next(); policy = std::launch::async) {
        running.push_back(std::async(policy, std::cref(work), std::move(*job)));
        if (running.size() > width)
            takeOldest();
    }
    while (!running.empty())
        takeOldest();
}

} // namespace separatrix::app
