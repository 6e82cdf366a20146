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

QList<QPointF> centresFor(const Callout& callout, QSizeF size) {
    if (callout.standoff == 0)
        return callout.spots;
    QList<QPointF> centres;
    const QPointF reach(size.width() / 2 + callout.standoff, size.height() / 2 + callout.standoff);
    for (const QPointF way : {QPointF(1, 0), {-1, 0}, {0, -1}, {0, 1}, {0.9, -0.8}, {0.9, 0.8}, {-0.9, -0.8}, {-0.9, 0.8}})
        centres.append(callout.spots.front() + QPointF(way.x() * reach.x(), way.y() * reach.y()));
    return centres;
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
    std::ranges::stable_partition(callouts, [](const Callout& callout) { return callout.standoff > 0; });
    QList<QRectF> taken;
    for (const Callout& callout : std::as_const(callouts)) {
        if (callout.standoff == 0 && !withLineLabels)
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
            const double cost = 3 * overlap(box, taken) + overlap(box, canvas.clearSpots());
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
