#include "plot/charts/recording.h"

#include <separatrix/outcome.h>

#include <QCoreApplication>

#include <future>

namespace separatrix::app {

QPicture recordChart(const ChartSpec& spec, const ChartCursor& cursor, const Theme& theme, QSize size,
                     const std::stop_token& stop) {
    const auto task = std::make_shared<std::packaged_task<QPicture()>>([=] {
        Chart chart;
        chart.show(spec, theme);
        chart.setCursor(cursor);
        return chart.record(size);
    });
    std::future<QPicture> picture = task->get_future();
    // Not a blocking call, since the GUI thread may be waiting for this one to stop.
    QMetaObject::invokeMethod(QCoreApplication::instance(), [task] { (*task)(); });
    while (picture.wait_for(std::chrono::milliseconds(10)) != std::future_status::ready)
        if (stop.stop_requested())
            throw Cancelled();
    return picture.get();
}

} // namespace separatrix::app
