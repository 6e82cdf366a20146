#pragma once

#include "analysis/calculator.h"
#include "plot/figures/figure_options.h"
#include "plot/scene.h"

#include <QImage>

#include <stop_token>

namespace separatrix::app {

/// An image of `size` with `scale` pixels for each unit, which `paint` must cover unless it is `transparent`.
QImage paintedImage(QSize size, double scale, const std::function<void(QPainter&, Surface)>& paint,
                    bool transparent = false);

/// A still of a document, with axes of its own so that making it never moves the live view. Where the axes
/// stand does not depend on the layers, nor on a screen on the title, so that slides build up without
/// jumping. With the methods side by side it is a grid of small plots, and the overfitting curve takes a band
/// below. It is made on the GUI thread; after that, any one thread may use it.
class Figure {
public:
    Figure(Contents contents, FigureOptions options, std::optional<qsizetype> currentMarker = {});

    const FigureOptions& options() const { return options_; }
    /// Of the first plot, if there are several.
    const Mapping& mapping() const { return plots_.front().mapping; }
    const Scene& scene() const { return scene_; }
    /// The axes are already drawn, so a change must keep the view and the axis names.
    Scene& scene() { return scene_; }

    Request request() const;
    /// Answers request() on this thread. Throws Cancelled.
    void analyse(const std::stop_token& stop = {});
    /// The same, with what `calculator` has kept.
    void analyse(Calculator& calculator, const std::stop_token& stop);

    /// A sentence for each layer that is on and has nothing to show, and so is not in the legend.
    QStringList absences() const;

    /// Paints over (0, 0) to the options' size.
    void paint(QPainter& painter, Surface surface) const;
    /// With `scale` image pixels for each unit of the size.
    QImage image(double scale) const;

private:
    struct Plot {
        Mapping mapping;
        QPoint origin; ///< of its recorded axes
        QPicture axes;
    };

    int titleHeight() const;
    /// Above the plot: rows of their own, or for the classes alone the title's band.
    QRectF legendBand() const;
    /// Empty, at the bottom edge, where there is no chart.
    QRect chartBand() const;
    QRect chartPlace() const;
    QRectF legendColumn() const;
    void arrangeOne(AxesSpec spec);
    void arrangeGrid(const AxesSpec& spec, int count);
    /// Returns the style of the points.
    MarkStyle paintPlot(QPainter& painter, Surface surface, const Plot& plot, const Scene& scene) const;
    void paintPanelTitles(QPainter& painter, std::span<const Scene> panels) const;
    void paintTitle(QPainter& painter, double right) const;
    bool keysClassesOnly() const { return !options_.legend || isGrid_; }
    QList<Key> allKeys() const;
    /// Those that the legend gives.
    QList<Key> keys() const;

    Scene scene_;
    FigureOptions options_;
    Theme theme_;
    bool isGrid_ = false;
    bool legendAbove_ = false; ///< since it would hide points inside
    std::vector<Plot> plots_;
    QPicture gridLines_;
    QPicture chart_;
};

} // namespace separatrix::app
