#include "plot/legend.h"

#include "language/wording.h"

namespace separatrix::app {
namespace {

constexpr int legendFlags = Qt::AlignLeft | Qt::AlignTop | Qt::TextWordWrap | Qt::TextDontClip;
constexpr double swatchWidth = 30;

/// Breaks the list between its facts where it can.
QString wrapped(const QString& detail, const QFontMetricsF& metrics, double width) {
    QStringList lines;
    for (const QString& fact : detail.split(Wording::factSeparator)) {
        if (!lines.empty() && metrics.horizontalAdvance(Wording::listed({lines.constLast(), fact})) <= width)
            lines.last() = Wording::listed({lines.constLast(), fact});
        else
            lines.append(fact);
    }
    return lines.join('\n');
}

/// Returns the height that the keys take. With no painter it only measures.
double layOutKeys(QPainter* painter, const Theme& theme, const QRectF& column, const QList<Key>& keys,
                  MarkStyle marks) {
    const double indent = (swatchWidth + 9) * theme.scale;
    const double width = column.width() - indent;
    double y = column.top();
    const auto write = [&](const QString& text, const QFont& font, const QColor& colour) {
        const QRectF room(column.left() + indent, y, width, column.height());
        if (painter) {
            painter->setFont(font);
            painter->setPen(colour);
            painter->drawText(room, legendFlags, text);
        }
        y += QFontMetricsF(font).boundingRect(room, legendFlags, text).height();
    };
    for (const Key& key : keys) {
        const QFontMetricsF nameMetrics(theme.font(13));
        if (painter)
            drawSwatch(*painter, theme, {column.left(), y, swatchWidth * theme.scale, nameMetrics.height()},
                       key.swatch, marks);
        write(nameMetrics.elidedText(key.name.simplified(), Qt::ElideRight,
                                     key.name.contains(' ') ? 2.5 * width : width),
              theme.font(13), theme.ink);
        const QString detail = key.absence ? Wording::shortReason(*key.absence) : key.detail;
        if (!detail.isEmpty())
            write(wrapped(detail, QFontMetricsF(theme.font(12)), width), theme.font(12), theme.muted);
        y += 7 * theme.scale;
    }
    return y - column.top();
}

} // namespace

void drawSwatch(QPainter& painter, const Theme& theme, const QRectF& box, const Swatch& swatch,
                MarkStyle marks) {
    const QRect patch = box.adjusted(0, box.height() / 8, 0, -box.height() / 8).toRect();
    if (patch.isEmpty())
        return;
    const Rect unit{0, 1, 0, 1};
    Canvas canvas(painter, Mapping(unit, patch), theme, {Surface::Kind::Vector});
    Theme small = theme;
    small.scale = box.height() / 26;
    if (const auto* stroke = std::get_if<Stroke>(&swatch)) {
        canvas.draw(Segment{{0, 0.5}, {1, 0.5}}, *stroke);
    } else if (const auto* fill = std::get_if<Fill>(&swatch)) {
        canvas.fill({cornersOf(unit)}, *fill);
        canvas.outline(cornersOf(unit), {mixed(theme.paper, theme.muted, 0.5), 0.8});
    } else if (const auto* label = std::get_if<Label>(&swatch)) {
        const bool bug = marks.kind == MarkStyle::Kind::Bug;
        drawMark(painter, small, box.center(), *label, {marks.kind, bug ? 16.0 : 7.5});
    } else if (std::holds_alternative<TestSwatch>(swatch)) {
        for (const Label each : {Label::Positive, Label::Negative})
            drawMark(painter, small, box.center() - QPointF(static_cast<int>(each) * box.width() / 4, 0),
                     each, {MarkStyle::Kind::Hollow, 6.5});
    } else if (const auto* ring = std::get_if<RingSwatch>(&swatch)) {
        canvas.circle(unit.centre(), 0.42 * box.height() / theme.scale,
                      {ring->stroke.colour, 2, ring->stroke.dash});
    } else if (const auto* marker = std::get_if<MarkerSwatch>(&swatch)) {
        drawMarkerPin(painter, small, box.center(), marker->verdict);
    }
}

void drawLegend(QPainter& painter, Theme theme, const QRectF& column, const QList<Key>& keys,
                MarkStyle marks) {
    for (int tries = 0; tries < 30 && layOutKeys(nullptr, theme, column, keys, marks) > column.height();
         ++tries)
        theme.scale *= 0.95;
    layOutKeys(&painter, theme, column, keys, marks);
}

} // namespace separatrix::app
