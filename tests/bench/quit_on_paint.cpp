// Linked into a program, this ends it as soon as its first plot is on the screen.

#include <QCoreApplication>
#include <QTimer>

#include <cstdlib>

namespace {

class PaintWatcher : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::Paint && watched->inherits("QCustomPlot"))
            QTimer::singleShot(0, [] { std::_Exit(0); });
        return false;
    }
};

void watchForPaint() {
    QCoreApplication::instance()->installEventFilter(new PaintWatcher(QCoreApplication::instance()));
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(watchForPaint)
