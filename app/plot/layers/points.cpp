#include "plot/layers/layers.h"

namespace separatrix::app {
namespace {

/// The training points, and which of them are selected.
class PointsLayer : public Layer {
public:
    void paint(const Painting& painting) const override {
        const PointList& points = painting.scene.contents.points;
        std::vector<LabelledPoint> selected;
        selected.reserve(painting.scene.selection.size());
        for (const qsizetype index : painting.scene.selection)
            selected.push_back(points[index]);
        const double border = std::clamp(painting.marks.radius / 2, 1.5, 3.0);
        drawMarks(painting.canvas, selected, {MarkStyle::Kind::Halo, painting.marks.radius + border});
        drawPoints(painting.canvas, spanOf(points), painting.marks);
        if (const std::optional<qsizetype> hovered = painting.scene.hoveredPoint)
            painting.canvas.circle(points[*hovered].at, ringRadius(painting.marks.radius),
                                   {painting.theme.colourOf(points[*hovered].label), 1.5});
        painting.keepClear(spanOf(points));
    }

    void describe(const Describing& describing) const override {
        const Names names = Wording::shown(describing.scene.setup().names);
        for (const Label label : {Label::Positive, Label::Negative})
            describing.add(label, names.of(label));
    }
};

} // namespace

LayerPointer pointsLayer() {
    return std::make_shared<PointsLayer>();
}

} // namespace separatrix::app
