#include "plot/marks/marks.h"

#include "document/contents.h"
#include "plot/marks/crowd.h"
#include "plot/marks/shapes.h"
#include "plot/marks/stacks.h"

namespace separatrix::app {
namespace {

constexpr std::size_t mostBugs = 120;
/// Past this many, stamping each mark would take longer than a frame.
constexpr std::size_t mostStamps = 30'000;

std::size_t estimateVisible(std::span<const LabelledPoint> points, const Rect& view) {
    // An odd stride, so that classes stored in turn are both sampled.
    const std::size_t stride = points.size() / 20'000 | 1;
    std::size_t visible = 0;
    for (std::size_t i = 0; i < points.size(); i += stride)
        visible += view.contains(points[i].at) ? stride : 0;
    return visible;
}

/// Whether at most that share of them, or one pair, lie within `distance` of another.
bool haveRoom(std::span<const LabelledPoint> points, const Mapping& mapping, double distance,
              double mostCrowded) {
    QList<QPointF> spots;
    for (const LabelledPoint& point : points) {
        if (mapping.view().contains(point.at))
            spots.append(mapping.toPixel(point.at));
        if (spots.size() > qsizetype{mostBugs})
            return false;
    }
    const auto crowded = std::ranges::count_if(spots, [&](const QPointF& spot) {
        return std::ranges::any_of(spots, [&](const QPointF& other) {
            return &other != &spot && QLineF(spot, other).length() < distance;
        });
    });
    return static_cast<double>(crowded) <= std::max(2.0, mostCrowded * static_cast<double>(spots.size()));
}

/// The share of `spots` that are left when the plot is cut into cells as wide as a mark, and each keeps one.
double shareApart(const std::vector<QPointF>& spots, const QRectF& area, double cell) {
    const auto columns = static_cast<std::size_t>(area.width() / cell) + 2;
    std::vector<bool> taken(columns * (static_cast<std::size_t>(area.height() / cell) + 2));
    double kept = 0;
    for (const QPointF spot : spots) {
        const QPointF place = (spot - area.topLeft()) / cell;
        auto entry =
            taken[static_cast<std::size_t>(place.y()) * columns + static_cast<std::size_t>(place.x())];
        kept += entry ? 0 : 1;
        entry = true;
    }
    return spots.empty() ? 1 : kept / static_cast<double>(spots.size());
}

/// The largest plain mark that suits both the count of the spots and how they overlap.
MarkStyle plainStyleFor(std::span<const LabelledPoint> points, std::size_t visible, const Mapping& mapping,
                        double scale) {
    struct Size {
        std::size_t mostSpots;
        double radius;
        double opacity;
    };
    static constexpr auto sizes = std::to_array<Size>(
        {{150, 6, 1}, {300, 5, 1}, {600, 4.2, 0.9}, {1500, 3.5, 0.82}, {3000, 2.9, 0.75}});
    std::vector<QPointF> spots;
    if (const std::optional<std::vector<Stack>> stacks = stacksOf(points, mapping.view())) {
        for (const Stack& stack : *stacks)
            spots.push_back(mapping.toPixel(stack.at));
    } else if (visible <= sizes.back().mostSpots) {
        for (const LabelledPoint& point : points)
            if (mapping.view().contains(point.at))
                spots.push_back(mapping.toPixel(point.at));
    } else {
        // Past mostStamps each pixel takes its majority's colour, and nothing is blended.
        return visible <= mostStamps ? MarkStyle{MarkStyle::Kind::Solid, 2.2, 0.55}
                                     : MarkStyle{MarkStyle::Kind::Solid, 1.3};
    }
    constexpr double leastShareApart = 0.78;
    // The counts are for a plot in a window. A smaller one is crowded sooner, though not in full proportion.
    const double room = std::min(
        1.0, std::pow(mapping.area().width() * mapping.area().height() / (880 * 480 * scale * scale), 0.75));
    const auto size = std::find_if(sizes.begin(), sizes.end() - 1, [&](const Size& each) {
        return static_cast<double>(spots.size()) <= room * static_cast<double>(each.mostSpots) &&
               shareApart(spots, mapping.area(), 2 * each.radius * scale) >= leastShareApart;
    });
    return {MarkStyle::Kind::Solid, size->radius, size->opacity};
}

/// The visible points, dealt out like cards, so that the class that comes last in the list does not bury the
/// other.
std::vector<LabelledPoint> interleaved(std::span<const LabelledPoint> points, const Rect& view) {
    std::array<std::vector<LabelledPoint>, 61> hands;
    for (std::size_t i = 0; i < points.size(); ++i)
        if (view.contains(points[i].at))
            hands[i % hands.size()].push_back(points[i]);
    std::vector<LabelledPoint> dealt;
    for (const std::vector<LabelledPoint>& hand : hands)
        dealt.insert(dealt.end(), hand.begin(), hand.end());
    return dealt;
}

/// A mark at each third of a pixel, so that evenly spaced points do not beat against the pixels.
class Sprites {
public:
    Sprites(const Theme& theme, MarkStyle style, double ratio)
        : theme_(theme),
          style_(style),
          ratio_(ratio),
          half_(qCeil((style.radius * 1.3 + 0.5) * theme.scale * ratio)) {}

