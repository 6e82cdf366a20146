#include "window/lecture/blank_screen.h"

#include <QKeyEvent>

namespace separatrix::app {

BlankScreen::BlankScreen(QWidget& window) : QWidget(&window) {
    setObjectName("blankScreen");
    setAccessibleName(tr("Blank screen"));
    setAttribute(Qt::WA_DeleteOnClose);
    setPalette(QPalette(Qt::black, Qt::black));
    setAutoFillBackground(true);
    setCursor(Qt::BlankCursor);
    setGeometry(window.rect());
    window.installEventFilter(this);
    if (QWidget* focused = window.focusWidget())
        connect(this, &QObject::destroyed, focused, qOverload<>(&QWidget::setFocus));
    show();
    setFocus();
}

bool BlankScreen::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::ShortcutOverride:
        event->accept();
        return true;
    case QEvent::KeyPress:
        if (!static_cast<QKeyEvent*>(event)->isAutoRepeat())
            close();
        return true;
    case QEvent::MouseButtonPress:
        close();
        return true;
    default:
        return QWidget::event(event);
    }
}

bool BlankScreen::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Resize)
        setGeometry(parentWidget()->rect());
    return false;
}

} // namespace separatrix::app
