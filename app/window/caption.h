#pragma once

#include "window/session.h"

#include <QLabel>

namespace separatrix::app {

/// Says under the plot what is happening. It speaks of whatever the user did last.
class Caption : public QLabel {
    Q_OBJECT

public:
    explicit Caption(const Session& session);

    /// Until the next thing happens.
    void showHint(const QString& hint);
    void setTypeScale(double scale);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void say(const QString& words);
    /// Shrinks the type until the words fit.
    void fitType();
    void follow(const Scene& scene);
    QString describe(const Scene& scene) const;

    QFont fullFont_;
    QString hint_;
    bool hintIsNew_ = false; ///< it came with the change that the next picture shows
    std::optional<LayerId> topic_;
    Presentation seen_;
    std::optional<Point> seenProbe_;
};

} // namespace separatrix::app
