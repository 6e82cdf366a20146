#include "analysis/live_analysis.h"

namespace separatrix::app {

namespace {

using namespace std::chrono_literals;

/// Only those that the needs depend on, so that one method's slider cancels no other work.
Parameters parametersFor(const Request& request) {
    Parameters used;
    for (const auto& [key, value] : request.parameters.chosen()) {
        const Method method = key.first;
        const bool swept = request.swept < infoOf(method).parameters.size() &&
                           infoOf(method).parameters[request.swept].name == key.second;
        const auto dependsOnIt = [&](const Need& need) {
            const auto* wanted = std::get_if<MethodNeed>(&need);
            return wanted && wanted->method == method && !(swept && wanted->aspect == Aspect::ErrorCurve);
        };
        if (std::ranges::any_of(request.needs, dependsOnIt))
            used.set(method, key.second, value);
    }
    return used;
}

} // namespace

LiveAnalysis::LiveAnalysis() {
    updateTimer_.setSingleShot(true);
    connect(&updateTimer_, &QTimer::timeout, this, &LiveAnalysis::update);
    // It goes on ticking while the work lasts, so that a job that has become hopeless is dropped.
    overdueTimer_.setInterval(120ms);
    connect(&overdueTimer_, &QTimer::timeout, this, [this] {
        if (!std::exchange(overdue_, true))
            schedule();
        else if (const std::optional<Request> request = source_ ? source_() : std::nullopt)
            dispatch(*request);
    });
}

LiveAnalysis::Lane LiveAnalysis::laneOf(const Need& need) {
    if (const auto* wanted = std::get_if<MethodNeed>(&need)) {
        if (wanted->aspect == Aspect::Wobble || wanted->aspect == Aspect::ErrorCurve)
            return wanted->aspect == Aspect::Wobble ? Track::Wobble : Track::ErrorCurve;
        const MethodInfo& info = infoOf(wanted->method);
        if (info.mayBeSlow)
            return wanted->method;
        return info.usesSearch ? Track::Lines : Track::Distance;
    }
    switch (std::get<Product>(need)) {
    case Product::Search:
    case Product::Region:
    case Product::FrameRegion:
    case Product::Allowance:
    case Product::StrictSearch:
    case Product::Fans:
    case Product::StrictFan:
        return Track::Lines;
    case Product::Bands:
    case Product::Price:
        return Track::Bands;
    case Product::OwnLine:
    case Product::Sliver:
    case Product::Grid:
    case Product::RefinedArea:
    case Product::Decisions:
        return Track::Distance;
    case Product::Weights:
        return Track::Weights;
    }
    Q_UNREACHABLE();
}

void LiveAnalysis::schedule() {
    if (!updateTimer_.isActive())
        updateTimer_.start();
}

void LiveAnalysis::update() {
    updateTimer_.stop();
    const std::optional<Request> request = source_ ? source_() : std::nullopt;
    if (!request)
        return overdueTimer_.stop();
    const bool tuned = asked_ && request->onlyTunes(*asked_);
    asked_ = request;
    dispatch(*request);
    // Drawing very many points takes most of a frame by itself, and leaves no time to wait.
    constexpr qsizetype mostPointsToWaitFor = 200'000;
    const auto deadline = Worker::Clock::now() + (request->points.size() <= mostPointsToWaitFor ? 16ms : 0ms);
    bool arrived = false;
    for (auto& [lane, worker] : workers_)
        arrived = worker.catchUp(deadline) || arrived;
    gather();
    if (isCurrent()) {
        overdueTimer_.stop();
        overdue_ = false;
    } else if (!overdueTimer_.isActive()) {
        overdueTimer_.start();
    }
    // A slider's value shows nothing until it is fitted, and painting now would only take a core from that.
    if (!tuned || arrived || overdue_ || isCurrent())
        Q_EMIT updated();
}

void LiveAnalysis::dispatch(const Request& request) {
    // One lane always runs, so that the analysis has the data even where nothing else is needed.
    std::map<Lane, Needs> shares{{Track::Distance, {}}};
    for (const Need& need : request.needs)
        shares[laneOf(need)].insert(need);
    for (auto& [lane, worker] : workers_)
        if (!shares.contains(lane))
            worker.abandon();
    const auto wake = [this] {
        QMetaObject::invokeMethod(
            this,
            [this] {
                if (!isCurrent())
                    schedule();
            },
            Qt::QueuedConnection);
    };
    for (auto& [lane, needs] : shares) {
        Request share = request;
        share.needs = std::move(needs);
        share.parameters = parametersFor(share);
        workers_.try_emplace(lane, wake).first->second.request(share);
    }
}

void LiveAnalysis::gather() {
    auto merged = std::make_shared<Analysis>();
    Needs answered;
    std::uint64_t newest = 0;
    for (const auto& [lane, worker] : workers_) {
        const std::shared_ptr<const Analysis>& part = worker.latest();
        if (!part)
            continue;
        merged->take(*part);
        answered.insert(part->request.needs.begin(), part->request.needs.end());
        if (worker.latestNumber() > newest) {
            newest = worker.latestNumber();
            merged->request = part->request;
            merged->data = part->data;
            merged->answered = true;
        }
    }
    merged->request.needs = std::move(answered);
    latest_ = std::move(merged);
}

void LiveAnalysis::abandon() {
    for (auto& [lane, worker] : workers_)
        worker.abandon();
    gather();
    schedule();
}

bool LiveAnalysis::isCurrent() const {
    return std::ranges::all_of(workers_, [](const auto& entry) { return entry.second.isCurrent(); });
}

bool LiveAnalysis::isCurrent(const Need& need) const {
    const auto found = workers_.find(laneOf(need));
    return found != workers_.end() && found->second.isCurrent();
}

QString LiveAnalysis::failure() const {
    for (const auto& [lane, worker] : workers_)
        if (!worker.failure().isEmpty())
            return worker.failure();
    return {};
}

} // namespace separatrix::app
