#include "plot/ticks.h"

#include "language/wording.h"

namespace separatrix::app {

Ticks::Ticks(double from, double to, double step) {
    const double first = std::ceil(from / step);
    const int count = static_cast<int>(std::clamp(std::floor(to / step) - first + 1, 0.0, 200.0));
    for (int i = 0; i < count; ++i) {
        const double at = snapTo((first + i) * step, step);
        labels.insert(at, Wording::coordinate(at, step * 1000));
    }
}

double Ticks::stepFor(double from, double to, double length, const QFontMetricsF& metrics) {
    const double unitsPerPixel = (to - from) / length;
    const double step = roundNumberAbove(2.4 * metrics.height() * unitsPerPixel);
    const double room = Ticks(from, to, step).widestLabel(metrics) + metrics.height();
    return std::max(step, roundNumberAbove(room * unitsPerPixel));
}

double Ticks::widestLabel(const QFontMetricsF& metrics) const {
    double widest = 0;
    for (const QString& label : labels)
        widest = std::max(widest, metrics.horizontalAdvance(label));
    return widest;
}

} // namespace separatrix::app
