#include "plot/canvas.h"

#include "plot/eliding.h"
#include "plot/placing.h"
#include "plot/stroke_image.h"

#include <QPainterPath>

#include <numbers>

namespace separatrix::app {
namespace {

constexpr double hatchPeriod = 9;
constexpr double hatchWidth = 1.6;
/// Boundaries are at least this wide; trails, margins and outlines are thinner.
constexpr double boldWidth = 2.2;

/// Stripes as a tile. As one smoothed path they would take Qt a third of a second.
QBrush hatchBrush(const Fill& fill, double scale, double pixelRatio) {
    const int side = std::max(3, qRound(hatchPeriod * scale * pixelRatio));
    QImage tile(side, side, QImage::Format_ARGB32_Premultiplied);
    tile.fill(Qt::transparent);
    QPainter painter(&tile);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(fill.colour, side * hatchWidth / hatchPeriod / std::numbers::sqrt2));
    const int rise = fill.hatch == Hatch::Rising ? side : 0;
    for (const int shift : {-side, 0, side})
        painter.drawLine(shift, rise, shift + side, side - rise);
    painter.end();
    QBrush brush(tile);
    brush.setTransform(QTransform::fromScale(1 / pixelRatio, 1 / pixelRatio));
    return brush;
}

/// The parts of `rings`, which are in pixels, under evenly spaced diagonal stripes. A pattern brush would not
/// be a vector.
std::vector<Polygon> striped(const std::vector<Polygon>& rings, const QRectF& area, Hatch hatch,
                             double scale) {
    const double lean = hatch == Hatch::Rising ? 1 : -1;
    const double first = area.left() + std::min(lean * area.top(), lean * area.bottom());
    const double period = hatchPeriod * scale;
    std::vector<Polygon> stripes;
    for (int i = 0; i * period < area.width() + area.height(); ++i) {
        const Line start{1, lean, -(first + i * period)};
        const Line end{-1, -lean, first + i * period + hatchWidth * scale};
        for (const Polygon& ring : rings)
            stripes.push_back(clipPolygon(clipPolygon(ring, start), end));
    }
    return stripes;
}

} // namespace