    static Sprites& of(const Theme& theme, MarkStyle style, double ratio) {
        using Appearance =
            std::tuple<ColourScheme, QRgb, QRgb, double, double, MarkStyle::Kind, double, double>;
        thread_local std::map<Appearance, Sprites> made;
        if (made.size() > 100)
            made.clear();
        const Appearance appearance{theme.scheme, theme.positive.rgb(), theme.negative.rgb(), theme.scale,
                                    ratio,        style.kind,           style.radius,         style.opacity};
        return made.try_emplace(appearance, theme, style, ratio).first->second;
    }

    const QImage& centred(Label label) { return at(label, 1, 1); }

    void stamp(QPainter& painter, Label label, QPointF centre) {
        const QPoint pixel(qFloor(centre.x()), qFloor(centre.y()));
        const QPointF third = (centre - pixel) * (phases - 0.001);
        const bool large = style_.isBug();
        painter.drawImage(pixel - QPoint(half_, half_),
                          large ? centred(label)
                                : at(label, static_cast<int>(third.x()), static_cast<int>(third.y())));
    }

private:
    static constexpr int phases = 3;

    const QImage& at(Label label, int column, int row) {
        QImage& sprite = images_[label == Label::Positive ? 0 : 1][row][column];
        if (sprite.isNull()) {
            sprite = QImage(2 * half_ + 1, 2 * half_ + 1, QImage::Format_ARGB32_Premultiplied);
            sprite.fill(Qt::transparent);
            QPainter painter(&sprite);
            painter.setRenderHint(QPainter::Antialiasing);
            painter.translate(half_ + (column + 0.5) / phases, half_ + (row + 0.5) / phases);
            painter.scale(ratio_, ratio_);
            drawMark(painter, theme_, {}, label, style_);
        }
        return sprite;
    }

