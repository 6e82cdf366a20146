#include "analysis/worker.h"

#include "analysis/calculator.h"
#include "analysis/thread_priority.h"
#include "language/failure.h"

namespace separatrix::app {
namespace {

using namespace std::chrono_literals;

/// A superseded job that ends within this still gives a drag a few pictures a second. A longer one is only in
/// the way.
constexpr auto longestSupersededJob = 450ms;

/// Whether the running job is not worth finishing, now that `next` waits.
bool isInTheWay(const Request& running, Worker::Clock::duration age, const Request& next) {
    // Nobody wants what it is working on any more.
    if (!std::ranges::includes(next.needs, running.needs))
        return true;
    return !running.fitsAlike(next) && age > longestSupersededJob;
}

} // namespace

Worker::~Worker() {
    abandon();
}

void Worker::request(const Request& request) {
    static std::atomic<std::uint64_t> requests = 0;
    {
        const std::scoped_lock lock(mutex_);
        if (lastRequest_ != request) {
            lastRequest_ = request;
            requestNumber_ = ++requests;
            waiting_ = Job{requestNumber_, request};
        }
        if (!waiting_)
            return;
        if (running_ && isInTheWay(running_->request, Clock::now() - running_->started, request))
            running_->stop.request_stop();
    }
    handedOver_.notify_all();
    if (!thread_.joinable())
        thread_ = std::jthread([this](const std::stop_token& shutdown) { work(shutdown); });
}

void Worker::abandon() {
    const std::scoped_lock lock(mutex_);
    if (running_)
        running_->stop.request_stop();
    waiting_.reset();
    lastDuration_ = {};
    lastRequest_.reset();
    latest_ = {requestNumber_};
}

bool Worker::catchUp(Clock::time_point deadline) {
    if (isCurrent())
        return false;
    std::unique_lock lock(mutex_);
    // Each job is taken to last as long as the one before, and one that is overdue as long again.
    const Clock::time_point now = Clock::now();
    const Clock::duration age = running_ ? now - running_->started : Clock::duration();
    const Clock::duration ofRunning = running_ ? std::chrono::abs(lastDuration_ - age) : Clock::duration();
    const Clock::duration expected = ofRunning + (waiting_ ? lastDuration_ : Clock::duration());
    // Jobs that share the cores with painting take longer than they would during a wait.
    if (now + expected * 3 / 4 < deadline)
        handedOver_.wait_until(lock, deadline,
                               [this] { return result_ && result_->number == requestNumber_; });
    std::optional<Result> result = std::exchange(result_, std::nullopt);
    lock.unlock();
    if (!result || result->number <= latest_.number)
        return false;
    latest_ = std::move(*result);
    return true;
}

void Worker::work(const std::stop_token& shutdown) {
    yieldToTheWindow();
    Calculator calculator;
    std::unique_lock lock(mutex_);
    while (handedOver_.wait(lock, shutdown, [this] { return waiting_.has_value(); })) {
        waiting_->started = Clock::now();
        const Job job = *waiting_;
        running_ = std::exchange(waiting_, std::nullopt);
        lock.unlock();
        std::optional<Result> result = Result{job.number};
        try {
            result->analysis =
                std::make_shared<Analysis>(calculator.analyse(job.request, job.stop.get_token()));
        } catch (const Cancelled&) {
            result.reset();
        } catch (...) {
            result->failure = currentFailure();
        }
        lock.lock();
        running_.reset();
        if (!result)
            continue;
        lastDuration_ = Clock::now() - job.started;
        result_ = std::move(result);
        handedOver_.notify_all();
        finished_();
    }
}

} // namespace separatrix::app
