#pragma once

#include "analysis/analysis.h"

#include <QString>

#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

namespace separatrix::app {

/// A Calculator on a thread of its own: one job runs and the newest waits. A running job is mostly left to
/// finish, since cancelling at every mouse event would starve a drag. Results arrive in the order asked for.
class Worker {
public:
    using Clock = std::chrono::steady_clock;

    /// `finished` is called on the worker's thread after each job. All else is for one other thread.
    explicit Worker(std::function<void()> finished) : finished_(std::move(finished)) {}
    ~Worker();

    /// Asking the same again starts nothing, but lets it drop a superseded job that has grown long.
    void request(const Request& request);
    /// Cancels all work and drops the latest result.
    void abandon();
    /// Waits until `deadline` for the last request to be answered, and takes what has arrived. It does not
    /// wait where jobs have been taking longer than that. Returns whether it took a result.
    bool catchUp(Clock::time_point deadline);

    /// Null before the first result.
    const std::shared_ptr<const Analysis>& latest() const { return latest_.analysis; }
    /// Why latest() is null, if its analysis failed; else empty.
    const QString& failure() const { return latest_.failure; }
    /// Results with a higher number answer a later request, of any worker.
    std::uint64_t latestNumber() const { return latest_.number; }
    bool isCurrent() const { return latest_.number == requestNumber_; }

private:
    struct Job {
        std::uint64_t number = 0;
        Request request;
        std::stop_source stop;
        Clock::time_point started;
    };
    struct Result {
        std::uint64_t number = 0;
        std::shared_ptr<const Analysis> analysis;
        QString failure;
    };

    void work(const std::stop_token& shutdown);

    std::function<void()> finished_;
    Result latest_;
    std::optional<Request> lastRequest_;
    std::uint64_t requestNumber_ = 0;

    // The hand-over, all under the mutex.
    std::mutex mutex_;
    std::condition_variable_any handedOver_;
    std::optional<Job> waiting_;
    std::optional<Job> running_;
    std::optional<Result> result_;
    Clock::duration lastDuration_{};

    std::jthread thread_;
};

} // namespace separatrix::app
