#include "window/files/sudden_end.h"

#include "formats/interruption.h"

#include <QGuiApplication>

#include <unistd.h>

namespace separatrix::app {
namespace {

std::function<void()> keepBeforeTheEnd;
/// A handler can safely do little more than write to a pipe, which wakes the GUI thread.
std::array<int, 2> signalPipe{-1, -1};

void passSignalOn(int signal) {
    // A second Ctrl+C ends the program even if its GUI thread is stuck.
    if (signal == SIGINT)
        std::signal(signal, SIG_DFL);
    [[maybe_unused]] const auto written = write(signalPipe[1], &signal, sizeof signal);
}

} // namespace

SuddenEndWatch::SuddenEndWatch(std::function<void()> keep) {
    keepBeforeTheEnd = std::move(keep);
    QObject::connect(qGuiApp, &QGuiApplication::commitDataRequest, &notifier_, [] { keepBeforeTheEnd(); });
    // Qt calls exit() when the display goes.
    std::atexit([] {
        if (keepBeforeTheEnd)
            keepBeforeTheEnd();
    });
    if (pipe(signalPipe.data()) != 0)
        return;
    notifier_.setSocket(signalPipe[0]);
    notifier_.setEnabled(true);
    QObject::connect(&notifier_, &QSocketNotifier::activated, [] {
        int signal = 0;
        if (read(signalPipe[0], &signal, sizeof signal) != sizeof signal)
            return;
        keepBeforeTheEnd();
        // Not by closing the window, which would ask, and then remove what was just kept.
        std::signal(signal, SIG_DFL);
        std::raise(signal);
    });
    for (const int signal : endingSignals)
        catchSignal(signal, passSignalOn);
}

SuddenEndWatch::~SuddenEndWatch() {
    for (const int signal : endingSignals)
        catchSignal(signal, SIG_DFL);
    keepBeforeTheEnd = nullptr;
}

} // namespace separatrix::app
