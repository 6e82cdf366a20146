#pragma once

#include "window/main_window.h"

#include <QDialog>
#include <QTemporaryDir>
#include <QWindow>

namespace separatrix::app {

/// Gives the process a home of its own and an offscreen display. Make it before the application.
class Sandbox {
public:
    Sandbox();
    QString path(const QString& name) const { return home_.filePath(name); }

private:
    QTemporaryDir home_;
};

/// Works the real window with mouse and key events, as a user would. Whatever is not found, or does not
/// happen in time, throws std::runtime_error.
class Driver {
public:
    Driver();
    ~Driver();

    /// Destroys the window, with no question, and opens a new one.
    void restart(const std::function<void()>& meanwhile = {});

    MainWindow& window() const { return *window_; }
    Session& session() const { return window_->session(); }
    Document& document() const { return session().document; }
    PlotView& plot() const { return window_->workspace().plot(); }
    const Analysis& analysis() const { return *session().analysis.latest(); }

    QList<Key> keys() const { return keysOf(session().scene(), plot().theme()); }

    template <class T>
    static T& find(const QObject& within, const QString& name = {}) {
        T* found = within.findChild<T*>(name);
        if (!found)
            throw std::runtime_error("There is no " + name.toStdString());
        return *found;
    }
    template <class T>
    T& find(const QString& name = {}) const {
        return find<T>(*window_, name);
    }
    QString text(const QString& label) const { return find<QLabel>(label).text().replace(QChar::Nbsp, ' '); }

    static void waitUntil(const std::function<bool()>& condition);
    /// Until the plot shows the current state in full.
    void settle() const;

    /// A point of the plot, in the window's coordinates.
    QPoint pixelOf(Point at) const { return pixelOf(plot(), at); }
    QPoint pixelOf(const NavigableView& view, Point at) const;
    void press(QPoint at, Qt::MouseButton button = Qt::LeftButton,
               Qt::KeyboardModifiers modifiers = {}) const;
    void moveTo(QPoint at) const;
    void release(QPoint at, Qt::MouseButton button = Qt::LeftButton,
                 Qt::KeyboardModifiers modifiers = {}) const;
    void wheel(QPoint at, int notches) const;

    // Each of these settles afterwards.
    void click(Point at, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {}) const;
    void drag(const QList<Point>& way, Qt::MouseButton button = Qt::LeftButton,
              Qt::KeyboardModifiers modifiers = {}) const;
    void click(const QString& widget) const;
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const;
    /// Replaces the text of the field that has the focus, and presses Enter.
    void type(const QString& text) const;
    void choose(const QString& action) const;
    void open(const QString& source) const;

    /// The colour on screen at a point of the plot.
    QColor colourAt(Point at) const;

    /// Has `reply` deal with the next modal dialog but a progress one.
    void expectDialog(std::function<void(QDialog&)> reply);
    /// Presses the button with that text in the next message box. Its text goes to lastMessage().
    void expectMessage(const QString& button);
    void expectFileDialog(const QString& path);
    /// In place of expecting them one by one: `answer` is called again and again while a dialog or a menu is
    /// open.
    void answerAllDialogs(const std::function<void()>& answer);
    const QString& lastMessage() const { return lastMessage_; }
    /// Dialogs that were expected and did not come, plus those that came unexpected and were closed.
    qsizetype dialogMismatches() const { return replies_.size() + unexpected_; }

private:
    void answerDialog();

    std::unique_ptr<MainWindow> window_;
    QTimer dialogPoll_;
    QList<std::function<void(QDialog&)>> replies_;
    QString lastMessage_;
    qsizetype unexpected_ = 0;
};

} // namespace separatrix::app
