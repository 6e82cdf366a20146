#include "plot/layers/layers.h"
#include "plot/placing.h"
#include "tools/drag.h"

namespace separatrix::app {
namespace {

/// The user's text labels and arrows.
class NotesLayer : public Layer {
public:
    /// Takes their room before the inset and the tags choose theirs.
    void paint(const Painting& painting) const override {
        for (const Note& note : painting.scene.setup().notes) {
            if (note.tip)
                keepArrowClear(painting.canvas, note);
            if (hasLabel(painting.canvas, note))
                painting.canvas.keepClear(labelBox(painting.canvas, note));
        }
    }

    void paintOver(const Painting& painting) const override {
        for (const Note& note : painting.scene.setup().notes) {
            if (note.tip)
                paintArrow(painting.canvas, note);
            if (hasLabel(painting.canvas, note))
                paintLabel(painting.canvas, note.text, labelBox(painting.canvas, note));
        }
    }

private:
    static bool hasLabel(const Canvas& canvas, const Note& note) {
        return !note.text.isEmpty() && canvas.view().contains(note.at);
    }

    static void keepArrowClear(Canvas& canvas, const Note& note) {
        const std::optional<Segment> shaft = clip(Segment{*note.tip, note.at}, canvas.view());
        if (!shaft)
            return;
        const QLineF pixels(canvas.mapping().toPixel(shaft->from), canvas.mapping().toPixel(shaft->to));
        constexpr double spacing = 8;
        const int steps = qCeil(pixels.length() / (spacing * canvas.theme().scale));
        // The boxes at the head overlap, so that hiding it costs a tag more than hiding a point does.
        for (int i = 0; i < steps; ++i)
            canvas.keepClear(shaft->from + (shaft->to - shaft->from) * (static_cast<double>(i) / steps),
                             i < 3 ? 1.5 * spacing : spacing / 2);
    }

    static QRectF labelBox(const Canvas& canvas, const Note& note) {
        const Theme& theme = canvas.theme();
        QRectF box({},
                   QFontMetricsF(theme.font(noteTypeSize)).size(0, note.text) + QSizeF(14, 6) * theme.scale);
        box.moveCenter(canvas.mapping().toPixel(note.at));
        // A label at the edge moves in, rather than lose its end.
        return movedInside(box, canvas.mapping().area());
    }

    static void paintLabel(Canvas& canvas, const QString& text, const QRectF& box) {
        const Theme& theme = canvas.theme();
        QPainter& painter = canvas.painter();
        painter.setPen(penOf({theme.ink, 1}, theme.scale));
        painter.setBrush(theme.paper);
        painter.drawRoundedRect(box, 5 * theme.scale, 5 * theme.scale);
        painter.setFont(theme.font(noteTypeSize));
        painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, text);
    }

    static void paintArrow(Canvas& canvas, const Note& note) {
        const Theme& theme = canvas.theme();
        const Point tip = *note.tip;
        const Point pixel = canvas.mapping().pixel();
        // The head is shaped in pixels, so that stretched axes do not skew it.
        const Point shaft{(note.at.x - tip.x) / pixel.x, (note.at.y - tip.y) / pixel.y};
        const double length = std::hypot(shaft.x, shaft.y);
        if (length == 0)
            return;
        const Point unit = shaft * (theme.scale / length);
        const auto headPoint = [&](double back, double aside) {
            return tip + Point{(unit.x * back - unit.y * aside) * pixel.x,
                               (unit.y * back + unit.x * aside) * pixel.y};
        };
        canvas.draw(Segment{note.at, headPoint(10, 0)}, {theme.ink, 2.5});
        canvas.fill({Polygon{tip, headPoint(16, 6.5), headPoint(16, -6.5)}}, Fill{theme.ink});
    }
};

} // namespace

LayerPointer notesLayer() {
    return std::make_shared<NotesLayer>();
}

} // namespace separatrix::app
