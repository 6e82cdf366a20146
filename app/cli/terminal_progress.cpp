#include "cli/terminal_progress.h"

#include <condition_variable>
#include <cstdio>
#include <mutex>
#include <utility>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace separatrix::app {
namespace {

/// The terminal's last line. It is overwritten with plain spaces, which every terminal understands.
struct StatusLine {
    std::mutex mutex;
    bool wanted = false;
    int width = 0; ///< of what is on show

    void erase() {
        if (width > 0)
            std::fprintf(stderr, "\r%*s\r", std::exchange(width, 0), "");
    }
};

StatusLine& statusLine() {
    static StatusLine line;
    return line;
}

void countSeconds(const std::stop_token& stop, const std::string& command) {
    StatusLine& line = statusLine();
    const auto start = std::chrono::steady_clock::now();
    std::condition_variable_any sleeper;
    std::unique_lock lock(line.mutex);
    for (int seconds = 1;; ++seconds) {
        if (sleeper.wait_until(lock, stop, start + std::chrono::seconds(seconds),
                               [&] { return !line.wanted; }))
            return;
        line.width = std::fprintf(stderr, "\rseparatrix: %s is working, %d s", command.c_str(), seconds);
    }
}

} // namespace

TerminalProgress::TerminalProgress(const QString& command, const QStringList& files) {
    if (isatty(fileno(stderr)) == 0 || (files.contains(u"-") && isatty(fileno(stdin)) != 0))
        return;
    statusLine().wanted = true;
    ticker_ = std::jthread(countSeconds, command.toStdString());
}

TerminalProgress::~TerminalProgress() {
    finish();
}

void TerminalProgress::printLine(const QString& text) {
    const std::scoped_lock lock(statusLine().mutex);
    statusLine().erase();
    std::fprintf(stderr, "%s\n", text.toUtf8().constData());
}

void TerminalProgress::finish() {
    const std::scoped_lock lock(statusLine().mutex);
    statusLine().wanted = false;
    statusLine().erase();
}

} // namespace separatrix::app
