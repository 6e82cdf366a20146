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
    const char* sourceMeaning;
};

constexpr auto overlayInfos = std::to_array<OverlayInfo>({
    {Overlay::Search, "search", QT_TRANSLATE_NOOP("Layers", "Line search"),
     QT_TRANSLATE_NOOP("Layers", "Tries lines one after another. They are yellow until one is good enough, "
                                 "then green, and shade to brown at the last.")},
    {Overlay::Region, "zero-error-region", QT_TRANSLATE_NOOP("Layers", "Zero-error region"),
     QT_TRANSLATE_NOOP("Layers", "Every place that a line with no errors passes through.")},
    {Overlay::ErrorBands, "error-bands", QT_TRANSLATE_NOOP("Layers", "Error bands"),
     QT_TRANSLATE_NOOP("Layers", "The places about which good lines disagree. The stronger the shade, the "
                                 "fewer errors those lines make.")},
    {Overlay::Margins, "margins", QT_TRANSLATE_NOOP("Layers", "Margins of the points"),
     QT_TRANSLATE_NOOP(
         "Layers",
         "How far each point lies on its own side of the line, and the mean of that for each class.")},
    {Overlay::Fan, "equal-margin-fan", QT_TRANSLATE_NOOP("Layers", "Equal-margin fan"),
     QT_TRANSLATE_NOOP("Layers",
                       "The good lines that are as far from one class as from the other, on average.")},
    {Overlay::Grid, "separating-points", QT_TRANSLATE_NOOP("Layers", "Grid and separating points"),
     QT_TRANSLATE_NOOP("Layers", "The class that mean distance gives each node of a grid. Where neighbours "
                                 "differ, the boundary passes between them.")},
    {Overlay::ClassColours, "class-colours", QT_TRANSLATE_NOOP("Layers", "Class colours"),
     QT_TRANSLATE_NOOP("Layers", "Tints each place with the class that the chosen method gives it.")},
    {Overlay::RefinedArea, "refined-area", QT_TRANSLATE_NOOP("Layers", "Where stage 2 decides"),
     QT_TRANSLATE_NOOP("Layers",
                       "Where the quick answer of stage 1 is not sure, so that every distance is summed.")},
    {Overlay::Inset, "inset", QT_TRANSLATE_NOOP("Layers", "Magnified inset"),
     QT_TRANSLATE_NOOP(
         "Layers", "A close view of where the line and the curve that it stands for are farthest apart.")},
    {Overlay::MarkerClasses, "marker-classes", QT_TRANSLATE_NOOP("Layers", "Classes of markers"),
     QT_TRANSLATE_NOOP("Layers", "Gives each “?” the class that the chosen method picks.")},
    {Overlay::OwnLine, "own-line", QT_TRANSLATE_NOOP("Layers", "Your own line"),
     QT_TRANSLATE_NOOP("Layers", "A line that you drag by two handles.")},
    {Overlay::Disagreement, "disagreement", QT_TRANSLATE_NOOP("Layers", "Where two methods disagree"),
     QT_TRANSLATE_NOOP("Layers", "Hatches the places to which two methods give different classes.")},
    {Overlay::TestPoints, "test-points", QT_TRANSLATE_NOOP("Layers", "Test points"),
     QT_TRANSLATE_NOOP("Layers",
                       "Reveals the points that were kept from every fit, and the errors on them.")},
    {Overlay::Wobble, "wobble", QT_TRANSLATE_NOOP("Layers", "Wobble"),
     QT_TRANSLATE_NOOP(
         "Layers",
         "Fits the method again to random redraws of the points, to show how much it owes to luck.")},
    {Overlay::ErrorCurve, "error-curve", QT_TRANSLATE_NOOP("Layers", "Overfitting curve"),
     QT_TRANSLATE_NOOP("Layers",
                       "Charts the errors on known and on new points against the chosen method’s slider.")},
    {Overlay::SideBySide, "side-by-side", QT_TRANSLATE_NOOP("Layers", "Side by side"),
     QT_TRANSLATE_NOOP("Layers", "Gives each method that is on a small plot of its own.")},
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

QString layerMeaning(LayerId layer) {
    const Method* method = std::get_if<Method>(&layer);
    return method ? styleOf(*method).sentence()
                  : QCoreApplication::translate("Layers", overlayInfoOf(layer).sourceMeaning);
}

std::vector<Method> methodsIn(const LayerSet& layers) {
    std::vector<Method> methods;
    for (const MethodStyle& style : methodStyles())
        if (layers.contains(style.method))
            methods.push_back(style.method);
    return methods;
}

} // namespace separatrix::app
