#pragma once

#include "analysis/worker.h"

#include <QObject>
#include <QTimer>

namespace separatrix::app {

/// Keeps an analysis in step with the window, off the GUI thread. The work is split into lanes, each with its
/// own worker, so that a slow method never holds up a quick one.
class LiveAnalysis : public QObject {
    Q_OBJECT

public:
    /// What is wanted now; nothing while no one is looking.
    using Source = std::function<std::optional<Request>()>;

    enum class Track : std::uint8_t { Lines, Bands, Distance, Weights, Wobble, ErrorCurve };
    using Lane = std::variant<Track, Method>;

    LiveAnalysis();

    static Lane laneOf(const Need& need);

    void follow(Source source) { source_ = std::move(source); }
    /// Calls update() once this batch of events is done.
    void schedule();
    /// Asks for what the source wants, waits for it where that takes less than a frame, and says updated().
    void update();
    /// Cancels all work and drops all results, when the data that they describe is gone.
    void abandon();

    /// Never null. Its parts may answer earlier requests than the last.
    const std::shared_ptr<const Analysis>& latest() const { return latest_; }
    /// Whether latest() answers the last request, and no update is due.
    bool isSettled() const { return !updateTimer_.isActive() && isCurrent(); }
    /// Whether the lane of that need has answered the last request.
    bool isCurrent(const Need& need) const;
    /// Whether it has been behind for long enough to say so.
    bool isOverdue() const { return overdue_; }
    /// Why part of the analysis failed; else empty.
    QString failure() const;

Q_SIGNALS:
    /// The state or its analysis is newer.
    void updated();

private:
    bool isCurrent() const;
    void dispatch(const Request& request);
    void gather();

    Source source_;
    std::optional<Request> asked_; ///< at the last update
    std::shared_ptr<const Analysis> latest_ = std::make_shared<Analysis>();
    QTimer updateTimer_;
    QTimer overdueTimer_;
    bool overdue_ = false;
    std::map<Lane, Worker> workers_;
};

} // namespace separatrix::app
