#pragma once

#include "plot/mapping.h"
#include "plot/theme.h"

#include <QPicture>

#include <functional>
#include <memory>

class QCustomPlot;
class QPainter;
class QWidget;

namespace separatrix::app {

struct AxesSpec {
    Rect wanted;
    bool equalScales = false; ///< where the plot has the room; see withEqualScales()
    QString xName;
    QString yName;
};

/// The axes, ticks and grid lines of one plot. This is the only class that sees QCustomPlot.
class Axes {
public:
    /// For figures: it never shows.
    Axes() : Axes(nullptr, [](QPainter&) {}) {}
    /// `content` paints between the grid lines and the axes, whenever QCustomPlot redraws.
    Axes(QWidget* parent, std::function<void(QPainter&)> content);
    ~Axes();

    /// Fits the axes and their labels into `size`.
    Mapping arrange(const AxesSpec& spec, const Theme& theme, QSize size);
    void redraw();
    QStringList xTickLabels() const;

    enum class Part : std::uint8_t { GridLines, AxesAndLabels };
    /// Vector drawing commands, which any thread may play.
    QPicture record(Part part, Qt::Orientations labelled = Qt::Horizontal | Qt::Vertical);

private:
    std::unique_ptr<QCustomPlot> plot_;
    QSize size_;
};

} // namespace separatrix::app
