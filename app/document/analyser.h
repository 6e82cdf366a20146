#pragma once

#include "document/analysis.h"

#include <QObject>

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace separatrix::app {

/// Runs analyses off the GUI thread: one job runs and the newest waits. A running job is left to finish,
/// since cancelling at every mouse event would starve a drag. Results arrive in the order asked for.
class Analyser : public QObject {
    Q_OBJECT

public:
    /// An expendable job is cancelled by any later request.
    enum class Priority : std::uint8_t { Normal, Expendable };

    Analyser();
    ~Analyser() override;

    /// Does nothing if the last request was the same.
    void request(const Request& request, Priority priority = Priority::Normal);
    /// Cancels all work and drops the latest result, when the data it describes is gone.
    void abandon();
    /// Waits up to `patience` for the last request to be answered, and takes what has arrived. It does not
    /// wait where jobs have been taking much longer than that.
    void catchUp(std::chrono::milliseconds patience);

    /// Never null; all NotComputed before the first result.
    const std::shared_ptr<const Analysis>& latest() const { return latest_; }
    /// Why latest() holds nothing, if its analysis failed; else empty.
    const QString& failure() const { return failure_; }
    bool isCurrent() const { return latestNumber_ == requestNumber_; }

Q_SIGNALS:
    /// latest() is newer, and catchUp() was not the one to take it.
    void ready();
    /// From the worker, to wake the GUI thread.
    void finished(QPrivateSignal);

private:
    struct Job {
        std::uint64_t number = 0;
        Request request;
        std::stop_source stop;
    };
    struct Result {
        std::uint64_t number = 0;
        std::shared_ptr<const Analysis> analysis;
        QString failure;
    };

    void work(const std::stop_token& shutdown);
    bool takeResult();

    // Only the GUI thread uses these.
    std::shared_ptr<const Analysis> latest_;
    QString failure_;
    std::optional<Request> lastRequest_;
    Priority lastPriority_ = Priority::Normal;
    std::uint64_t requestNumber_ = 0;
    std::uint64_t latestNumber_ = 0;

    // The hand-over, all under the mutex.
    std::mutex mutex_;
    std::condition_variable_any handedOver_;
    std::optional<Job> waiting_;
    std::stop_source running_;
    std::optional<Result> result_;
    std::chrono::steady_clock::duration lastDuration_{};

    std::jthread worker_;
};

} // namespace separatrix::app
