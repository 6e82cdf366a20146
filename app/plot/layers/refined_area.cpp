#include "plot/layers/refined_area.h"

namespace separatrix::app {

void RefinedAreaLayer::paint(const Painting& painting) const {
    const QString name = infoOf(LayerId::RefinedArea).title();
    if (!painting.has(painting.analysis.refinedArea, name))
        return;
    const Fill fill = painting.theme.refinedFill();
    painting.canvas.fillPieces(*painting.analysis.refinedArea, fill.colour);
    const QString share = Wording::number(100 * *painting.analysis.refinedShare, 2);
    painting.canvas.describe(
        {fill, name, Wording::listed({tr("%1% of the frame").arg(share), tr("all outside it")})});
}

} // namespace separatrix::app
