#pragma once

#include "plot/charts/chart.h"
#include "plot/scene.h"

#include <QCoreApplication>

namespace separatrix::app {

/// What the program's charts show.
class Charts {
    Q_DECLARE_TR_FUNCTIONS(Charts)

public:
    /// The errors and the margin gap at each step, counted from 1.
    static ChartSpec ofSearch(const Outcome<Search>& search, const Theme& theme);
    static ChartCursor atStep(const Outcome<Search>& search, std::optional<std::size_t> step);

    /// Training and held-out error against the chosen method's swept parameter.
    static ChartSpec ofErrorCurve(const Scene& scene, const Theme& theme);
    static ChartCursor atParameter(const Scene& scene);
};

} // namespace separatrix::app
