#pragma once

#include "support/parallel.h"

#include <atomic>

namespace separatrix {

/// A limit on the steps of a search that several threads share.
class Budget {
public:
    Budget(std::size_t steps, std::stop_token stop) : limit_(steps), stop_(std::move(stop)) {}

    bool exhausted() const { return spent_ > limit_; }

    /// One task's steps. They are paid in batches, which keeps the threads off each other's cache line.
    class Tab {
    public:
        explicit Tab(Budget& budget) : budget_(budget) {}

        /// Takes a step. False if there are none left; throws Cancelled after a stop request.
        bool spend() {
            constexpr std::size_t batch = 256;
            throwIfStopped(budget_.stop_);
            if (++steps_ % batch == 0)
                budget_.spent_ += batch;
            return !budget_.exhausted();
        }

    private:
        Budget& budget_;
        std::size_t steps_ = 0;
    };

private:
    std::size_t limit_;
    std::stop_token stop_;
    std::atomic<std::size_t> spent_ = 0;
};

} // namespace separatrix
