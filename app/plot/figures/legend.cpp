#include "plot/figures/legend.h"

#include "language/wording.h"
#include "plot/eliding.h"
#include "plot/marks/stacks.h"
#include "plot/placing.h"

namespace separatrix::app {
namespace {

constexpr int legendFlags = Qt::AlignLeft | Qt::AlignTop | Qt::TextWordWrap | Qt::TextDontClip;
// In pixels at theme scale 1.
constexpr double swatchWidth = 26;
constexpr double markSwatchWidth = 15;
constexpr double swatchGap = 5;
constexpr double legendPad = 4;
/// Holds the classes and three more keys.
constexpr QSizeF usualLegend(150, 84);

/// For a legend that takes its room from the plot.
Theme smallerTheme(Theme theme) {
    theme.scale *= 0.9;
    return theme;
}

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

constexpr int turns = 3;

/// When a legend that is short of room gives the key up; nothing for one that it keeps.
std::optional<int> turnToGo(const Key& key) {
    if (isOfPoints(key) || std::holds_alternative<Stroke>(key.swatch))
        return std::nullopt;
    if (std::holds_alternative<Fill>(key.swatch))
        return 0;
    return std::holds_alternative<RingSwatch>(key.swatch) ? 2 : 1;
}

/// Ever shorter lists of keys, from the whole. The class colours go first, as the marks explain them, and the
/// error bands become one key. Then the shades go, the pins, and the rings, which are hardest to guess, until
/// only the points and lines are left.
std::vector<QList<Key>> abridgements(QList<Key> keys) {
    std::vector<QList<Key>> lists{keys};
    if (keys.removeIf([](const Key& key) { return key.layer == LayerId(Overlay::ClassColours); }) > 0)
        lists.push_back(keys);
    const auto isBand = [](const Key& key) { return key.layer == LayerId(Overlay::ErrorBands); };
    if (std::ranges::count_if(keys, isBand) > 1) {
        const qsizetype first = std::ranges::find_if(keys, isBand) - keys.begin();
        const Key ramp{keys[first].swatch, layerTitle(Overlay::ErrorBands)};
        keys.removeIf(isBand);
        keys.insert(first, ramp);
        lists.push_back(keys);
    }
    for (int turn = 0; turn < turns; ++turn) {
        for (qsizetype i = keys.size() - 1; i > 0; --i) {
            if (turnToGo(keys[i]) != turn)
                continue;
            const Key gone = keys.takeAt(i);
            // The two classes' shades go together.
            if (keys[i - 1].layer != gone.layer || keys[i - 1].swatch.index() != gone.swatch.index())
                lists.push_back(keys);
        }
    }
    return lists;
}

/// Keys laid out in a column, or in rows.
class Legend {
public:
    struct Form {
        double width;           ///< the most that it may take
        qsizetype detailed = 0; ///< how many of the first keys give their details
        bool wraps = false;     ///< whether a long name may take more lines
        bool inRows = false;
    };

    Legend(const Theme& theme, const QList<Key>& keys, const Form& form)
        : theme_(theme), swatchWidth_(swatchWidth * theme.scale * (form.detailed > 0 ? 1 : 0.8)) {
        const QFontMetricsF nameMetrics(nameFont_);
        const QFontMetricsF detailMetrics(detailFont_);
        const double below = (form.detailed > 0 ? 5 : 1.5) * theme.scale;
        const double between = 9 * theme.scale;
        const double gap = swatchGap * theme.scale;
        // A row has room for both classes, however long their names.
        const double share = form.inRows ? (form.width - between) / 2 : form.width;
        const QRectF room(0, 0, std::max(1.0, share - swatchWidth_ - gap), 1e6);
        const bool marksOnly = std::ranges::all_of(keys, isOfClass);
        QStringList names;
        std::ranges::transform(keys, std::back_inserter(names), listedName);
        QPointF corner;
        for (const Key& key : keys) {
            Entry entry{.swatch = key.swatch, .name = listedName(key).simplified()};
            const bool narrow = marksOnly || (form.inRows && isOfClass(key));
            entry.swatchWidth = narrow ? markSwatchWidth * theme.scale : swatchWidth_;
            // The words are measured apart, since one that is too long cannot wrap.
            const QRectF whole = nameMetrics.boundingRect(room, legendFlags, entry.name);
            if (whole.width() > room.width() ||
                whole.height() > (form.wraps ? 3.5 : 1.5) * nameMetrics.height())
                entry.name = elidedApart(entry.name, names, nameMetrics, room.width());
            entry.nameSize = nameMetrics.boundingRect(room, legendFlags, entry.name).size();
            QSizeF size = entry.nameSize;
            if (entries_.size() < form.detailed && !key.detail.isEmpty()) {
                entry.detail = wrapped(key.detail, detailMetrics, room.width());
                const QSizeF more = detailMetrics.boundingRect(room, legendFlags, entry.detail).size();
                size = {std::max(size.width(), more.width()), size.height() + more.height()};
            }
            size.rwidth() += entry.swatchWidth + gap;
            if (!entries_.empty() && (!form.inRows || corner.x() + size.width() > form.width + 1))
                corner = {0, size_.height() + below};
            entry.corner = corner;
            size_ = size_.expandedTo(size + QSizeF(corner.x(), corner.y()));
            corner.rx() += size.width() + between;
            entries_.append(entry);
        }
        textWidth_ = room.width();
    }

