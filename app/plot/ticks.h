#pragma once

#include <QFontMetricsF>
#include <QMap>

namespace separatrix::app {

/// Round positions along one axis, with labels that stay distinct however far from 0 they are.
struct Ticks {
    Ticks(double from, double to, double step);

    /// The round step that leaves room for the labels, side by side, along `length` pixels.
    static double stepFor(double from, double to, double length, const QFontMetricsF& metrics);
    double widestLabel(const QFontMetricsF& metrics) const;

    QMap<double, QString> labels;
};

} // namespace separatrix::app
