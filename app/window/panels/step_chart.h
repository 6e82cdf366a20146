#pragma once

#include "plot/theme.h"

#include <QPixmap>
#include <QSlider>

namespace separatrix::app {

/// Q and the margin gap by step. It is also the slider that scrubs the search.
class StepChart : public QSlider {
    Q_OBJECT

public:
    StepChart();

    void showSearch(const Outcome<Search>& search, std::optional<std::size_t> step);
    QSize sizeHint() const override { return {300, 74}; }
    QSize minimumSizeHint() const override { return {120, 74}; }

Q_SIGNALS:
    void scrubbed(std::size_t step);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QRectF chartArea() const;
    double xOf(double step) const;
    void drawCurves();

    Theme theme_;
    Outcome<Search> search_;
    std::optional<std::size_t> step_;
    /// Everything but the step, which is all that changes while the search plays.
    QPixmap curves_;
};

} // namespace separatrix::app