    QSizeF size() const { return size_; }

    void draw(QPainter& painter, QPointF corner, MarkStyle marks) const {
        for (const Entry& entry : entries_) {
            const QPointF at = corner + entry.corner;
            drawSwatch(painter, theme_, {at, QSizeF(entry.swatchWidth, QFontMetricsF(nameFont_).height())},
                       entry.swatch, marks);
            const QRectF room(at.x() + entry.swatchWidth + swatchGap * theme_.scale, at.y(), textWidth_,
                              size_.height());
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
        double swatchWidth = 0;
    };

    Theme theme_;
    QFont nameFont_ = theme_.font(12.5);
    QFont detailFont_ = theme_.font(11.5);
    double swatchWidth_;
    double textWidth_ = 0;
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
    for (QList<Key>& fewer : abridgements(keys))
        if (overflows())
            keys = std::move(fewer);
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
    // At this scale the longest pattern of dashes shows whole.
    constexpr double longestPattern = 40;
    Theme fine = theme;
    fine.scale = box.width() / longestPattern;
    const double thicker = 0.85 * theme.scale / fine.scale;
    Canvas canvas(painter, Mapping(unit, patch), fine, {Surface::Kind::Vector});
    Theme small = theme;
    small.scale = box.height() / 26;
    if (const auto* stroke = std::get_if<Stroke>(&swatch)) {
        canvas.draw(Segment{{0, 0.5}, {1, 0.5}}, {stroke->colour, stroke->width * thicker, stroke->dash});
    } else if (const auto* fill = std::get_if<Fill>(&swatch)) {
        canvas.fill({cornersOf(unit)}, *fill);
        canvas.outline(cornersOf(unit), {mixed(theme.paper, theme.muted, 0.5), thicker});
    } else if (const auto* label = std::get_if<Label>(&swatch)) {
        const bool bug = marks.isBug();
        drawMark(painter, small, box.center(), *label, {marks.kind, bug ? 16.0 : 7.5});
    } else if (std::holds_alternative<TestSwatch>(swatch)) {
        for (const Label each : {Label::Positive, Label::Negative})
            drawMark(painter, small, box.center() - QPointF(static_cast<int>(each) * box.width() / 4, 0),
                     each, {MarkStyle::Kind::Hollow, 6.5});
    } else if (const auto* stack = std::get_if<StackSwatch>(&swatch)) {
        if (stack->mixed)
            drawPie(painter, small, box.center(), {.positive = 2, .negative = 1, .radius = 11});
        else
            drawMark(painter, small, box.center(), Label::Positive, {MarkStyle::Kind::Solid, 11});
    } else if (const auto* ring = std::get_if<RingSwatch>(&swatch)) {
        const double radius = 0.37 * box.height();
        painter.setPen(penOf(ring->stroke, 0.7 * theme.scale));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(box.center(),
                            ring->kind == RingSwatch::Kind::Ellipse ? 0.45 * box.width() : radius, radius);
    } else if (const auto* marker = std::get_if<MarkerSwatch>(&swatch)) {
        drawMarkerPin(painter, small, box.center(), marker->verdict);
    }
}

bool isOfPoints(const Key& key) {
    return isOfClass(key) || (key.layer == LayerId(Overlay::TestPoints) && !key.absence);
}

QString listedName(const Key& key) {
    // Nor has a lone letter a capital, which is a variable, nor the words that end a list.
    if (isOfClass(key) || key.name.size() < 2 || key.name[1].isSpace() ||
        (key.swatch.index() == 0 && !key.layer))
        return key.name;
    return key.name.first(1).toUpper() + key.name.sliced(1);
}

void drawLegend(QPainter& painter, const Theme& theme, const QRectF& column, const QList<Key>& keys,
                MarkStyle marks) {
    legendWithin(column.height(), theme, keys, {column.width(), keys.size(), true})
        .draw(painter, column.topLeft(), marks);
}

bool leavesRoomForLegend(const Contents& contents, const Mapping& mapping, const Theme& theme,
                         bool classesOnly) {
    const MarkStyle marks =
        markStyleFor(spanOf(contents.points), mapping, theme, beetleSideOf(contents.setup.names));
    PointList markers;
    for (const Point at : contents.setup.markers)
        markers.append({at});
    const double reach = ringRadius(marks.radius) * theme.scale;
    const QList<QRectF> clear = footprintsOf(spanOf(contents.points), mapping, reach) +
                                footprintsOf(spanOf(contents.setup.test), mapping, reach) +
                                footprintsOf(spanOf(markers), mapping, (pinRadius + 2) * theme.scale);
    const double pad = legendPad * theme.scale;
    const QSizeF size = usualLegend * theme.scale * (classesOnly ? 0.6 : 1);
    const Place place = emptiestPlace(size, mapping.area().adjusted(pad, pad, -pad, -pad), clear);
    // Room in the middle of a side is mostly the gap between the classes, where the boundary runs.
    return place.covered == 0 && place.inCorner;
}

void drawLegendInside(Canvas& canvas, const QList<Key>& keys, MarkStyle marks) {
    if (keys.empty())
        return;
    const Theme& theme = canvas.theme();
    const Theme smaller = smallerTheme(theme);
    const double pad = legendPad * theme.scale;
    const QSizeF padding(2 * pad, 1.5 * pad);
    const QSizeF room = canvas.mapping().area().size() - 2 * padding;
    std::optional<std::pair<Legend, Place>> best;
    const auto offer = [&](const Legend& legend) {
        const Place place = emptiestPlace(legend.size() + padding, canvas, pad);
        if (!best || place.covered < best->second.covered ||
            (place.covered == best->second.covered && place.hidden == 0 && best->second.hidden > 0))
            best.emplace(legend, place);
    };
    const auto hidesSome = [&] { return !best || best->second.covered > 0; };

    // Fullest first. A plainer one is taken only where it hides less.
    constexpr double largestShare = 0.16;
    if (const Legend full(theme, keys, {0.45 * room.width(), keys.size(), true});
        full.size().height() <= room.height() &&
        full.size().width() * full.size().height() <= largestShare * room.width() * room.height())
        offer(full);
    // Details give way to a line, but keys only to points.
    for (const QList<Key>& some : abridgements(keys))
        if (hidesSome() || (best->second.hidden > 0 && some.size() == keys.size()))
            offer(legendWithin(room.height(), smaller, some, {0.7 * room.width()}));
    if (hidesSome())
        offer(legendWithin(room.height(), smaller, keys, {.width = room.width(), .inRows = true}));
    if (const QSizeF usual = (usualLegend * theme.scale - padding).boundedTo(room); hidesSome())
        offer(legendWithin(usual.height(), smaller, keys, {usual.width()}));

    const auto& [legend, place] = *best;
    QPainter& painter = canvas.painter();
    painter.setPen(QPen(mixed(theme.paper, theme.muted, 0.3), 0.8 * theme.scale));
    painter.setBrush(withAlpha(theme.paper, 0.85));
    painter.drawRoundedRect(place.box, 0.75 * pad, 0.75 * pad);
    legend.draw(painter, place.box.topLeft() + QPointF(padding.width(), padding.height()) / 2, marks);
    canvas.keepClear(place.box);
}

double legendRowsHeight(const Theme& theme, int rows) {
    return Legend(smallerTheme(theme), QList<Key>(rows, Key{.name = "x"}), {1e6}).size().height();
}

double drawLegendRows(QPainter& painter, const Theme& theme, const QRectF& band, double left,
                      const QList<Key>& keys, MarkStyle marks) {
    const Legend rows =
        legendWithin(band.height(), smallerTheme(theme), keys, {.width = band.width(), .inRows = true});
    const QPointF corner(std::min(left, band.right() - rows.size().width()),
                         band.bottom() - rows.size().height());
    rows.draw(painter, corner, marks);
    return corner.x();
}

} // namespace separatrix::app
