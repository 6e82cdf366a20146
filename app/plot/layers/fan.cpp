#include "plot/layers/fan.h"

namespace separatrix::app {

void FanLayer::paint(const Painting& painting) const {
    const Analysis& analysis = painting.analysis;
    const QColor colour = painting.theme.teal;
    const QString name = infoOf(LayerId::Fan).title();
    if (painting.has(analysis.fan, name)) {
        const Fill fill{withAlpha(colour, 0.2)};
        painting.canvas.fill(wedgesOf(*analysis.fan, painting.canvas.view()), fill);
        painting.canvas.describe(
            {fill, name, Wording::listed({Wording::gap(0), Wording::slopes(*analysis.fan)})});
    }
    if (!analysis.equalMarginPivot)
        return;
    painting.drawCentroids(colour);
    painting.canvas.circle(*analysis.equalMarginPivot, 4.5, {painting.theme.paper, 1.5}, colour);
    painting.canvas.keepClear(*analysis.equalMarginPivot, 12);
}

} // namespace separatrix::app
