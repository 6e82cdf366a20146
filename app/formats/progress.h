#pragma once

#include <separatrix/outcome.h>

#include <functional>
#include <stop_token>

namespace separatrix::app {

/// How a long read or write is watched and cancelled.
struct Progress {
    /// Called on any thread, one at a time, with the fraction done. A second pass starts again at 0.
    std::function<void(double)> report;
    std::stop_token stop;

    /// Throws Cancelled once a stop is requested.
    void reached(double fraction) const {
        if (report)
            report(fraction);
        if (stop.stop_requested())
            throw Cancelled();
    }
};

} // namespace separatrix::app
