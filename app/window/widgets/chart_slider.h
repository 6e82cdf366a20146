#pragma once

#include "plot/charts/chart.h"

#include <QSlider>

namespace separatrix::app {

/// A chart that is also the slider along its x axis. The keys move it as they do any slider.
class ChartSlider : public QSlider {
    Q_OBJECT

public:
    explicit ChartSlider(const QString& name);

    /// `makeSpec` is called only where `source`, which the spec comes from, is another than last time.
    template <class T, class MakeSpec>
    void display(const Outcome<T>& source, const MakeSpec& makeSpec, const ChartCursor& cursor) {
        const bool same = source && source_.get() == &*source;
        if (!same) {
            // Holding it keeps its address from being used again.
            source_ = source ? std::shared_ptr<const void>(&*source, [source](const void*) {}) : nullptr;
            chart_.show(makeSpec(theme_), theme_);
        }
        moveCursor(cursor, !same);
    }
    /// It takes effect at the next display().
    void setTheme(const Theme& theme);

Q_SIGNALS:
    /// The mouse is at that value of x.
    void pointedAt(double x);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void moveCursor(const ChartCursor& cursor, bool newSpec);
    void redraw();

    Theme theme_;
    Chart chart_{this};
    std::shared_ptr<const void> source_;
    ChartCursor cursor_;
};

} // namespace separatrix::app
