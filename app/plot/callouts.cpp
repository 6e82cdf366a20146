#include "plot/callouts.h"

namespace separatrix::app {
namespace {

double overlap(const QRectF& box, const QList<QRectF>& others) {
    double sum = 0;
    for (const QRectF& other : others) {
        const QRectF shared = box & other;
        sum += shared.width() * shared.height();
    }
    return sum;
}

QRectF movedInside(QRectF box, const QRectF& area) {
    box.moveLeft(std::max(area.left(), std::min(box.left(), area.right() - box.width())));
    box.moveTop(std::max(area.top(), std::min(box.top(), area.bottom() - box.height())));
    return box;
}

/// Where the middle of the label could go, best first.
QList<QPointF> centresFor(const Callout& callout, QSizeF size) {
    QList<QPointF> centres;
    if (!callout.isOfLine()) {
        const QPointF reach(size.width() / 2 + callout.standoff, size.height() / 2 + callout.standoff);
        for (const QPointF way : {QPointF(1, 0), {-1, 0}, {0, -1}, {0, 1}, {0.95, -0.85}, {0.95, 0.85}, {-0.95, -0.85}, {-0.95, 0.85}})
            centres.append(callout.spots.front() + QPointF(way.x() * reach.x(), way.y() * reach.y()));
        return centres;
    }
    // The ends come first, since the data is in the middle.
    for (const double share : {0.93, 0.85, 0.07, 0.15, 0.77, 0.23, 0.69, 0.31, 0.6, 0.4, 0.5}) {
        const auto index = static_cast<qsizetype>(share * static_cast<double>(callout.spots.size() - 1));
        const QLineF normal = QLineF(callout.spots[index], callout.spots[index + 1]).normalVector().unitVector();
        const double reach = (std::abs(normal.dx()) * size.width() + std::abs(normal.dy()) * size.height()) / 2;
        for (const double side : {-1, 1})
            centres.append(normal.pointAt(side * (reach + callout.standoff)));
    }
    return centres;
}

/// How much of the labelled lines the box would hide.
double linesHidden(const QRectF& box, const QList<Callout>& callouts) {
    constexpr double pixelsPerSpot = 25;
    double hidden = 0;
    for (const Callout& callout : callouts)
        for (const QPointF spot : callout.spots)
            hidden += box.contains(spot) ? pixelsPerSpot : 0;
    return hidden;
}

void drawBox(Canvas& canvas, const QRectF& box, const QColor& edge) {
    const Theme& theme = canvas.theme();
    canvas.painter().setPen(QPen(edge, 1.5 * theme.scale));
    canvas.painter().setBrush(withAlpha(theme.paper, 0.94));
    canvas.painter().drawRoundedRect(box, 5 * theme.scale, 5 * theme.scale);
    canvas.painter().setPen(theme.ink);
}

} // namespace

void drawCallouts(Canvas& canvas, bool withLineLabels) {
    const Theme& theme = canvas.theme();
    const QFont font = theme.font();
    const QFontMetricsF metrics(font);
    const double gap = 3 * theme.scale;
    const QRectF area = canvas.mapping().area().adjusted(gap, gap, -gap, -gap);
    canvas.painter().setFont(font);

    // A label beside a point has the fewest places to go, so it chooses first.
    QList<Callout> callouts = canvas.callouts();
    std::ranges::stable_partition(callouts, [](const Callout& callout) { return !callout.isOfLine(); });
    QList<QRectF> taken;
    for (const Callout& callout : std::as_const(callouts)) {
        if (callout.isOfLine() && !withLineLabels)
            continue;
        QStringList lines = callout.text.split('\n');
        for (QString& line : lines)
            line = metrics.elidedText(line, Qt::ElideMiddle, area.width() - 5 * gap);
        const QString text = lines.join('\n');
        const QSizeF size = metrics.size(0, text) + QSizeF(4 * gap, gap);
        QRectF best;
        double leastCost = std::numeric_limits<double>::infinity();
        for (const QPointF centre : centresFor(callout, size)) {
            const QRectF box = movedInside({centre - QPointF(size.width(), size.height()) / 2, size}, area);
            const double cost = 3 * overlap(box, taken) + overlap(box, canvas.clearSpots()) + linesHidden(box, callouts);
            if (cost < leastCost)
                std::tie(best, leastCost) = std::pair(box, cost);
        }
        taken.append(best.adjusted(-gap, -gap, gap, gap));
        drawBox(canvas, best, callout.colour);
        canvas.painter().drawText(best, Qt::AlignCenter | Qt::TextDontClip, text);
    }
}

void drawNotice(Canvas& canvas, const QString& text, Qt::Alignment where) {
    const Theme& theme = canvas.theme();
    const bool central = where == Qt::AlignCenter;
    const QFont font = theme.font(central ? 17 : 13);
    const double gap = 7 * theme.scale;
    QRectF room = canvas.mapping().area().adjusted(2 * gap, 2 * gap, -2 * gap, -2 * gap);
    if (where.testFlag(Qt::AlignLeft))
        room.setWidth(std::min(room.width(), 250 * theme.scale));
    const int flags = static_cast<int>(where) | Qt::TextWordWrap;
    const QRectF bounds = QFontMetricsF(font).boundingRect(room, flags, text);
    const QRectF box = bounds.adjusted(-gap, -gap / 2, gap, gap / 2);
    drawBox(canvas, box, mixed(theme.paper, theme.muted, 0.4));
    canvas.painter().setFont(font);
    canvas.painter().drawText(room, flags, text);
    canvas.keepClear(box);
}

} // namespace separatrix::app
