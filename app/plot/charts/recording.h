#pragma once

#include "plot/charts/chart.h"

#include <stop_token>

namespace separatrix::app {

/// A chart as drawing commands. Any thread may ask: the GUI thread, which alone may use QCustomPlot, draws it
/// when it is next idle. Throws Cancelled.
QPicture recordChart(const ChartSpec& spec, const ChartCursor& cursor, const Theme& theme, QSize size,
                     const std::stop_token& stop);

} // namespace separatrix::app
