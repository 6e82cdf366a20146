#include "plot/layers/class_colours.h"

namespace separatrix::app {
namespace {

/// A spot of the class's area near the edge of the plot, if there is one.
std::optional<Point> spotIn(const Boundary& boundary, Label label) {
    const Rect& rect = boundary.rect;
    for (const Point share :
         {Point{0.04, 0.72}, {0.96, 0.4}, {0.04, 0.08}, {0.96, 0.8}, {0.5, 0.96}, {0.5, 0.05}}) {
        const Point at{rect.x0 + share.x * rect.width(), rect.y0 + share.y * rect.height()};
        const auto rings = std::ranges::count_if(boundary.positiveArea,
                                                 [&](const Polygon& ring) { return encloses(ring, at); });
        if ((rings % 2 == 1) == (label == Label::Positive))
            return at;
    }
    return std::nullopt;
}

} // namespace

void ClassColoursLayer::paint(const Painting& painting) const {
    const Outcome<Boundary>& boundary = painting.analysis.viewBoundary;
    if (!painting.has(boundary, infoOf(LayerId::ClassColours).title()))
        return;
    const Theme& theme = painting.theme;
    painting.canvas.fill(boundary->positiveArea, theme.areaOf(Label::Positive));
    painting.canvas.fillDifference(boundary->positiveArea, {cornersOf(boundary->rect)},
                                   theme.areaOf(Label::Negative));
    const Names names = Wording::shown(painting.setup().names);
    for (const Label label : {Label::Positive, Label::Negative}) {
        painting.canvas.describe({theme.areaOf(label), tr("Nearer on average: %1").arg(names.of(label))});
        // So that the areas are not told by colour alone.
        if (const std::optional<Point> spot = spotIn(*boundary, label))
            painting.canvas.watermark(*spot, names.of(label), theme.colourOf(label));
    }
}

} // namespace separatrix::app
