#include "plot/figures/legend.h"

#include "language/wording.h"
#include "plot/callouts.h"
#include "plot/eliding.h"

namespace separatrix::app {
namespace {

constexpr int legendFlags = Qt::AlignLeft | Qt::AlignTop | Qt::TextWordWrap | Qt::TextDontClip;
// In pixels at theme scale 1.
constexpr double swatchWidth = 26;
constexpr double markSwatchWidth = 15;
constexpr double swatchGap = 5;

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

bool isOfClass(const Key& key) {
    return std::holds_alternative<Label>(key.swatch);
}

/// Keys laid out in a column, or in a row.
class Legend {
public:
    struct Form {
        double width;           ///< the most that it may take
        qsizetype detailed = 0; ///< how many of the first keys give their details
        bool wraps = false;     ///< whether a long name may take more lines
        bool inRow = false;
    };

    Legend(const Theme& theme, const QList<Key>& keys, const Form& form)
        : theme_(theme),
          swatchWidth_((std::ranges::all_of(keys, isOfClass) ? markSwatchWidth : swatchWidth) * theme.scale *
                       (form.detailed > 0 ? 1 : 0.8)) {
        const QFontMetricsF nameMetrics(nameFont_);
        const QFontMetricsF detailMetrics(detailFont_);
        const double between = (form.inRow ? 12 : form.detailed > 0 ? 5 : 1.5) * theme.scale;
        const double share =
            form.inRow ? form.width / static_cast<double>(keys.size()) - between : form.width;
        const QRectF room(0, 0, std::max(1.0, share - indent()), 1e6);
        QStringList names;
        std::ranges::transform(keys, std::back_inserter(names), &Key::name);
        QPointF corner;
        for (const Key& key : keys) {
            Entry entry{key.swatch, corner, key.name.simplified()};
            // The words are measured apart, since one that is too long cannot wrap.
            const QRectF whole = nameMetrics.boundingRect(room, legendFlags, entry.name);
            if (whole.width() > room.width() ||
                whole.height() > (form.wraps ? 3.5 : 1.5) * nameMetrics.height())
                entry.name = elidedApart(key.name, names, nameMetrics, room.width());
            whole_ = whole_ && entry.name == key.name.simplified();
            entry.nameSize = nameMetrics.boundingRect(room, legendFlags, entry.name).size();
            QSizeF size = entry.nameSize;
            if (entries_.size() < form.detailed && !key.detail.isEmpty()) {
                entry.detail = wrapped(key.detail, detailMetrics, room.width());
                const QSizeF more = detailMetrics.boundingRect(room, legendFlags, entry.detail).size();
                size = {std::max(size.width(), more.width()), size.height() + more.height()};
            }
            size.rwidth() += indent();
            size_ = size_.expandedTo(size + QSizeF(corner.x(), corner.y()));
            corner += form.inRow ? QPointF(size.width() + between, 0) : QPointF(0, size.height() + between);
            entries_.append(entry);
        }
        textWidth_ = room.width();
    }

    QSizeF size() const { return size_; }
    /// Whether no name had to be shortened.
    bool isWhole() const { return whole_; }

    void draw(QPainter& painter, QPointF corner, MarkStyle marks) const {
        for (const Entry& entry : entries_) {
            const QPointF at = corner + entry.corner;
            drawSwatch(painter, theme_, {at, QSizeF(swatchWidth_, QFontMetricsF(nameFont_).height())},
                       entry.swatch, marks);
            const QRectF room(at.x() + indent(), at.y(), textWidth_, size_.height());
            painter.setFont(nameFont_);
            painter.setPen(theme_.ink);
            painter.drawText(room, legendFlags, entry.name);
            painter.setFont(detailFont_);
            painter.setPen(theme_.muted);
            painter.drawText(room.translated(0, entry.nameSize.height()), legendFlags, entry.detail);
        }
    }

private:
    struct Entry {
        Swatch swatch;
        QPointF corner;
        QString name;
        QString detail;
        QSizeF nameSize;
    };

    double indent() const { return swatchWidth_ + swatchGap * theme_.scale; }

