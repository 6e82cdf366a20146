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
    bool equalScales = false;
    QString xName;
    QString yName;
};

/// The axes, ticks and grid lines of one plot. This is the only class that sees QCustomPlot.
class Axes {
public:
    /// With no parent it is for figures, and never shows.
    explicit Axes(QWidget* parent = nullptr);
    ~Axes();

    /// Fits the axes and their labels into `size`.
    Mapping arrange(const AxesSpec& spec, const Theme& theme, QSize size);
    /// Redraws on screen, with `content` between the grid lines and the axes.
    void show(const std::function<void(QPainter&)>& content);

    enum class Part : std::uint8_t { GridLines, AxesAndLabels };
    /// Vector drawing commands, which any thread may play.
    QPicture record(Part part);

private:
    class Content;
    std::unique_ptr<QCustomPlot> plot_;
    Content* content_;
    QSize size_;
};

} // namespace separatrix::app
