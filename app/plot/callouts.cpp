#include "plot/callouts.h"

#include "plot/placing.h"

namespace separatrix::app {
namespace {

struct Placement {
    QPointF anchor; ///< the spot that the label is tied to
    QPointF centre;
    double detour = 0; ///< what a longer tie costs, in the units of covered area
};

/// Where the label could go, best first.
QList<Placement> placementsFor(const Callout& callout, QSizeF size, double scale) {
    QList<Placement> placements;
    const auto offer = [&](QPointF anchor, QPointF way, double tie) {
        const double reach = (std::abs(way.x()) * size.width() + std::abs(way.y()) * size.height()) / 2;
        placements.append({anchor, anchor + way * (reach + callout.standoff + tie * scale), tie * scale});
    };
    if (!callout.isOfLine()) {
        for (const double tie : {0, 25, 55, 90})
            for (const double degrees : {0, 180, 90, 270, 30, 330, 150, 210, 60, 300, 120, 240})
                offer(callout.spots.front(), QLineF::fromPolar(1, degrees).p2(), tie);
        return placements;
    }
    // The ends come first, since the data is in the middle.
    for (const double tie : {0, 25, 60}) {
        for (const double share : {0.93, 0.85, 0.77, 0.07, 0.15, 0.23, 0.69, 0.31, 0.6, 0.4, 0.5}) {
            const auto index = static_cast<qsizetype>(share * static_cast<double>(callout.spots.size() - 1));
            const QLineF normal =
                QLineF(callout.spots[index], callout.spots[index + 1]).normalVector().unitVector();
            for (const double side : {-1, 1})
                offer(normal.p1(), QPointF(normal.dx(), normal.dy()) * side, tie);
        }
    }
    return placements;
}

/// Joins a label to its line, or to its point where that is not right beside it.
void drawTie(Canvas& canvas, const Callout& callout, QPointF anchor, const QRectF& box) {
    const double scale = canvas.theme().scale;
    QLineF tie(QPointF(std::clamp(anchor.x(), box.left(), box.right()),
                       std::clamp(anchor.y(), box.top(), box.bottom())),
               anchor);
    if (!callout.isOfLine() && tie.length() < callout.standoff + 10 * scale)
        return;
    QPainter& painter = canvas.painter();
    painter.setPen(QPen(callout.colour, 1.3 * scale));
    if (callout.isOfLine()) {
        painter.setBrush(canvas.theme().paper);
        painter.drawLine(tie);
        painter.drawEllipse(anchor, 2.6 * scale, 2.6 * scale);
    } else {
        tie.setLength(tie.length() - callout.standoff / 2);
        painter.drawLine(tie);
    }
}

/// A tie that ends where labelled lines run together would not say which it means.
double ambiguity(const Callout& callout, QPointF anchor, const QList<Callout>& callouts, double scale) {
    constexpr double costOfEach = 400;
    const auto passesBy = [&](const Callout& other) {
        return &other != &callout && other.isOfLine() && std::ranges::any_of(other.spots, [&](QPointF spot) {
            return (spot - anchor).manhattanLength() < 12 * scale;
        });
    };
    return callout.isOfLine() ? costOfEach * static_cast<double>(std::ranges::count_if(callouts, passesBy))
                              : 0;
}

void drawBox(Canvas& canvas, const QRectF& box, const QColor& edge) {
    const Theme& theme = canvas.theme();
    canvas.painter().setPen(QPen(edge, 1.5 * theme.scale));
    canvas.painter().setBrush(withAlpha(theme.paper, 0.94));
    canvas.painter().drawRoundedRect(box, 5 * theme.scale, 5 * theme.scale);
    canvas.painter().setPen(theme.ink);
}

void drawFootnote(Canvas& canvas) {
    const Theme& theme = canvas.theme();
    const QFont font = theme.font(11.5);
    const double gap = 2 * theme.scale;
    const QRectF box =
        emptiestPlace(QFontMetricsF(font).size(0, canvas.footnote()) + QSizeF(2 * gap, 0), canvas, gap).box;
    // A boundary would strike the words through.
    canvas.painter().setPen(Qt::NoPen);
    canvas.painter().setBrush(withAlpha(theme.paper, 0.9));
    canvas.painter().drawRoundedRect(box, gap, gap);
    canvas.painter().setFont(font);
    canvas.painter().setPen(theme.muted);
    canvas.painter().drawText(box, Qt::AlignCenter | Qt::TextDontClip, canvas.footnote());
    canvas.keepClear(box);
}

} // namespace

void drawCallouts(Canvas& canvas, bool withLineLabels) {
    if (!canvas.footnote().isEmpty())
        drawFootnote(canvas);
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
    QList<std::tuple<QRectF, QString, QColor>> placed;
    for (const Callout& callout : std::as_const(callouts)) {
        if (callout.isOfLine() && !withLineLabels)
            continue;
        QStringList lines = callout.text.split('\n');
        for (QString& line : lines)
            line = metrics.elidedText(line, Qt::ElideMiddle, area.width() - 5 * gap);
        const QString text = lines.join('\n');
        const QSizeF size = metrics.size(0, text) + QSizeF(4 * gap, gap);
        QRectF best;
        QPointF anchor;
        double leastCost = std::numeric_limits<double>::infinity();
        for (const Placement& placement : placementsFor(callout, size, theme.scale)) {
            if (placement.detour >= leastCost)
                break;
            const QRectF box =
                movedInside({placement.centre - QPointF(size.width(), size.height()) / 2, size}, area);
            // The cheap terms first: most places are out before the dear ones are needed.
            double cost = placement.detour + 3 * overlap(box, taken);
            cost += cost < leastCost ? overlap(box, canvas.clearSpots()) : 0;
            cost += cost < leastCost ? linesHidden(box, callouts) : 0;
            cost += cost < leastCost ? ambiguity(callout, placement.anchor, callouts, theme.scale) : 0;
            if (cost < leastCost)
                std::tie(best, anchor, leastCost) = std::tuple(box, placement.anchor, cost);
        }
        drawTie(canvas, callout, anchor, best);
        taken.append(best.adjusted(-gap, -gap, gap, gap));
        placed.emplace_back(best, text, callout.colour);
    }
    // After all the ties, so that none crosses any words.
    for (const auto& [box, text, colour] : std::as_const(placed)) {
        drawBox(canvas, box, colour);
        canvas.painter().drawText(box, Qt::AlignCenter | Qt::TextDontClip, text);
    }
}

void drawNotice(Canvas& canvas, const QString& text, Qt::Alignment where) {
    const Theme& theme = canvas.theme();
    const bool central = where == Qt::AlignCenter;
    const QFont font = theme.font(central ? 17 : 13);
    const double gap = 7 * theme.scale;
    QRectF room = canvas.mapping().area().adjusted(2 * gap, 2 * gap, -2 * gap, -2 * gap);
    const bool aside = where.testFlag(Qt::AlignLeft);
    if (aside)
        room.setWidth(std::min(room.width(), 250 * theme.scale));
    const int flags = static_cast<int>(where) | Qt::TextWordWrap;
    QRectF box = QFontMetricsF(font).boundingRect(room, flags, text).adjusted(-gap, -gap / 2, gap, gap / 2);
    if (aside && overlap(box, canvas.clearSpots()) > 0) {
        const QPointF shift = emptiestPlace(box.size(), canvas, gap).box.topLeft() - box.topLeft();
        room.translate(shift);
        box.translate(shift);
    }
    drawBox(canvas, box, mixed(theme.paper, theme.muted, 0.4));
    canvas.painter().setFont(font);
    canvas.painter().drawText(room, flags, text);
    canvas.keepClear(box);
}

} // namespace separatrix::app