    Theme theme_;
    QFont nameFont_ = theme_.font(12.5);
    QFont detailFont_ = theme_.font(11.5);
    double swatchWidth_;
    double textWidth_ = 0;
    bool whole_ = true;
    QList<Entry> entries_;
    QSizeF size_{0, 0};
};

/// The fullest legend of that form that is no taller than `height`.
Legend legendWithin(double height, Theme theme, QList<Key> keys, Legend::Form form) {
    const auto overflows = [&] { return Legend(theme, keys, form).size().height() > height; };
    while (theme.font().pixelSize() > theme.smallestType && overflows())
        theme.scale *= 0.95;
    while (form.detailed > 0 && overflows())
        --form.detailed;
    form.wraps = form.wraps && !overflows();
    const qsizetype count = keys.size();
    for (qsizetype kept = count - 2; kept > 0 && overflows(); --kept) {
        keys.resize(kept);
        keys.append({{}, QCoreApplication::translate("Legend", "and %L1 more").arg(count - kept)});
    }
    return {theme, keys, form};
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
        const bool bug = marks.isBug();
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

bool isOfPoints(const Key& key) {
    return isOfClass(key) || std::holds_alternative<TestSwatch>(key.swatch);
}

void drawLegend(QPainter& painter, const Theme& theme, const QRectF& column, const QList<Key>& keys,
                MarkStyle marks) {
    legendWithin(column.height(), theme, keys, {column.width(), keys.size(), true})
        .draw(painter, column.topLeft(), marks);
}

void drawLegendInside(Canvas& canvas, const QList<Key>& keys, MarkStyle marks) {
    if (keys.empty())
        return;
    const Theme& theme = canvas.theme();
    const double pad = 4 * theme.scale;
    const QRectF area = canvas.mapping().area().adjusted(pad, pad, -pad, -pad);
    const double height = area.height() - 2 * pad;
    Theme smaller = theme;
    smaller.scale *= 0.9;
    // Fullest first. A plainer one is taken only where it hides less.
    std::vector<Legend> forms{legendWithin(height, theme, keys, {0.45 * area.width(), keys.size(), true}),
                              legendWithin(height, smaller, keys, {0.7 * area.width()})};
    constexpr double largestShare = 0.16;
    if (const QSizeF size = forms.front().size();
        size.width() * size.height() > largestShare * area.width() * area.height())
        forms.erase(forms.begin());
    // Narrow enough for the strip that equal scales often leave free.
    if (Legend narrow(smaller, keys, {.width = 0.31 * area.width(), .wraps = true});
        narrow.isWhole() && narrow.size().height() < height)
        forms.push_back(std::move(narrow));
    if (Legend row(smaller, keys, {.width = 1e6, .inRow = true}); row.size().width() + 2 * pad < area.width())
        forms.push_back(std::move(row));
    // Better to leave shades and rings unexplained than to hide the points.
    QList<Key> essential = keys;
    essential.removeIf([](const Key& key) {
        return std::holds_alternative<Fill>(key.swatch) || std::holds_alternative<RingSwatch>(key.swatch);
    });
    if (essential.size() < keys.size() && !essential.empty())
        forms.push_back(legendWithin(height, smaller, essential, {0.7 * area.width()}));

    const Legend* best = &forms.front();
    QRectF bestBox;
    double leastHidden = std::numeric_limits<double>::infinity();
    for (const Legend& legend : forms) {
        QRectF box({}, legend.size() + QSizeF(2 * pad, 1.5 * pad));
        const QPointF far = area.bottomRight() - QPointF(box.width(), box.height());
        for (const QPointF corner :
             {QPointF(far.x(), area.top()), area.topLeft(), far, {area.left(), far.y()}}) {
            box.moveTopLeft(corner);
            if (const double hidden = hiddenBy(box, canvas); hidden < leastHidden)
                std::tie(best, bestBox, leastHidden) = std::tuple(&legend, box, hidden);
        }
    }
    QPainter& painter = canvas.painter();
    painter.setPen(QPen(mixed(theme.paper, theme.muted, 0.3), 0.8 * theme.scale));
    painter.setBrush(withAlpha(theme.paper, 0.85));
    painter.drawRoundedRect(bestBox, 0.75 * pad, 0.75 * pad);
    best->draw(painter, bestBox.topLeft() + QPointF(pad, 0.75 * pad), marks);
    canvas.keepClear(bestBox);
}

double drawLegendRow(QPainter& painter, const Theme& theme, const QRectF& band, const QList<Key>& keys,
                     MarkStyle marks) {
    const Legend row(theme, keys, {.width = band.width(), .inRow = true});
    const QPointF corner(band.right() - row.size().width(), band.center().y() - row.size().height() / 2);
    row.draw(painter, corner, marks);
    return corner.x();
}

} // namespace separatrix::app
