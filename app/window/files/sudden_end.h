#pragma once

#include <QSocketNotifier>

#include <functional>

namespace separatrix::app {

/// While it lives, `keep` runs on the GUI thread before the process is ended from outside: by a signal, a
/// logout or the loss of the display. Only one may live at a time.
class SuddenEndWatch {
public:
    explicit SuddenEndWatch(std::function<void()> keep);
    ~SuddenEndWatch();

private:
    QSocketNotifier notifier_{QSocketNotifier::Read};
};

} // namespace separatrix::app
