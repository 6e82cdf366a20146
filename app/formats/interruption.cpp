#include "formats/interruption.h"

#include <separatrix/outcome.h>

#include <atomic>

namespace separatrix::app {
namespace {

std::atomic<int> deferredSignal = 0;

} // namespace

auto catchSignal(int signal, void (*handler)(int)) -> void (*)(int) {
    const auto previous = std::signal(signal, handler);
    if (previous == SIG_IGN)
        std::signal(signal, SIG_IGN);
    return previous;
}

DeferredInterruption::DeferredInterruption() {
    for (std::size_t i = 0; i < endingSignals.size(); ++i)
        previous_[i] = catchSignal(endingSignals[i], [](int signal) { deferredSignal = signal; });
}

DeferredInterruption::~DeferredInterruption() {
    for (std::size_t i = 0; i < endingSignals.size(); ++i)
        std::signal(endingSignals[i], previous_[i]);
    if (const int signal = deferredSignal.exchange(0))
        std::raise(signal);
}

void DeferredInterruption::check() const {
    if (deferredSignal != 0)
        throw Cancelled();
}

} // namespace separatrix::app
