#pragma once

#include <array>
#include <csignal>

namespace separatrix::app {

/// Ctrl+C, a logout and a closed terminal.
inline constexpr std::array endingSignals{SIGINT, SIGTERM, SIGHUP};

/// While it lives, a signal to end is only noted, so that files can be put in order. It is raised again
/// afterwards. Only one may live at a time.
class DeferredInterruption {
public:
    DeferredInterruption();
    ~DeferredInterruption();
    DeferredInterruption(const DeferredInterruption&) = delete;
    DeferredInterruption& operator=(const DeferredInterruption&) = delete;

    /// Throws Cancelled if a signal has come.
    void check() const;

private:
    std::array<void (*)(int), endingSignals.size()> previous_{};
};

/// Has `handler` called for `signal`, unless that is ignored, as under nohup. Returns the previous handler.
auto catchSignal(int signal, void (*handler)(int)) -> void (*)(int);

} // namespace separatrix::app
