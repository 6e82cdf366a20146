#pragma once

#include "analysis/analysis.h"

namespace separatrix::app {

/// The one path from a request to its results, for the window, exports and the command line alike. It answers
/// requests one after another, and computes again only what a change affects.
class Calculator {
public:
    Calculator();
    Calculator(Calculator&&) noexcept;
    Calculator& operator=(Calculator&&) noexcept;
    ~Calculator();

    /// Throws Cancelled once `stop` is requested.
    Analysis analyse(const Request& request, const std::stop_token& stop = {});

private:
    class Workbench;
    std::unique_ptr<Workbench> workbench_;
};

/// Those results for `contents`, with geometry in the frame.
Analysis analyse(const Contents& contents, Needs needs, const std::stop_token& stop = {});

/// The part of weight space that suits the data.
WeightWindow weightWindowOf(Request request, const std::stop_token& stop = {});

} // namespace separatrix::app
