#include "document/layer_id.h"

#include "document/method_styles.h"

#include <QCoreApplication>

#include <algorithm>

namespace separatrix::app {
namespace {

struct OverlayInfo {
    Overlay id;
    const char* name;
    const char* sourceTitle;
};

constexpr auto overlayInfos = std::to_array<OverlayInfo>({
    {Overlay::Search, "search", QT_TRANSLATE_NOOP("Layers", "Line search")},
    {Overlay::Region, "zero-error-region", QT_TRANSLATE_NOOP("Layers", "Zero-error region")},
    {Overlay::ErrorBands, "error-bands", QT_TRANSLATE_NOOP("Layers", "Error bands")},
    {Overlay::Margins, "margins", QT_TRANSLATE_NOOP("Layers", "Margins of the points")},
    {Overlay::Fan, "equal-margin-fan", QT_TRANSLATE_NOOP("Layers", "Equal-margin fan")},
    {Overlay::Grid, "separating-points", QT_TRANSLATE_NOOP("Layers", "Grid and separating points")},
    {Overlay::ClassColours, "class-colours", QT_TRANSLATE_NOOP("Layers", "Class colours")},
    {Overlay::RefinedArea, "refined-area", QT_TRANSLATE_NOOP("Layers", "Where stage 2 decides")},
    {Overlay::Inset, "inset", QT_TRANSLATE_NOOP("Layers", "Magnified inset")},
    {Overlay::MarkerClasses, "marker-classes", QT_TRANSLATE_NOOP("Layers", "Classes of markers")},
    {Overlay::OwnLine, "own-line", QT_TRANSLATE_NOOP("Layers", "Your own line")},
    {Overlay::Disagreement, "disagreement", QT_TRANSLATE_NOOP("Layers", "Where two methods disagree")},
    {Overlay::TestPoints, "test-points", QT_TRANSLATE_NOOP("Layers", "Test points")},
    {Overlay::Wobble, "wobble", QT_TRANSLATE_NOOP("Layers", "Wobble")},
    {Overlay::ErrorCurve, "error-curve", QT_TRANSLATE_NOOP("Layers", "Overfitting curve")},
    {Overlay::SideBySide, "side-by-side", QT_TRANSLATE_NOOP("Layers", "Side by side")},
});

const OverlayInfo& overlayInfoOf(LayerId layer) {
    return *std::ranges::find(overlayInfos, std::get<Overlay>(layer), &OverlayInfo::id);
}

} // namespace

std::span<const LayerId> allLayers() {
    static const std::vector<LayerId> layers = [] {
        std::vector<LayerId> all;
        std::ranges::transform(overlayInfos, std::back_inserter(all), &OverlayInfo::id);
        std::ranges::transform(methodStyles(), std::back_inserter(all), &MethodStyle::method);
        return all;
    }();
    return layers;
}

QString layerName(LayerId layer) {
    // The boundary that the story is about goes by that word alone.
    if (layer == LayerId(Method::MeanDistance))
        return QStringLiteral("boundary");
    const Method* method = std::get_if<Method>(&layer);
    return method ? QString::fromUtf8(nameOf(*method)) : QString(overlayInfoOf(layer).name);
}

std::optional<LayerId> layerNamed(const QString& name) {
    if (const auto found = std::ranges::find(allLayers(), name, layerName); found != allLayers().end())
        return *found;
    return methodNamed(name.toStdString());
}

QString layerTitle(LayerId layer) {
    const Method* method = std::get_if<Method>(&layer);
    return method ? styleOf(*method).title()
                  : QCoreApplication::translate("Layers", overlayInfoOf(layer).sourceTitle);
}

std::vector<Method> methodsIn(const LayerSet& layers) {
    std::vector<Method> methods;
    for (const MethodStyle& style : methodStyles())
        if (layers.contains(style.method))
            methods.push_back(style.method);
    return methods;
}

} // namespace separatrix::app
