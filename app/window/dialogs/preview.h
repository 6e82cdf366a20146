#pragma once

#include "export/export.h"

#include <QFutureWatcher>
#include <QLabel>
#include <QPlainTextEdit>
#include <QStackedWidget>
#include <QThreadPool>
#include <QTimer>

namespace separatrix::app {

/// Shows what an export would hold. It works off the GUI thread, and a newer request cancels an older one.
class Preview : public QStackedWidget {
    Q_OBJECT

public:
    Preview();
    ~Preview() override;

    void display(const ExportSpec& spec);
    /// Just the points, filling the widget.
    void displayPoints(std::function<Contents()> contents);
    bool isSettled() const { return !timer_.isActive() && !busy_; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    using Result = std::variant<std::monostate, QImage, QString>;

    void restart();
    void start();
    void present();

    std::function<ExportSpec()> spec_;
    QLabel* picture_ = new QLabel;
    QPlainTextEdit* text_ = new QPlainTextEdit;
    QTimer timer_;
    std::stop_source stop_;
    QThreadPool pool_; ///< its own: Qt paints with the global one, and would wait for a preview
    QFutureWatcher<Result> watcher_;
    bool busy_ = false;
};

} // namespace separatrix::app