QPen penOf(const Stroke& stroke, double scale) {
    QPen pen(stroke.colour, stroke.width * scale, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
    static const std::map<Dash, QList<qreal>> patterns{{Dash::Long, {13, 5}},
                                                       {Dash::Short, {6, 4}},
                                                       {Dash::Dots, {3, 4}},
                                                       {Dash::DashDot, {14, 4, 3, 4}},
                                                       {Dash::DashDotDot, {18, 3, 3, 3, 3, 3}}};
    if (stroke.dash != Dash::Solid) {
        QList<qreal> pattern = patterns.at(stroke.dash);
        for (qreal& length : pattern)
            length /= stroke.width;
        pen.setDashPattern(pattern);
    }
    return pen;
}

Polygon cornersOf(const Rect& rect) {
    return {{rect.x0, rect.y0}, {rect.x1, rect.y0}, {rect.x1, rect.y1}, {rect.x0, rect.y1}};
}

Canvas::Canvas(QPainter& painter, const Mapping& mapping, const Theme& theme, Surface surface)
    : painter_(painter), mapping_(mapping), theme_(theme), surface_(surface) {
    painter_.setRenderHint(QPainter::Antialiasing);
}

QPolygonF Canvas::toPixels(const std::vector<Point>& points) const {
    QPolygonF pixels;
    pixels.reserve(std::ssize(points));
    for (const Point point : points)
        pixels.append(mapping_.toPixel(point));
    return pixels;
}

void Canvas::draw(const Line& line, const Stroke& stroke) {
    if (const std::optional<Segment> segment = clip(line, view()))
        draw(*segment, stroke);
}

void Canvas::draw(const Segment& segment, const Stroke& stroke) {
    if (const std::optional<Segment> visible = clip(segment, view())) {
        painter_.setPen(penOf(stroke, theme_.scale));
        const QLineF pixels(mapping_.toPixel(visible->from), mapping_.toPixel(visible->to));
        painter_.drawLine(pixels);
        if (stroke.width >= boldWidth)
            boldLines_.append(QPolygonF({pixels.p1(), pixels.p2()}));
    }
}

void Canvas::draw(const Polyline& curve, const Stroke& stroke) {
    QPen pen = penOf(stroke, theme_.scale);
    // Qt strokes a long, wide polyline many times slower than its segments, which look the same when the pen
    // is solid and opaque.
    const bool inSegments =
        surface_.kind != Surface::Kind::Vector && stroke.dash == Dash::Solid && stroke.colour.alpha() == 255;
    if (inSegments)
        pen.setCapStyle(Qt::RoundCap);
    painter_.setPen(pen);
    painter_.setBrush(Qt::NoBrush);
    for (const Polyline& piece : clipPolyline(curve, view())) {
        const QPolygonF pixels = toPixels(piece);
        if (stroke.width >= boldWidth)
            boldLines_.append(pixels);
        if (!inSegments)
            painter_.drawPolyline(pixels);
        for (qsizetype i = 1; inSegments && i < pixels.size(); ++i)
            painter_.drawLine(pixels[i - 1], pixels[i]);
    }
}

void Canvas::draw(const std::vector<Polyline>& curves, const Stroke& stroke) {
    // Qt is quicker for fewer vertices than these, and for a hairline.
    constexpr std::size_t fewVertices = 300;
    const std::size_t vertices = std::transform_reduce(curves.begin(), curves.end(), std::size_t{0},
                                                       std::plus(), std::mem_fn(&Polyline::size));
    const double width = stroke.width * theme_.scale * surface_.pixelRatio;
    if (surface_.kind != Surface::Kind::Screen || stroke.dash != Dash::Solid || vertices < fewVertices ||
        width <= 1) {
        for (const Polyline& curve : curves)
            draw(curve, stroke);
        return;
    }
    const QTransform toDevice = painter_.deviceTransform();
    QList<QPolygonF> pieces;
    QRectF inked;
    for (const Polyline& curve : curves) {
        for (const Polyline& piece : clipPolyline(curve, view())) {
            const QPolygonF pixels = toPixels(piece);
            if (stroke.width >= boldWidth)
                boldLines_.append(pixels);
            pieces.append(toDevice.map(pixels));
            inked |= pieces.back().boundingRect().adjusted(-width, -width, width, width);
        }
    }
    const QRect area = (inked & toDevice.mapRect(mapping_.area())).toAlignedRect();
    if (area.isEmpty())
        return;
    for (QPolygonF& piece : pieces)
        piece.translate(-area.topLeft());
    painter_.drawImage(toDevice.inverted().mapRect(QRectF(area)),
                       strokeImage(area.size(), pieces, width, stroke.colour));
}

bool Canvas::hasLineNear(QPointF pixel, double reach) const {
    const auto passes = [&](QPointF from, QPointF to) {
        const QPointF along = to - from;
        const double share = QPointF::dotProduct(pixel - from, along) / QPointF::dotProduct(along, along);
        const QPointF gap = pixel - from - along * std::clamp(share, 0.0, 1.0);
        return QPointF::dotProduct(gap, gap) < reach * reach;
    };
    return std::ranges::any_of(boldLines_, [&](const QPolygonF& line) {
        return std::adjacent_find(line.begin(), line.end(), passes) != line.end();
    });
}

double Canvas::markRadius(Point at, double usual) const {
    const auto found = markRadii_.find({at.x, at.y});
    return found == markRadii_.end() ? usual : found->second;
}

void Canvas::outline(const Polygon& polygon, const Stroke& stroke) {
    for (std::size_t i = 0; i < polygon.size(); ++i)
        draw(Segment{polygon[i], polygon[(i + 1) % polygon.size()]}, stroke);
}

void Canvas::fill(const std::vector<Polygon>& rings, const Fill& fill) {
    std::vector<Polygon> visible;
    visible.reserve(rings.size());
    for (const Polygon& ring : rings) {
        for (Point& corner : visible.emplace_back(clipPolygon(ring, view()))) {
            const QPointF pixel = mapping_.toPixel(corner);
            corner = {pixel.x(), pixel.y()};
        }
    }
    const bool vector = surface_.kind == Surface::Kind::Vector;
    if (fill.hatch != Hatch::None && vector)
        visible = striped(visible, mapping_.area(), fill.hatch, theme_.scale);
    QPainterPath path;
    for (const Polygon& ring : visible) {
        if (ring.size() < 3)
            continue;
        path.moveTo(ring.back().x, ring.back().y);
        for (const Point corner : ring)
            path.lineTo(corner.x, corner.y);
    }
    const bool tiled = fill.hatch != Hatch::None && !vector;
    // A pale edge shows no steps, and smoothing it would double the cost of a frame.
    const bool pale = fill.colour.alphaF() <= 0.3 || fill.colour.rgb() == theme_.paper.rgb();
    const bool smooth = !tiled && (surface_.kind != Surface::Kind::Screen || !pale);
    painter_.setRenderHint(QPainter::Antialiasing, smooth);
    if (!path.isEmpty())
        painter_.fillPath(path, tiled ? hatchBrush(fill, theme_.scale, surface_.pixelRatio) : fill.colour);
    painter_.setRenderHint(QPainter::Antialiasing);
}

void Canvas::fillDifference(std::vector<Polygon> first, const std::vector<Polygon>& second,
                            const Fill& fill) {
    // Edges that the two share leave a hairline when smoothed, unless they run in opposite directions.
    for (const Polygon& ring : second)
        first.emplace_back(ring.rbegin(), ring.rend());
    this->fill(first, fill);
}

void Canvas::fillPieces(const std::vector<Polygon>& pieces, const QColor& colour) {
    if (surface_.kind == Surface::Kind::Vector)
        return fill(pieces, {colour});
    // As one smoothed path they would take Qt half a second. Unsmoothed, they meet with no seams.
    painter_.setRenderHint(QPainter::Antialiasing, false);
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(colour);
    const double pixel = 1 / surface_.pixelRatio;
    for (const Polygon& piece : pieces) {
        const QPolygonF visible = toPixels(clipPolygon(piece, view()));
        const QRectF box = visible.boundingRect();
        // A piece narrower than a pixel would mostly vanish, and with it the whole of a thin band.
        if (std::min(box.width(), box.height()) >= pixel)
            painter_.drawConvexPolygon(visible);
        else if (!visible.empty())
            painter_.fillRect(QRectF(box.topLeft(), box.size().expandedTo({pixel, pixel})), colour);
    }
    painter_.setRenderHint(QPainter::Antialiasing);
}

void Canvas::fill(const std::vector<Rect>& cells, const QColor& colour) {
    QPainterPath path;
    painter_.setRenderHint(QPainter::Antialiasing, false);
    for (const Rect& cell : cells) {
        const QRectF pixels =
            QRectF(mapping_.toPixel({cell.x0, cell.y1}), mapping_.toPixel({cell.x1, cell.y0})) &
            mapping_.area();
        if (pixels.isEmpty())
            continue;
        if (surface_.kind == Surface::Kind::Vector)
            path.addRect(pixels);
        else
            painter_.fillRect(pixels, colour);
    }
    painter_.setRenderHint(QPainter::Antialiasing);
    if (!path.isEmpty())
        painter_.fillPath(path, colour);
}

void Canvas::circle(Point centre, double radius, const Stroke& stroke, const QColor& inside) {
    if (!view().contains(centre))
        return;
    painter_.setPen(penOf(stroke, theme_.scale));
    painter_.setBrush(inside.alpha() == 0 ? QBrush() : QBrush(inside));
    painter_.drawEllipse(mapping_.toPixel(centre), radius * theme_.scale, radius * theme_.scale);
}

void Canvas::cross(Point centre, double radius, const Stroke& stroke) {
    const Point arm = mapping_.pixel() * (radius * theme_.scale);
    draw(Segment{centre - Point{arm.x, 0}, centre + Point{arm.x, 0}}, stroke);
    draw(Segment{centre - Point{0, arm.y}, centre + Point{0, arm.y}}, stroke);
}

void Canvas::handle(Point at, const QColor& colour) {
    circle(at, 7.5, {colour, 2.5}, theme_.paper);
    circle(at, 1.5, {colour, 2}, colour);
    keepClear(at, 10);
}

void Canvas::watermark(Point at, const QString& text, const QColor& colour, const QStringList& rivals) {
    // On a smaller plot the words would lie among the points, and the key must do.
    constexpr double leastWidth = 480;
    if (!view().contains(at) || mapping_.area().width() < leastWidth * theme_.scale)
        return;
    const QFont font = theme_.font(15, true);
    const QFontMetricsF metrics(font);
    const QString shown = elidedApart(text, rivals, metrics, mapping_.area().width() / 5);
    const QSizeF size = metrics.size(0, shown);
    const QPointF lead(size.width() * (at.x - view().x0) / view().width(), size.height() / 2);
    const QRectF box = movedInside({mapping_.toPixel(at) - lead, size}, mapping_.area());
    painter_.setFont(font);
    painter_.setPen(mixed(colour, theme_.ink, 0.25));
    painter_.drawText(box, Qt::AlignCenter | Qt::TextDontClip, shown);
    keepClear(box);
}

void Canvas::label(const Line& line, const QString& text, const QColor& colour) {
    if (const std::optional<Segment> segment = clip(line, view()))
        label(Polyline{segment->from, segment->to}, text, colour);
}

void Canvas::label(const Polyline& curve, const QString& text, const QColor& colour) {
    const std::vector<Polyline> pieces = clipPolyline(curve, view());
    if (pieces.empty())
        return;
    QPolygonF pixels = toPixels(*std::ranges::max_element(pieces, {}, &Polyline::size));
    if (pixels.constFirst().y() < pixels.constLast().y())
        std::ranges::reverse(pixels);
    const double spacing = 10 * theme_.scale;
    Callout callout{text, colour, {}, 9 * theme_.scale};
    double ahead = 0;
    for (qsizetype i = 1; i < pixels.size(); ++i) {
        const QLineF edge(pixels[i - 1], pixels[i]);
        for (; ahead < edge.length(); ahead += spacing)
            callout.spots.append(edge.pointAt(ahead / edge.length()));
        ahead -= edge.length();
    }
    if (callout.isOfLine())
        callouts_.append(callout);
}

void Canvas::label(Point at, double standoff, const QString& text, const QColor& colour) {
    if (view().contains(at))
        callouts_.append({text, colour, {mapping_.toPixel(at)}, standoff * theme_.scale});
}

void Canvas::keepClear(Point at, double radius) {
    const QPointF corner = QPointF(radius, radius) * theme_.scale;
    if (view().contains(at))
        clearSpots_.append({mapping_.toPixel(at) - corner, mapping_.toPixel(at) + corner});
}

} // namespace separatrix::app
