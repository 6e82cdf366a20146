#pragma once

#include "plot/theme.h"

#include <QPicture>
#include <QPointF>

#include <memory>

class QCustomPlot;
class QWidget;

namespace separatrix::app {

/// A small chart of how some numbers change along a search or a parameter. Its y axes start at 0.
struct ChartSpec {
    struct Series {
        enum class Shape : std::uint8_t { Line, Steps, Dotted };
        QString name;
        Stroke stroke;
        Shape shape = Shape::Line;
        bool onRightAxis = false;
        QList<QPointF> points;
    };
    /// A stretch of the strip that runs along the x axis.
    struct Span {
        double from = 0;
        double to = 0;
        QColor colour;
    };

    QString xTitle;
    QString xLabel = QStringLiteral("%1"); ///< of a tick, which names the axis where a title has no room
    double xFrom = 0;
    double xTo = 1;
    bool logarithmic = false;
    bool wholeX = false;
    bool percentages = false; ///< on the left axis; else it counts
    QList<Series> series;
    QList<Span> strip;
    QString message; ///< in the place of series that do not exist
};

/// Where the slider stands on a chart.
struct ChartCursor {
    std::optional<double> x;
    QString label;
    bool veilsRest = false; ///< pales what is still to come, so that it does not give the ending away
    friend bool operator==(const ChartCursor&, const ChartCursor&) = default;
};

/// A ChartSpec as QCustomPlot's graphs. It belongs to the GUI thread.
class Chart {
public:
    /// With no parent it never shows, and serves figures.
    explicit Chart(QWidget* parent = nullptr);
    ~Chart();

    void show(const ChartSpec& spec, const Theme& theme);
    void setCursor(const ChartCursor& cursor);
    /// Draws it into that part of its parent.
    void redraw(const QRect& place);
    /// The value of x at a pixel of the parent.
    double xAt(double pixel) const;
    /// Vector drawing commands, which any thread may play.
    QPicture record(QSize size);

private:
    struct Items;

    /// Thins the ticks and words to what that size has room for.
    void suit(QSize size);

    std::unique_ptr<QCustomPlot> plot_;
    std::unique_ptr<Items> items_;
};

} // namespace separatrix::app
