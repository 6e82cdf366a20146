#pragma once

#include "analysis/live_analysis.h"
#include "document/document.h"

namespace separatrix::app {

/// Moves the chosen method's swept parameter through its values. Each value stays until it has been drawn.
class Sweep : public QObject {
    Q_OBJECT

public:
    /// Long enough to see each boundary, and some twenty of them take under ten seconds.
    static constexpr std::chrono::milliseconds interval{400};

    Sweep(Document& document, const LiveAnalysis& analysis);

    bool isPlaying() const { return timer_.isActive(); }
    /// Goes on from the present value, or from the first if that is the last or was never chosen.
    void play();
    void pause();
    void toggle();

Q_SIGNALS:
    void playingChanged();

private:
    void advance();

    Document& document_;
    const LiveAnalysis& analysis_;
    QTimer timer_;
    bool restarting_ = false;
};

/// `presentation` with the chosen method's swept parameter, which it must have, at `value`.
void setSweptValue(Presentation& presentation, double value);

} // namespace separatrix::app
