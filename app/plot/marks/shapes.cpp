#include "plot/marks/shapes.h"

#include "document/contents.h"
#include "plot/marks/art.h"

#include <QSvgRenderer>

namespace separatrix::app {
namespace {

QRectF squareAround(QPointF centre, double radius) {
    return {centre - QPointF(radius, radius), QSizeF(radius, radius) * 2};
}

QByteArray bugArtOf(const Theme& theme, Label label, MarkStyle style) {
    // Paler as well as translucent, since its parts overlap and would add up.
    Theme faded = theme;
    for (const auto part : {&Theme::ink, &Theme::positive, &Theme::negative})
        faded.*part = mixed(theme.paper, theme.*part, style.opacity);
    const Label beetles = style.kind == MarkStyle::Kind::Bug ? Label::Positive : Label::Negative;
    // With an opacity on the painter, Qt 6.8 would put a bitmap into a vector file.
    const QByteArray opacity = QByteArray::number(std::sqrt(style.opacity));
    return themedArt(bugArtName(label, beetles), faded)
        .replace("<svg ", "<svg fill-opacity='" + opacity + "' stroke-opacity='" + opacity + "' ");
}

/// In the painter's pen and brush: circles for class +1, and triangles for the other.
void drawPlainShapes(QPainter& painter, const QList<QPointF>& centres, Label label, double radius) {
    // In a PDF a dot of a round pen takes an eighth of a circle's bytes, but only if it is opaque.
    if (label == Label::Positive && centres.size() > 1 && painter.pen().style() == Qt::NoPen &&
        painter.brush().isOpaque()) {
        painter.setPen(QPen(painter.brush(), 2 * radius, Qt::SolidLine, Qt::RoundCap));
        return painter.drawPoints(centres.constData(), static_cast<int>(centres.size()));
    }
    for (const QPointF centre : centres) {
        if (label == Label::Positive) {
            painter.drawEllipse(centre, radius, radius);
        } else {
            const std::array corners{centre + QPointF(0, -1.3) * radius, centre + QPointF(1.2, 0.8) * radius,
                                     centre + QPointF(-1.2, 0.8) * radius};
            painter.drawConvexPolygon(corners.data(), static_cast<int>(corners.size()));
        }
    }
}

} // namespace

void drawMarkShapes(QPainter& painter, const Theme& theme, const QList<QPointF>& centres, Label label,
                    MarkStyle style) {
    const double radius = style.radius * theme.scale;
    const QColor colour = theme.colourOf(label);
    switch (style.kind) {
    case MarkStyle::Kind::Bug:
    case MarkStyle::Kind::SwappedBug: {
        QSvgRenderer art(bugArtOf(theme, label, style));
        for (const QPointF centre : centres)
            art.render(&painter, squareAround(centre, radius));
        return;
    }
    case MarkStyle::Kind::Solid:
        // The edge parts overlapping marks, but on small ones it would wash the crowd out.
        painter.setPen(style.isCloud()
                           ? QPen(Qt::NoPen)
                           : QPen(withAlpha(theme.paper, style.opacity), std::min(radius / 6, theme.scale)));
        painter.setBrush(withAlpha(colour, style.opacity));
        break;
    case MarkStyle::Kind::Pale:
        painter.setPen(Qt::NoPen);
        painter.setBrush(withAlpha(colour, 0.42));
        break;
    case MarkStyle::Kind::Hollow:
        painter.setPen(QPen(colour, std::clamp(radius / 3.5, 0.8 * theme.scale, 1.7 * theme.scale)));
        // The smallest have no room for a hole, and must not turn white.
        painter.setBrush(style.radius < 2 ? mixed(theme.paper, colour, 0.5)
                                          : withAlpha(theme.paper, 0.85 * style.opacity));
        break;
    case MarkStyle::Kind::Halo:
        painter.setPen(QPen(theme.ink, std::min(1.5 * theme.scale, radius / 3)));
        painter.setBrush(mixed(theme.paper, theme.ink, 0.12));
        for (const QPointF centre : centres)
            painter.drawRect(squareAround(centre, radius));
        return;
    }
    drawPlainShapes(painter, centres, label, radius);
}

} // namespace separatrix::app
