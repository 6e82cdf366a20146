#include "plot/marks.h"

#include "plot/art.h"
#include "plot/crowd.h"

#include <QSvgRenderer>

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

bool haveRoom(std::span<const LabelledPoint> points, const Mapping& mapping, double distance) {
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
    return crowded <= std::max<qsizetype>(2, spots.size() / 4);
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
        thread_local std::map<std::tuple<Look, double, double, MarkStyle::Kind, double>, Sprites> made;
        if (made.size() > 100)
            made.clear();
        return made
            .try_emplace({theme.look, theme.scale, ratio, style.kind, style.radius}, theme, style, ratio)
            .first->second;
    }

    const QImage& centred(Label label) { return at(label, 1, 1); }

    void stamp(QPainter& painter, Label label, QPointF centre) {
        const QPoint pixel(qFloor(centre.x()), qFloor(centre.y()));
        const QPointF third = (centre - pixel) * (phases - 0.001);
        const bool large = style_.kind == MarkStyle::Kind::Bug;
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

} // namespace

MarkStyle markStyleFor(std::span<const LabelledPoint> points, const Mapping& mapping, double scale,
                       bool bugs) {
    const std::size_t visible = estimateVisible(points, mapping.view());
    if (bugs && visible <= mostBugs)
        for (const double radius : {16.0, 12.0})
            if (haveRoom(points, mapping, 1.4 * radius * scale))
                return {MarkStyle::Kind::Bug, radius};
    constexpr std::array<std::pair<std::size_t, double>, 4> radii{
        {{150, 6}, {600, 4.5}, {3000, 3.2}, {mostStamps, 2.2}}};
    for (const auto& [count, radius] : radii)
        if (visible <= count)
            return {MarkStyle::Kind::Solid, radius};
    return {MarkStyle::Kind::Solid, 1.3};
}

void drawMarks(Canvas& canvas, std::span<const LabelledPoint> points, MarkStyle style) {
    const bool crowd = points.size() > mostStamps && estimateVisible(points, canvas.view()) > mostStamps;
    if (canvas.surface().kind != Surface::Kind::Vector)
        return stampMarks(canvas, points, style, crowd);
    // One mark for each pixel looks the same, and keeps the file small enough to open.
    std::vector<LabelledPoint> thinned;
    if (crowd)
        points = thinned = Crowd(points, canvas.view(), canvas.mapping().area().size().toSize()).points();
    for (const LabelledPoint& point : interleaved(points, canvas.view()))
        drawMark(canvas.painter(), canvas.theme(), canvas.mapping().toPixel(point.at), point.label, style);
}

void drawMark(QPainter& painter, const Theme& theme, QPointF centre, Label label, MarkStyle style) {
    const double radius = style.radius * theme.scale;
    const QColor colour = theme.colourOf(label);
    switch (style.kind) {
    case MarkStyle::Kind::Bug:
        QSvgRenderer(themedArt(label == Label::Positive ? "beetle" : "caterpillar", theme))
            .render(&painter, QRectF(centre - QPointF(radius, radius), QSizeF(radius, radius) * 2));
        return;
    case MarkStyle::Kind::Solid:
        painter.setPen(style.radius < 2 ? QPen(Qt::NoPen) : QPen(theme.paper, radius / 5));
        painter.setBrush(colour);
        break;
    case MarkStyle::Kind::Pale:
        painter.setPen(Qt::NoPen);
        painter.setBrush(withAlpha(colour, 0.42));
        break;
    case MarkStyle::Kind::Hollow:
        painter.setPen(QPen(colour, radius / 3));
        painter.setBrush(theme.paper);
        break;
    case MarkStyle::Kind::Halo:
        painter.setPen(QPen(theme.ink, std::min(1.5 * theme.scale, radius / 3)));
        painter.setBrush(mixed(theme.paper, theme.ink, 0.12));
        painter.drawRect(QRectF(centre - QPointF(radius, radius), QSizeF(radius, radius) * 2));
        return;
    }
    if (label == Label::Positive) {
        painter.drawEllipse(centre, radius, radius);
    } else {
        const std::array corners{centre + QPointF(0, -1.3) * radius, centre + QPointF(1.2, 0.8) * radius,
                                 centre + QPointF(-1.2, 0.8) * radius};
        painter.drawConvexPolygon(corners.data(), static_cast<int>(corners.size()));
    }
}

void drawRings(Canvas& canvas, std::span<const Ring> rings, MarkStyle style) {
    for (const Ring& ring : rings)
        canvas.circle(ring.around, style.radius + 4, ring.stroke);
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
