#include "plot/layers/class_colours.h"

namespace separatrix::app {

void ClassColoursLayer::paint(const Painting& painting) const {
    const Outcome<Boundary>& boundary = painting.analysis.viewBoundary;
    if (!painting.has(boundary, infoOf(LayerId::ClassColours).title()))
        return;
    const Theme& theme = painting.theme;
    painting.canvas.fill(boundary->positiveArea, theme.areaOf(Label::Positive));
    painting.canvas.fillDifference(boundary->positiveArea, {cornersOf(boundary->rect)},
                                   theme.areaOf(Label::Negative));
    const Names names = Wording::shown(painting.setup().names);
    for (const Label label : {Label::Positive, Label::Negative})
        painting.canvas.describe({theme.areaOf(label), tr("Nearer on average: %1").arg(names.of(label))});
}

} // namespace separatrix::app
