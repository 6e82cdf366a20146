#pragma once

#include "plot/scene.h"

#include <QImage>

#include <stop_token>

namespace separatrix::app {

inline constexpr int smallestFigureSide = 100;
inline constexpr int smallestImageSide = 16;
inline constexpr int largestImageSide = 16'000;

struct FigureOptions {
    QSize size{1280, 720};
    double scale = 1; ///< image pixels for each unit of `size`
    Look look = Look::Light;
    QString title;
    bool legend = true;
    /// Where set, the figure shows weight space and not the points.
    std::optional<WeightWindow> weights;

    QSize pixels() const { return size * scale; }
    /// `largestSide` is in pixels.
    bool isValid(int largestSide = largestImageSide) const;
};

/// An image of `size` with `scale` pixels for each unit, which `paint` must cover.
QImage paintedImage(QSize size, double scale, const std::function<void(QPainter&, Surface)>& paint);

/// A still of a document, with axes of its own so that making it never moves the live view. Where the axes
/// stand depends on neither the layers nor the title, so that slides build up without jumping.
/// It is made on the GUI thread; after that, any one thread may use it.
class Figure {
public:
    Figure(Contents contents, FigureOptions options, std::optional<qsizetype> currentMarker = {});

    const FigureOptions& options() const { return options_; }
    const Mapping& mapping() const { return mapping_; }
    const Scene& scene() const { return scene_; }
    /// The axes are already drawn, so a change must keep the view and the axis names.
    Scene& scene() { return scene_; }

    Request request() const;
    /// Answers request() on this thread. Throws Cancelled.
    void analyse(const std::stop_token& stop = {});

    /// Paints over (0, 0) to the options' size.
    void paint(QPainter& painter, Surface surface) const;
    /// With `scale` image pixels for each unit of the size.
    QImage image(double scale) const;

private:
    QRectF legendColumn() const;

    Scene scene_;
    FigureOptions options_;
    Theme theme_;
    QPoint axesOrigin_;
    Mapping mapping_;
    QPicture gridLines_;
    QPicture axes_;
};

} // namespace separatrix::app
