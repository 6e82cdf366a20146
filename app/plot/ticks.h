#pragma once

// For axes.cpp alone, the one source that is compiled to take QCustomPlot's header.

#include "language/wording.h"

#include <qcustomplot.h>

namespace separatrix::app {

/// Ticks at round numbers, with labels that never touch and stay distinct however far from 0 they are.
class RoundTicker : public QCPAxisTicker {
public:
    /// For an axis of `length` pixels. A horizontal one's labels may reach `overhang` pixels past its end.
    RoundTicker(Qt::Orientation orientation, double length, const QFont& font, double overhang = 0)
        : orientation_(orientation), length_(length), overhang_(overhang), metrics_(font) {}

    QStringList labels(const QCPRange& range) {
        QVector<double> ticks;
        QStringList labels;
        generate(range, {}, 'g', 0, ticks, nullptr, &labels);
        return labels;
    }

    double widestLabel(const QCPRange& range) { return widestAt(getTickStep(range), range); }

protected:
    double getTickStep(const QCPRange& range) override {
        // In lines of text: closer ticks are clutter, and sparser ones leave a small plot with too few.
        constexpr double leastSpacing = 2.5;
        constexpr double mostSteps = 16;
        const double pixel = range.size() / length_;
        step_ =
            roundNumberAbove(std::max(leastSpacing * metrics_.height() * pixel, range.size() / mostSteps));
        // One tick is no scale, so on a short axis they close up.
        step_ = std::min(
            step_, std::max(roundNumberBelow(range.size() / 2), roundNumberAbove(metrics_.height() * pixel)));
        if (orientation_ == Qt::Horizontal)
            step_ = std::max(step_, roundNumberAbove((widestAt(step_, range) + metrics_.height()) * pixel));
        end_ = range.upper;
        pixel_ = pixel;
        return step_;
    }

    QVector<double> createTickVector(double step, const QCPRange& range) override {
        // The library's own multiples of the step drift off the round numbers far from 0.
        constexpr double mostTicks = 200;
        const double first = std::ceil(range.lower / step);
        const double count = std::clamp(std::floor(range.upper / step) - first + 1, 0.0, mostTicks);
        QVector<double> ticks;
        for (int i = 0; i < static_cast<int>(count); ++i)
            ticks.append(snapTo((first + i) * step, step));
        return ticks;
    }

    QString getTickLabel(double tick, const QLocale&, QChar, int) override {
        const QString label = labelOf(tick, step_);
        const bool cutOff = orientation_ == Qt::Horizontal &&
                            metrics_.horizontalAdvance(label) / 2 > (end_ - tick) / pixel_ + overhang_;
        return cutOff ? QString() : label;
    }

private:
    /// Every label has the decimals of the step, so that 5.0 stands between 4.5 and 5.5.
    static QString labelOf(double tick, double step) {
        const QLocale locale;
        QString label = Wording::coordinate(tick, step * 1000);
        const QString one = Wording::coordinate(step, step * 1000);
        const QString mark = locale.decimalPoint();
        if (!one.contains(mark) || (one + label).contains(locale.exponential(), Qt::CaseInsensitive))
            return label;
        return label.section(mark, 0, 0) + mark +
               label.section(mark, 1).leftJustified(one.section(mark, 1).size(), '0');
    }

    double widestAt(double step, const QCPRange& range) {
        double widest = 0;
        for (const double tick : createTickVector(step, range))
            widest = std::max(widest, metrics_.horizontalAdvance(labelOf(tick, step)));
        return widest;
    }

    Qt::Orientation orientation_;
    double length_;
    double overhang_;
    QFontMetricsF metrics_;
    // Of the range that the ticks are being made for.
    double step_ = 1;
    double end_ = 0;
    double pixel_ = 1;
};

} // namespace separatrix::app
