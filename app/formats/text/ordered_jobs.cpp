#include "formats/text/ordered_jobs.h"

#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <atomic>
#include <exception>

namespace separatrix::app {
namespace {

using Sequel = std::function<void()>;

/// Holds the current exception until its turn comes. oneTBB itself would throw whichever it met first.
Sequel failureInTurn() {
    return [failure = std::current_exception()] { std::rethrow_exception(failure); };
}

} // namespace

void runInOrder(const std::function<OrderedJob()>& next) {
    // The serial stages cannot feed more threads than this.
    constexpr int mostThreads = 8;
    const int mostJobs = 2 * std::min(tbb::this_task_arena::max_concurrency(), mostThreads);
    std::atomic<bool> ending = false;
    std::exception_ptr failure;
    const auto start = [&](tbb::flow_control& flow) -> OrderedJob {
        try {
            if (OrderedJob job = ending ? nullptr : next())
                return job;
        } catch (...) {
            ending = true;
            return [sequel = failureInTurn()] { return sequel; };
        }
        flow.stop();
        return nullptr;
    };
    const auto work = [](const OrderedJob& job) {
        try {
            return job();
        } catch (...) {
            return failureInTurn();
        }
    };
    const auto finish = [&](const Sequel& sequel) {
        try {
            if (!failure)
                sequel();
        } catch (...) {
            failure = std::current_exception();
            ending = true;
        }
    };
    using enum tbb::filter_mode;
    tbb::parallel_pipeline(static_cast<std::size_t>(mostJobs),
                           tbb::make_filter<void, OrderedJob>(serial_in_order, start) &
                               tbb::make_filter<OrderedJob, Sequel>(parallel, work) &
                               tbb::make_filter<Sequel, void>(serial_in_order, finish));
    if (failure)
        std::rethrow_exception(failure);
}

} // namespace separatrix::app
