#include "document/analyser.h"

#include "document/failure.h"
#include "document/responsiveness.h"

namespace separatrix::app {

Analyser::Analyser() : latest_(std::make_shared<Analysis>()) {
    const auto deliver = [this] {
        if (takeResult())
            Q_EMIT ready();
    };
    connect(this, &Analyser::finished, this, deliver, Qt::QueuedConnection);
}

Analyser::~Analyser() {
    abandon();
}

void Analyser::request(const Request& request, Priority priority) {
    if (lastRequest_ == request)
        return;
    lastRequest_ = request;
    {
        const std::scoped_lock lock(mutex_);
        // While a job waits, the one that runs is an earlier one, which may be needed.
        if (lastPriority_ == Priority::Expendable && !waiting_)
            running_.request_stop();
        waiting_ = Job{++requestNumber_, request};
    }
    lastPriority_ = priority;
    handedOver_.notify_all();
    if (!worker_.joinable())
        worker_ = std::jthread([this](const std::stop_token& shutdown) { work(shutdown); });
}

void Analyser::abandon() {
    const std::scoped_lock lock(mutex_);
    running_.request_stop();
    waiting_.reset();
    lastDuration_ = {};
    lastRequest_.reset();
    latestNumber_ = requestNumber_;
    latest_ = std::make_shared<Analysis>();
    failure_.clear();
}

void Analyser::catchUp(std::chrono::milliseconds patience) {
    if (isCurrent())
        return;
    {
        std::unique_lock lock(mutex_);
        if (lastDuration_ < 2 * patience)
            handedOver_.wait_for(lock, patience,
                                 [this] { return result_ && result_->number == requestNumber_; });
    }
    takeResult();
}

bool Analyser::takeResult() {
    std::unique_lock lock(mutex_);
    std::optional<Result> result = std::exchange(result_, std::nullopt);
    lock.unlock();
    if (!result || result->number <= latestNumber_)
        return false;
    latestNumber_ = result->number;
    latest_ = std::move(result->analysis);
    failure_ = result->failure;
    return true;
}

void Analyser::work(const std::stop_token& shutdown) {
    yieldToTheWindow();
    Analyst analyst;
    std::unique_lock lock(mutex_);
    while (handedOver_.wait(lock, shutdown, [this] { return waiting_.has_value(); })) {
        const Job job = *std::exchange(waiting_, std::nullopt);
        running_ = job.stop;
        lock.unlock();
        const auto start = std::chrono::steady_clock::now();
        std::shared_ptr<const Analysis> analysis;
        QString failure;
        try {
            analysis = std::make_shared<Analysis>(analyst.analyse(job.request, job.stop.get_token()));
        } catch (const Cancelled&) {
            lock.lock();
            continue;
        } catch (...) {
            failure = currentFailure();
            // What it kept may be half made.
            analyst = Analyst();
            analysis = std::make_shared<Analysis>();
        }
        lock.lock();
        lastDuration_ = std::chrono::steady_clock::now() - start;
        result_ = Result{job.number, std::move(analysis), failure};
        handedOver_.notify_all();
        Q_EMIT finished({});
    }
}

} // namespace separatrix::app
