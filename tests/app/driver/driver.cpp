#include "driver.h"

#include <QApplication>
#include <QMessageBox>
#include <QPointer>
#include <QProgressDialog>
#include <QScrollArea>
#include <QTest>
#include <QThread>
#include <QWheelEvent>

namespace separatrix::app {

Sandbox::Sandbox() {
    for (const char* variable : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, home_.path().toLocal8Bit());
    QFile screens(path("screens.json"));
    if (screens.open(QIODevice::WriteOnly))
        screens.write(
            R"({"screens": [{"name": "projector", "width": 1280, "height": 720, "logicalDpi": 96, "logicalBaseDpi": 96, "dpr": 1}]})");
    qputenv("QT_QPA_PLATFORM",
            qEnvironmentVariable("SEPARATRIX_TEST_PLATFORM", "offscreen:configfile=" + screens.fileName())
                .toLocal8Bit());
    qunsetenv("QT_QPA_PLATFORMTHEME");
    qputenv("LANGUAGE", "en");
    qputenv("LC_ALL", "C.UTF-8");
    QCoreApplication::setApplicationName("separatrix");
    NavigableView::setGlideTime({});
    // The offscreen display remarks on every window hint, and QTest on every drag that leaves the window.
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString& message) {
        if (!message.startsWith("This plugin does not support") && !message.startsWith("Mouse event at"))
            std::fprintf(stderr, "%s\n", qPrintable(message));
    });
}

Driver::Driver() {
    answerAllDialogs([this] { answerDialog(); });
    dialogPoll_.start(5);
    restart();
}

void Driver::restart(const std::function<void()>& meanwhile) {
    window_.reset();
    if (meanwhile)
        meanwhile();
    window_ = std::make_unique<MainWindow>();
    window_->show();
    window_->activateWindow();
    if (!QTest::qWaitForWindowActive(window_.get()))
        throw std::runtime_error("The window did not open");
    settle();
}

Driver::~Driver() {
    window_.reset();
    QSettings("separatrix", "separatrix").clear();
}

void Driver::waitUntil(const std::function<bool()>& condition) {
    const QDeadlineTimer deadline(std::chrono::minutes(2));
    QCoreApplication::processEvents();
    while (!condition()) {
        if (deadline.hasExpired())
            throw std::runtime_error("It did not happen in time");
        QThread::usleep(100);
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

void Driver::settle() const {
    waitUntil([this] { return !window_->isVisible() || plot().isSettled(); });
    // A change of size climbs the nested layouts one level at a time.
    for (int level = 0; level < 8; ++level)
        QCoreApplication::sendPostedEvents();
    // With no window manager, nothing gives the focus back when a dialog closes.
    if (window_->isVisible() && !window_->isActiveWindow() && !QApplication::activeModalWidget()) {
        window_->activateWindow();
        waitUntil([this] { return window_->isActiveWindow(); });
    }
}

QPoint Driver::pixelOf(const NavigableView& view, Point at) const {
    return view.mapTo(window_.get(), view.mapping().toPixel(at).toPoint());
}

void Driver::press(QPoint at, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) const {
    QTest::mousePress(window_->windowHandle(), button, modifiers, at);
}

void Driver::moveTo(QPoint at) const {
    QTest::mouseMove(window_->windowHandle(), at);
}

void Driver::release(QPoint at, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) const {
    QTest::mouseRelease(window_->windowHandle(), button, modifiers, at);
}

void Driver::wheel(QPoint at, int notches) const {
    QWheelEvent event(at, window_->mapToGlobal(at), {}, {0, 120 * notches}, Qt::NoButton, Qt::NoModifier,
                      Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(window_->windowHandle(), &event);
}

void Driver::click(Point at, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) const {
    drag({at}, button, modifiers);
}

void Driver::drag(const QList<Point>& way, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) const {
    QList<QPoint> pixels;
    for (const Point at : way)
        pixels.append(pixelOf(at));
    press(pixels.front(), button, modifiers);
    for (const QPoint pixel : pixels.mid(1))
        moveTo(pixel);
    release(pixels.back(), button, modifiers);
    settle();
}

void Driver::click(const QString& widget) const {
    const QWidget& target = find<QWidget>(widget);
    if (!target.isVisible())
        throw std::runtime_error(widget.toStdString() + " is not on show");
    for (QWidget* around = target.parentWidget(); around; around = around->parentWidget())
        if (auto* scroll = qobject_cast<QScrollArea*>(around))
            scroll->ensureWidgetVisible(&find<QWidget>(widget));
    const QPoint at = target.mapTo(window_.get(), QPoint(10, target.height() / 2));
    press(at);
    release(at);
    settle();
}

void Driver::key(Qt::Key key, Qt::KeyboardModifiers modifiers) const {
    QTest::keyClick(window_->windowHandle(), key, modifiers);
    settle();
}

void Driver::type(const QString& text) const {
    if (auto* field = qobject_cast<QLineEdit*>(QApplication::focusWidget()))
        field->selectAll();
    for (const QChar letter : text)
        QTest::keyClick(window_->windowHandle(), letter.toLatin1());
    key(Qt::Key_Return);
}

void Driver::choose(const QString& action) const {
    find<QAction>(action).trigger();
    settle();
}

void Driver::open(const QString& source) const {
    window_->files().open(source);
    settle();
}

QColor Driver::colourAt(Point at) const {
    return window_->grab().toImage().pixelColor(pixelOf(at));
}

void Driver::expectDialog(std::function<void(QDialog&)> reply) {
    replies_.append(std::move(reply));
}

void Driver::expectMessage(const QString& button) {
    expectDialog([this, button](QDialog& dialog) {
        const auto* box = qobject_cast<QMessageBox*>(&dialog);
        lastMessage_ = box ? box->text() : QString();
        for (QAbstractButton* offered : box ? box->buttons() : QList<QAbstractButton*>())
            if (offered->text().remove('&') == button)
                return offered->click();
        ++unexpected_;
        dialog.reject();
    });
}

void Driver::expectFileDialog(const QString& path) {
    expectDialog([path](QDialog& dialog) {
        find<QLineEdit>(dialog, "fileNameEdit").setText(path);
        dialog.accept();
    });
}

void Driver::answerAllDialogs(const std::function<void()>& answer) {
    dialogPoll_.disconnect();
    QObject::connect(&dialogPoll_, &QTimer::timeout, [this, answer] {
        // From a timer of its own, since a reply may open the next dialog before it returns.
        if (QApplication::activeModalWidget() || QApplication::activePopupWidget())
            QTimer::singleShot(0, &dialogPoll_, answer);
    });
}

void Driver::answerDialog() {
    const QPointer dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (!dialog || qobject_cast<QProgressDialog*>(dialog) || dialog->property("answering").toBool())
        return;
    if (replies_.empty()) {
        ++unexpected_;
        return dialog->reject();
    }
    dialog->setProperty("answering", true);
    replies_.takeFirst()(*dialog);
    if (dialog)
        dialog->setProperty("answering", false);
}

} // namespace separatrix::app
