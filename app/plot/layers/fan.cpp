#include "plot/layers/fan.h"

namespace separatrix::app {

void FanLayer::paint(const Painting& painting) const {
    const Analysis& analysis = painting.analysis;
    const QColor colour = painting.theme.teal;
    const QString name = infoOf(LayerId::Fan).title();
    if (painting.has(analysis.fan, name)) {
        const Fill fill{withAlpha(colour, 0.2)};
        painting.canvas.fill(wedgesOf(*analysis.fan, painting.canvas.view()), fill);
        painting.canvas.describe({fill, name,
                                  tr("gap 0 from %1° to %2°")
                                      .arg(Wording::number(analysis.fan->fromDegrees, 3),
                                           Wording::number(analysis.fan->toDegrees, 3))});
    }
    if (!analysis.equalMarginPivot)
        return;
    painting.drawCentroids(colour);
    painting.canvas.circle(*analysis.equalMarginPivot, 4.5, {painting.theme.paper, 1.5}, colour);
    painting.canvas.keepClear(*analysis.equalMarginPivot, 12);
}

} // namespace separatrix::app
