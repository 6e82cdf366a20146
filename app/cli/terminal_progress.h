#pragma once

#include <QStringList>

#include <thread>

namespace separatrix::app {

/// While it lives, and once a second has passed, a line on standard error counts the seconds. Nothing is
/// written unless that is a terminal. Only one may live at a time.
class TerminalProgress {
public:
    /// If one of `files` is "-" and is being typed, there is no count to disturb that.
    TerminalProgress(const QString& command, const QStringList& files);
    ~TerminalProgress();
    TerminalProgress(const TerminalProgress&) = delete;
    TerminalProgress& operator=(const TerminalProgress&) = delete;

    /// Prints a line to standard error, clear of the count.
    static void printLine(const QString& text);
    /// Erases the count for good, before results that may go to the same terminal.
    static void finish();

private:
    std::jthread ticker_;
};

} // namespace separatrix::app
