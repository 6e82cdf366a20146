#include "plot/layers/areas.h"
#include "plot/layers/layers.h"

namespace separatrix::app {
namespace {

/// The corner of the plot that hides the least, and not `spot`.
QRect emptiestCorner(const Painting& painting, QPointF spot) {
    const Mapping& mapping = painting.canvas.mapping();
    const int edge = qRound(10 * painting.theme.scale);
    const QRect room = mapping.area().toRect().adjusted(edge, edge, -edge, -edge);
    const QSize size =
        (QSizeF(230, 170) * painting.theme.scale).toSize().boundedTo(room.size() * 0.45).expandedTo({1, 1});
    std::array<QRect, 4> corners;
    corners.fill(QRect(room.topLeft(), size));
    corners[0].moveBottomRight(room.bottomRight());
    corners[2].moveTopRight(room.topRight());
    corners[3].moveBottomLeft(room.bottomLeft());
    return std::ranges::min(corners, {}, [&](const QRect& corner) {
        const QRectF around = QRectF(corner).adjusted(-edge, -edge, edge, edge);
        double hidden = around.contains(spot) ? around.width() * around.height() : 0;
        for (const QRectF& clear : painting.canvas.clearSpots())
            hidden += (around & clear).width() * (around & clear).height();
        return hidden;
    });
}

/// Magnifies the widest sliver, where the two stages part ways.
class InsetLayer : public Layer {
    Q_DECLARE_TR_FUNCTIONS(InsetLayer)

public:
    Needs needs(const Scene&) const override {
        return {Product::Sliver, Product::RefinedArea, MethodNeed{Method::Approximation, Aspect::Line}};
    }

    void paint(const Painting& painting) const override {
        const Analysis& analysis = painting.analysis;
        if (!analysis.sliver || !analysis.refinedArea || !analysis.lines[Method::Approximation])
            return;
        Canvas& canvas = painting.canvas;
        const Theme& theme = painting.theme;
        const Segment& sliver = *analysis.sliver;
        const Point middle = (sliver.from + sliver.to) * 0.5;
        const QRect box = emptiestCorner(painting, canvas.mapping().toPixel(middle));
        // The sliver takes a third of the box, unless it is too thin for the curve to be known that well.
        const double across =
            QLineF(canvas.mapping().toPixel(sliver.from), canvas.mapping().toPixel(sliver.to)).length();
        const double zoom = std::clamp(box.height() / 3.0 / across, 2.0, 100.0);
        const Point half{canvas.mapping().pixel().x * box.width() / 2 / zoom,
                         canvas.mapping().pixel().y * box.height() / 2 / zoom};
        const Rect view{middle.x - half.x, middle.x + half.x, middle.y - half.y, middle.y + half.y};
        if (!isValidFrame(view))
            return;

        const Stroke edge{theme.muted, 1.3};
        const QPointF spot = canvas.mapping().toPixel(middle);
        const QPointF nearest(std::clamp<double>(spot.x(), box.left(), box.right()),
                              std::clamp<double>(spot.y(), box.top(), box.bottom()));
        canvas.draw(Segment{middle, canvas.mapping().toData(nearest)}, {theme.muted, 1.3, Dash::Dots});
        canvas.circle(middle, 9, edge);
        canvas.keepClear(box);
        Canvas inner(canvas.painter(), Mapping(view, box), theme, canvas.surface());
        paintStages(inner, analysis);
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

        const QPointF centre = canvas.mapping().area().center();
        QLineF outward(canvas.mapping().toPixel(analysis.sliver->from),
                       canvas.mapping().toPixel(analysis.sliver->to));
        outward.setLength(canvas.mapping().area().height() * 0.36);
        const QPointF step = outward.p2() - outward.p1();
        QPainter& painter = canvas.painter();
        painter.setFont(theme.font(13, true));
        painter.setPen(theme.ink);
        for (const auto& [at, text] : {std::pair(centre, tr("stage 2")),
                                       {centre + step, tr("stage 1")},
                                       {centre - step, tr("stage 1")}})
            painter.drawText(QRectF(at, QSizeF()), Qt::AlignCenter | Qt::TextDontClip, text);
    }
};

} // namespace

LayerPointer insetLayer() {
    return std::make_shared<InsetLayer>();
}

} // namespace separatrix::app
