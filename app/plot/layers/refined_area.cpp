#include "plot/layers/refined_area.h"

namespace separatrix::app {

void RefinedAreaLayer::paint(const Painting& painting) const {
    const QString name = infoOf(LayerId::RefinedArea).title();
    if (!painting.has(painting.analysis.refinedArea, name))
        return;
    const Fill fill{withAlpha(painting.theme.violet, painting.theme.look == Look::Greyscale ? 0.7 : 0.45)};
    painting.canvas.fillPieces(*painting.analysis.refinedArea, fill.colour);
    const QString share = Wording::number(100 * *painting.analysis.refinedShare, 2);
    painting.canvas.describe({fill, name, tr("%1% of the frame, and all outside it").arg(share)});
}

} // namespace separatrix::app