    Theme theme_;
    MarkStyle style_;
    double ratio_;
    int half_;
    std::array<std::array<std::array<QImage, phases>, phases>, 2> images_;
};

void stampMarks(Canvas& canvas, std::span<const LabelledPoint> points, MarkStyle style, bool crowd) {
    QPainter& painter = canvas.painter();
    Sprites& sprites = Sprites::of(canvas.theme(), style, canvas.surface().pixelRatio);
    // In device pixels an image is copied, and not resampled.
    const QTransform toDevice = painter.deviceTransform();
    painter.save();
    painter.setWorldTransform(toDevice.inverted() * painter.worldTransform());
    if (crowd) {
        const QRect area = toDevice.mapRect(canvas.mapping().area()).toRect();
        painter.drawImage(area.topLeft(),
                          Crowd(points, canvas.view(), area.size())
                              .paint(sprites.centred(Label::Positive), sprites.centred(Label::Negative)));
    } else {
        for (const LabelledPoint& point : interleaved(points, canvas.view()))
            sprites.stamp(painter, point.label, toDevice.map(canvas.mapping().toPixel(point.at)));
    }
    painter.restore();
}

/// A vector file states its colours anew at each change of class, which would take more room than the shapes.
/// So each small batch is drawn class by class. Its marks lie far apart, and their order does not show.
void drawAsVectors(Canvas& canvas, std::span<const LabelledPoint> points, MarkStyle style) {
    const std::vector<LabelledPoint> dealt = interleaved(points, canvas.view());
    const std::size_t batch = dealt.size() / 500 + 1;
    for (std::size_t start = 0; start < dealt.size(); start += batch) {
        for (const Label label : {Label::Positive, Label::Negative}) {
            QList<QPointF> centres;
            for (std::size_t i = start; i < std::min(start + batch, dealt.size()); ++i)
                if (dealt[i].label == label)
                    centres.append(canvas.mapping().toPixel(dealt[i].at));
            if (!centres.empty())
                drawMarkShapes(canvas.painter(), canvas.theme(), centres, label, style);
        }
    }
}

void drawEach(Canvas& canvas, std::span<const LabelledPoint> points, MarkStyle style) {
    const bool crowd = points.size() > mostStamps && estimateVisible(points, canvas.view()) > mostStamps;
    if (canvas.surface().kind != Surface::Kind::Vector)
        return stampMarks(canvas, points, style, crowd);
    // One mark for each pixel looks the same, and keeps the file small enough to open.
    std::vector<LabelledPoint> thinned;
    if (crowd)
        points = thinned = Crowd(points, canvas.view(), canvas.mapping().area().size().toSize()).points();
    drawAsVectors(canvas, points, style);
}

/// A bug is far larger than the spot that it stands for. Where a line runs under one, it fades to show the
/// line, and a dot shows on which side it is.
void drawBugs(Canvas& canvas, std::span<const LabelledPoint> points, MarkStyle style) {
    const Theme& theme = canvas.theme();
    std::vector<LabelledPoint> clear;
    std::vector<LabelledPoint> crossed;
    for (const LabelledPoint& point : points)
        if (canvas.view().contains(point.at))
            (canvas.hasLineNear(canvas.mapping().toPixel(point.at), 0.6 * style.radius * theme.scale)
                 ? crossed
                 : clear)
                .push_back(point);
    drawEach(canvas, clear, style);
    drawEach(canvas, crossed, {style.kind, style.radius, 0.55});
    for (const LabelledPoint& point : crossed)
        canvas.circle(point.at, 3.2, {theme.paper, 1}, theme.colourOf(point.label));
}

} // namespace

bool isSmallPlot(const Mapping& mapping, const Theme& theme) {
    return std::min(mapping.area().width(), mapping.area().height()) < 320 * theme.scale;
}

MarkStyle markStyleFor(std::span<const LabelledPoint> points, const Mapping& mapping, const Theme& theme,
                       std::optional<Label> beetles) {
    const std::size_t visible = estimateVisible(points, mapping.view());
    // On a small plot the larger bugs would reach past the room around the points.
    const bool small = isSmallPlot(mapping, theme);
    if (beetles && visible <= mostBugs)
        for (const double radius : {(small ? 8.5 : 16) * theme.markSize, (small ? 8.5 : 12) * theme.markSize})
            if (haveRoom(points, mapping, (small ? 2 : 1.4) * radius * theme.scale, small ? 0.1 : 0.25))
                return {beetles == Label::Positive ? MarkStyle::Kind::Bug : MarkStyle::Kind::SwappedBug,
                        radius};
    MarkStyle style = plainStyleFor(points, visible, mapping, theme.scale);
    style.radius *= theme.markSize;
    return style;
}

void drawMarks(Canvas& canvas, std::span<const LabelledPoint> points, MarkStyle style) {
    (style.isBug() ? drawBugs : drawEach)(canvas, points, style);
}

void drawPoints(Canvas& canvas, std::span<const LabelledPoint> points, MarkStyle style) {
    std::optional<std::vector<Stack>> stacks = stacksOf(points, canvas.view());
    if (!stacks || stacks->empty() || stacks->front().count() == 1)
        return drawMarks(canvas, points, style);
    sizeStacks(*stacks, canvas.mapping(), canvas.theme().scale, style.radius);
    drawStacks(canvas, *stacks, style);
}

void drawMark(QPainter& painter, const Theme& theme, QPointF centre, Label label, MarkStyle style) {
    drawMarkShapes(painter, theme, {centre}, label, style);
}

double ringRadius(double mark) {
    // Larger marks are bugs and stacks, which are nearly round.
    return mark <= 6 ? mark + std::clamp(0.58 * mark, 1.5, 3.2) : std::max(9.2, 1.26 * mark);
}

void drawRings(Canvas& canvas, std::span<const Ring> rings, MarkStyle style) {
    std::vector<std::pair<QPointF, QRgb>> drawn;
    for (const Ring& ring : rings) {
        // Rings are as fine as the marks, and a point that is inside one already gets no other.
        const double radius = ringRadius(canvas.markRadius(ring.around, style.radius));
        const std::pair place(canvas.mapping().toPixel(ring.around), ring.stroke.colour.rgb());
        const double reach = 0.7 * radius * canvas.theme().scale;
        const auto encloses = [&](const std::pair<QPointF, QRgb>& other) {
            const QPointF gap = other.first - place.first;
            return other.second == place.second && QPointF::dotProduct(gap, gap) < reach * reach;
        };
        if (std::ranges::any_of(drawn, encloses))
            continue;
        drawn.push_back(place);
        const double width = std::max(0.6, ring.stroke.width * std::min(1.0, (style.radius + 1.5) / 12));
        canvas.circle(ring.around, radius, {ring.stroke.colour, width, ring.stroke.dash});
    }
}

void drawMarkerPin(QPainter& painter, const Theme& theme, QPointF centre, std::optional<Verdict> verdict) {
    const double radius = pinRadius * theme.scale;
    painter.setPen(QPen(verdict ? theme.colourOf(*verdict) : theme.ink, 2.2 * theme.scale));
    painter.setBrush(theme.paper);
    painter.drawEllipse(centre, radius, radius);
    if (verdict && verdict != Verdict::Tie)
        return drawMark(painter, theme, centre, static_cast<Label>(*verdict), {MarkStyle::Kind::Solid, 5.5});
    painter.setFont(theme.font(15, true));
    painter.drawText(QRectF(centre, QSizeF()), Qt::AlignCenter | Qt::TextDontClip, verdict ? "=" : "?");
}

} // namespace separatrix::app
