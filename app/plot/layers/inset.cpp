#include "plot/layers/areas.h"
#include "plot/layers/layers.h"
#include "plot/placing.h"

#include <QtMath>

namespace separatrix::app {
namespace {

/// The largest box that hides nothing, down to one that just holds the words. Else the one that hides least.
QRect insetBox(const Canvas& canvas) {
    const double scale = canvas.theme().scale;
    Place place;
    for (const QSizeF size : {QSizeF(230, 170), {185, 140}, {145, 110}, {110, 85}, {85, 70}, {68, 60}}) {
        place =
            emptiestPlace((size * scale).boundedTo(canvas.mapping().area().size() * 0.45).expandedTo({1, 1}),
                          canvas, 5 * scale);
        if (place.covered == 0)
            break;
    }
    return place.box.toRect();
}

/// On stretched axes it differs from the normal in the data's units.
QPointF pixelNormalOf(const Line& line, const Mapping& mapping) {
    const QPointF normal(line.w0 * mapping.pixel().x, -line.w1 * mapping.pixel().y);
    return normal / std::hypot(normal.x(), normal.y());
}

/// In pixels, across the line.
double widthOf(const Segment& sliver, const Line& line, const Mapping& mapping) {
    return std::abs(QPointF::dotProduct(mapping.toPixel(sliver.to) - mapping.toPixel(sliver.from),
                                        pixelNormalOf(line, mapping)));
}

/// Magnifies the widest sliver, where the two stages part ways.
class InsetLayer : public Layer {
    Q_DECLARE_TR_FUNCTIONS(InsetLayer)

public:
    Needs needs(const Scene&) const override {
        return {Product::Sliver, Product::RefinedArea, MethodNeed{Method::Approximation, Aspect::Line}};
    }

    void paintOver(const Painting& painting) const override {
        const Analysis& analysis = painting.analysis;
        if (!analysis.sliver || !analysis.refinedArea || !analysis.lines[Method::Approximation])
            return;
        Canvas& canvas = painting.canvas;
        const Theme& theme = painting.theme;
        const Segment& sliver = *analysis.sliver;
        const Point middle = (sliver.from + sliver.to) * 0.5;
        constexpr double spotRadius = 9;
        canvas.keepClear(middle, 2 * spotRadius);
        const QRect box = insetBox(canvas);
        // The sliver takes a third of the box, unless it is too thin for the curve to be known that well.
        const Line& line = analysis.lines[Method::Approximation]->line;
        const double across = widthOf(sliver, line, canvas.mapping());
        const double zoom = std::clamp(box.height() / 3.0 / across, 2.0, 100.0);
        const Point half{canvas.mapping().pixel().x * box.width() / 2 / zoom,
                         canvas.mapping().pixel().y * box.height() / 2 / zoom};
        // Outside the frame there are no stages to show.
        const Rect& frame = analysis.frameBoundary->rect;
        const Point centre{std::max(frame.x0 + half.x, std::min(middle.x, frame.x1 - half.x)),
                           std::max(frame.y0 + half.y, std::min(middle.y, frame.y1 - half.y))};
        const Rect view{centre.x - half.x, centre.x + half.x, centre.y - half.y, centre.y + half.y};
        if (!isValidFrame(view))
            return;

        const Stroke edge{theme.muted, 1.3};
        const QPointF spot = canvas.mapping().toPixel(middle);
        const QPointF nearest(std::clamp<double>(spot.x(), box.left(), box.right()),
                              std::clamp<double>(spot.y(), box.top(), box.bottom()));
        canvas.draw(Segment{middle, canvas.mapping().toData(nearest)}, {theme.muted, 1.3, Dash::Dots});
        canvas.circle(middle, spotRadius, edge);
        canvas.keepClear(box);
        Canvas inner(canvas.painter(), Mapping(view, box), theme, canvas.surface());
        paintStages(inner, analysis);
        nameStages(inner, sliver, line);
        inner.outline(cornersOf(view), edge);
    }

    void describe(const Describing& describing) const override {
        describing.has(describing.analysis.sliver, describing.title());
    }

    QString caption(const Scene& scene) const override {
        return textOrReason(scene.analysis->sliver,
                            tr("Stage 1 answers at once wherever the line and the curve agree. In the sliver "
                               "between them, magnified in the inset, stage 2 does the full sum."));
    }

private:
    static void paintStages(Canvas& canvas, const Analysis& analysis) {
        const Theme& theme = canvas.theme();
        const Boundary& boundary = *analysis.frameBoundary;
        const Line& line = analysis.lines[Method::Approximation]->line;
        canvas.fill({cornersOf(canvas.view())}, {theme.paper});
        for (const Label label : {Label::Positive, Label::Negative})
            canvas.fill(areaOf(boundary, label), theme.areaOf(label));
        canvas.fillPieces(analysis.refinedArea->polygons, theme.refinedFill().colour);
        for (const Polyline& curve : boundary.curves)
            canvas.draw(curve, theme.strokeOf(Method::MeanDistance));
        canvas.draw(line, theme.strokeOf(Method::Approximation));
    }

    static void nameStages(Canvas& canvas, const Segment& sliver, const Line& line) {
        const QRectF box = canvas.mapping().area();
        const QPointF middle = canvas.mapping().toPixel((sliver.from + sliver.to) * 0.5);
        const QPointF outward = pixelNormalOf(line, canvas.mapping());
        // In the sliver, level with the middle of the box.
        const QPointF centre = box.center() + outward * QPointF::dotProduct(middle - box.center(), outward);
        QPainter& painter = canvas.painter();
        painter.setFont(canvas.theme().font(box.height() > 100 * canvas.theme().scale ? 13 : 10.5, true));
        painter.setPen(canvas.theme().ink);
        const QFontMetricsF metrics(painter.font());
        const double across = widthOf(sliver, line, canvas.mapping());
        const bool hasRoom = across >= metrics.height();
        // Words that would cross the lines if level run along them.
        const bool level = std::abs(outward.x()) * metrics.horizontalAdvance(tr("stage 2")) +
                               std::abs(outward.y()) * metrics.height() <
                           across;
        const double turn = level ? 0 : qRadiansToDegrees(std::atan(-outward.x() / outward.y()));
        const auto write = [&](QPointF at, const QString& text) {
            painter.save();
            painter.translate(at);
            painter.rotate(turn);
            painter.drawText(QRectF(), Qt::AlignCenter | Qt::TextDontClip, text);
            painter.restore();
        };
        for (const double side : {-1, 1})
            write(centre + outward * side * box.height() * (hasRoom ? 0.34 : 0.2), tr("stage 1"));
        if (hasRoom)
            return write(centre, tr("stage 2"));
        painter.setFont(canvas.theme().font(12));
        painter.drawText(box.adjusted(4, 4, -4, -4), Qt::AlignBottom | Qt::AlignHCenter | Qt::TextWordWrap,
                         tr("Stage 2 is too thin to see."));
    }
};

} // namespace

LayerPointer insetLayer() {
    return std::make_shared<InsetLayer>();
}

} // namespace separatrix::app
