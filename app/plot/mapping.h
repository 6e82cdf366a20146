#pragma once

#include "document/viewport.h"

#include <QRect>

namespace separatrix::app {

/// Converts between data units and the pixels of a plot's area.
class Mapping {
public:
    Mapping() = default;
    Mapping(const Rect& view, const QRect& area)
        : view_(view), area_(area), density_{area.width() / view.width(), area.height() / view.height()} {}

    const Rect& view() const { return view_; }
    const QRectF& area() const { return area_; }
    /// The size of a pixel in data units.
    Point pixel() const { return {1 / density_.x, 1 / density_.y}; }
    /// True to a quarter of a device pixel.
    Viewport viewport(double pixelRatio) const { return {view_, pixel() * (0.25 / pixelRatio)}; }

    QPointF toPixel(Point p) const {
        return {area_.left() + (p.x - view_.x0) * density_.x, area_.top() + (view_.y1 - p.y) * density_.y};
    }
    Point toData(QPointF p) const {
        return {view_.x0 + (p.x() - area_.left()) / density_.x,
                view_.y1 - (p.y() - area_.top()) / density_.y};
    }

private:
    Rect view_{0, 1, 0, 1};
    QRectF area_{0, 0, 1, 1};
    Point density_{1, 1};
};

} // namespace separatrix::app
