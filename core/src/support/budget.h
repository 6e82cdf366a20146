#pragma once

#include "support/parallel.h"

#include <atomic>
#include <cstdint>
#include <limits>

namespace separatrix {

/// Work is counted, never timed, so that a calculation gives up on the same inputs under any load.
using Work = std::uint64_t;

/// A limit that threads draw on together. The total of a whole calculation does not depend on the order of
/// its parts, so neither does whether it passes the limit.
class Budget {
public:
    /// With no limit.
    Budget() = default;
    explicit Budget(Work limit, std::stop_token stop = {}) : limit_(limit), stop_(std::move(stop)) {}

    /// Returns whether the total is still within the limit.
    bool spend(Work work) { return spent_.fetch_add(work, std::memory_order_relaxed) + work <= limit_; }
    Work spent() const { return spent_.load(std::memory_order_relaxed); }
    bool exhausted() const { return spent() > limit_; }

    /// One task's steps. They are paid in batches, which keeps the threads off each other's cache line.
    class Tab {
    public:
        explicit Tab(Budget& budget) : budget_(budget) {}

        /// Takes a step. False if there are none left; throws Cancelled after a stop request.
        bool spend() {
            constexpr std::size_t batch = 256;
            throwIfStopped(budget_.stop_);
            if (++steps_ % batch == 0)
                budget_.spend(batch);
            return !budget_.exhausted();
        }

    private:
        Budget& budget_;
        std::size_t steps_ = 0;
    };

private:
    Work limit_ = std::numeric_limits<Work>::max();
    std::stop_token stop_;
    std::atomic<Work> spent_ = 0;
};

} // namespace separatrix
