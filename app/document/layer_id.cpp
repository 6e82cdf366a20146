#include "document/layer_id.h"

#include <QCoreApplication>

#include <algorithm>
#include <array>

namespace separatrix::app {

QString LayerInfo::title() const {
    return QCoreApplication::translate("Layers", sourceTitle);
}

std::span<const LayerInfo> layerInfos() {
    using enum LayerId;
    static constexpr auto infos = std::to_array<LayerInfo>({
        {Search, "search", QT_TRANSLATE_NOOP("Layers", "Line search")},
        {Region, "zero-error-region", QT_TRANSLATE_NOOP("Layers", "Zero-error region")},
        {EqualMargins, "equal-margins", QT_TRANSLATE_NOOP("Layers", "Equal-margin line")},
        {Fan, "equal-margin-fan", QT_TRANSLATE_NOOP("Layers", "Equal-margin fan")},
        {LeastSquares, "least-squares", QT_TRANSLATE_NOOP("Layers", "Least squares")},
        {Grid, "separating-points", QT_TRANSLATE_NOOP("Layers", "Grid and separating points")},
        {ClassColours, "class-colours", QT_TRANSLATE_NOOP("Layers", "Class colours")},
        {Boundary, "boundary", QT_TRANSLATE_NOOP("Layers", "Mean-distance boundary")},
        {Approximation, "approximation", QT_TRANSLATE_NOOP("Layers", "Approximated line")},
        {RefinedArea, "refined-area", QT_TRANSLATE_NOOP("Layers", "Where stage 2 decides")},
        {MarkerClasses, "marker-classes", QT_TRANSLATE_NOOP("Layers", "Classes of markers")},
        {MaxMargin, "max-margin", QT_TRANSLATE_NOOP("Layers", "Maximum margin")},
        {NearestCentroid, "nearest-centroid", QT_TRANSLATE_NOOP("Layers", "Nearest centroid")},
        {OwnLine, "own-line", QT_TRANSLATE_NOOP("Layers", "Your own line")},
        {Disagreement, "disagreement", QT_TRANSLATE_NOOP("Layers", "Where two methods disagree")},
    });
    return infos;
}

const LayerInfo& infoOf(LayerId id) {
    return *std::ranges::find(layerInfos(), id, &LayerInfo::id);
}

std::optional<LayerId> layerNamed(const QString& name) {
    for (const LayerInfo& info : layerInfos())
        if (name == QLatin1String(info.name))
            return info.id;
    return std::nullopt;
}

} // namespace separatrix::app
