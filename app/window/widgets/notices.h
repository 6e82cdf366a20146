#pragma once

#include <QTimer>
#include <QWidget>

#include <functional>

namespace separatrix::app {

/// Short messages and offers that float over a corner of the plot and interrupt nothing.
class Notices : public QWidget {
    Q_OBJECT

public:
    struct Answer {
        QString text;
        std::function<void()> chosen;
    };

    explicit Notices(QWidget* over);

    /// Says that something was done, and goes away by itself.
    void confirm(const QString& text);
    /// Stays until it is closed or answered, or another of the same `topic` takes its place.
    void post(const QString& topic, const QString& text, const QList<Answer>& answers = {});
    void dismiss(const QString& topic);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();

    QTimer confirmationTimer_;
};

} // namespace separatrix::app
