#include "plot/layers/points.h"

namespace separatrix::app {

void PointsLayer::paint(const Painting& painting) const {
    const PointList& points = painting.scene.contents.points;
    std::vector<LabelledPoint> selected;
    selected.reserve(painting.scene.selection.size());
    for (const qsizetype index : painting.scene.selection)
        selected.push_back(points[index]);
    const double border = std::clamp(painting.marks.radius / 2, 1.5, 3.0);
    drawMarks(painting.canvas, selected, {MarkStyle::Kind::Halo, painting.marks.radius + border});
    drawMarks(painting.canvas, spanOf(points), painting.marks);
    if (const std::optional<qsizetype> hovered = painting.scene.hoveredPoint)
        painting.canvas.circle(points[*hovered].at, painting.marks.radius + 3,
                               {painting.theme.colourOf(points[*hovered].label), 1.5});

    // Labels can find their way around a few points, and need only keep off the thick of many.
    const qsizetype stride = points.size() / 150 + 1;
    for (qsizetype i = 0; i < points.size(); i += stride)
        painting.canvas.keepClear(points[i].at, std::max(painting.marks.radius, 6.0));
    const Names names = Wording::shown(painting.setup().names);
    for (const Label label : {Label::Positive, Label::Negative})
        painting.canvas.describe({label, names.of(label)});
}

} // namespace separatrix::app
