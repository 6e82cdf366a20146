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
    /// Goes through all the values, and comes to rest on the present one.
    void playAndReturn();
    void pause();
    /// Pauses, and will not return.
    void stop();
    void toggle();
    /// The document's presentation, without any value that playAndReturn() has put there in passing.
    Presentation atRest() const;

Q_SIGNALS:
    void playingChanged();

private:
    /// A parameter that is away from its own value. An unset value is the default.
    struct Excursion {
        Method method;
        std::size_t parameter;
        std::optional<double> own;
        std::optional<double> shown;
    };

    void advance();
    void goBack();
    void followDocument();

    Document& document_;
    const LiveAnalysis& analysis_;
    QTimer timer_;
    std::optional<Excursion> excursion_;
    bool restarting_ = false;
};

/// `presentation` with the chosen method's swept parameter, which it must have, at `value`.
void setSweptValue(Presentation& presentation, double value);

} // namespace separatrix::app
