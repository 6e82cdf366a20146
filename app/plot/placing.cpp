#include "plot/placing.h"

namespace separatrix::app {

// QRectF's own intersection is a library call that first normalises both sides, and this runs very often.
double overlap(const QRectF& box, const QList<QRectF>& others) {
    double sum = 0;
    for (const QRectF& other : others)
        sum += std::max(0.0, std::min(box.right(), other.right()) - std::max(box.left(), other.left())) *
               std::max(0.0, std::min(box.bottom(), other.bottom()) - std::max(box.top(), other.top()));
    return sum;
}

double linesHidden(const QRectF& box, const QList<Callout>& callouts) {
    constexpr double pixelsPerSpot = 25;
    double hidden = 0;
    for (const Callout& callout : callouts)
        for (const QPointF spot : callout.spots)
            hidden += spot.x() > box.left() && spot.x() < box.right() && spot.y() > box.top() &&
                              spot.y() < box.bottom()
                          ? pixelsPerSpot
                          : 0;
    return hidden;
}

QRectF movedInside(QRectF box, const QRectF& area) {
    box.moveLeft(std::max(area.left(), std::min(box.left(), area.right() - box.width())));
    box.moveTop(std::max(area.top(), std::min(box.top(), area.bottom() - box.height())));
    return box;
}

QList<QRectF> footprintsOf(std::span<const LabelledPoint> points, const Mapping& mapping, double reach) {
    // The plot is cut into cells, and each gives the bounds of its points.
    constexpr int side = 31;
    // A look at every one of more points than these would cost frames.
    constexpr std::size_t mostPoints = 20'000;
    const Rect& view = mapping.view();
    std::vector<std::optional<Rect>> cells(std::size_t{side} * side);
    const auto cellAt = [](double share) { return std::min(side - 1, static_cast<int>(share * side)); };
    for (std::size_t i = 0; i < points.size(); i += points.size() / mostPoints + 1) {
        const Point at = points[i].at;
        if (!view.contains(at))
            continue;
        std::optional<Rect>& cell =
            cells[cellAt((at.y - view.y0) / view.height()) * side + cellAt((at.x - view.x0) / view.width())];
        cell = cell ? Rect{std::min(cell->x0, at.x), std::max(cell->x1, at.x), std::min(cell->y0, at.y),
                           std::max(cell->y1, at.y)}
                    : Rect{at.x, at.x, at.y, at.y};
    }
    QList<QRectF> boxes;
    const QPointF corner(reach, reach);
    for (const std::optional<Rect>& cell : cells)
        if (cell)
            boxes.emplace_back(mapping.toPixel({cell->x0, cell->y1}) - corner,
                               mapping.toPixel({cell->x1, cell->y0}) + corner);
    return boxes;
}

Place emptiestPlace(QSizeF size, const QRectF& room, const QList<QRectF>& clear,
                    const QList<Callout>& lines) {
    const QSizeF slack = room.size() - size;
    std::vector<Place> places;
    for (const QPointF share :
         {QPointF(1, 0), {0, 0}, {1, 1}, {0, 1}, {1, 0.5}, {0, 0.5}, {0.5, 0}, {0.5, 1}}) {
        const QRectF box(room.topLeft() + QPointF(share.x() * slack.width(), share.y() * slack.height()),
                         size);
        places.push_back({box, overlap(box, clear), places.size() < 4, linesHidden(box, lines)});
    }
    return std::ranges::min(places, {}, [&](const Place& place) {
        return std::tuple(place.covered, place.hidden > 0, !place.inCorner, place.hidden);
    });
}

Place emptiestPlace(QSizeF size, const Canvas& canvas, double gap) {
    return emptiestPlace(size, canvas.mapping().area().adjusted(gap, gap, -gap, -gap), canvas.clearSpots(),
                         canvas.callouts());
}

} // namespace separatrix::app
