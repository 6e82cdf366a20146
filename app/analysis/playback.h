#pragma once

#include "analysis/live_analysis.h"
#include "document/document.h"

#include <QElapsedTimer>
#include <QTimer>

namespace separatrix::app {

/// Moves the document's step along the latest search. It keeps no step of its own, so an edit is always safe.
class Playback : public QObject {
    Q_OBJECT

public:
    Playback(Document& document, const LiveAnalysis& analysis);

    bool isPlaying() const { return timer_.isActive(); }
    /// Whether it stands at the green line with more to come.
    bool waitsAtGreen() const;
    /// Goes on from the step on show, or from the start if that is the last.
    void play();
    void pause();
    void toggle();
    /// Each pauses. Stepping back from the first step hides the search.
    void stepBy(int steps);
    void goTo(std::optional<std::size_t> step);
    double speed() const { return speed_; }
    void setSpeed(double factor) { speed_ = factor; }

Q_SIGNALS:
    void playingChanged();

private:
    void advance();
    void show(std::optional<std::size_t> step);

    Document& document_;
    const LiveAnalysis& analysis_;
    QTimer timer_;
    QElapsedTimer clock_;
    double owedSteps_ = 0;
    double speed_ = 1;
};

} // namespace separatrix::app
