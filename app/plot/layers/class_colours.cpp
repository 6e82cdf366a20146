#include "plot/layers/class_colours.h"

namespace separatrix::app {

void ClassColoursLayer::paint(const Painting& painting) const {
    const Outcome<Boundary>& boundary = painting.analysis.viewBoundary;
    if (!painting.has(boundary, infoOf(LayerId::ClassColours).title()))
        return;
    std::vector<Polygon> rings = boundary->positiveArea;
    const Names names = Wording::shown(painting.setup().names);
    for (const Label label : {Label::Positive, Label::Negative}) {
        const Fill fill = painting.theme.areaOf(label);
        painting.canvas.fill(rings, fill);
        painting.canvas.describe({fill, tr("Nearer on average: %1").arg(names.of(label))});
        // With the whole rectangle added, the odd-even rule fills the rest.
        rings.push_back(cornersOf(boundary->rect));
    }
}

} // namespace separatrix::app
