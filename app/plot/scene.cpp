#include "plot/scene.h"

#include "plot/layers/layers.h"

namespace separatrix::app {
namespace {

struct Slot {
    std::optional<LayerId> id; ///< its switch; nothing if it is always on
    std::shared_ptr<const Layer> layer;
};

/// Every layer, bottom first. Points lie on the lines, unless they are so many that they would bury them.
std::vector<Slot> makeStack(bool crowded) {
    const Slot points{std::nullopt, pointsLayer()};
    std::vector<Slot> stack{{Overlay::ClassColours, classColoursLayer()},
                            {Overlay::ErrorBands, errorBandsLayer()},
                            {Overlay::Region, regionLayer()},
                            {std::nullopt, frameLayer()}};
    const Slot testPoints{Overlay::TestPoints, testPointsLayer()};
    if (crowded)
        stack.insert(stack.end(), {points, testPoints});
    stack.insert(stack.end(), {{Overlay::Grid, gridLayer()},
                               {Method::Approximation, sliversLayer()},
                               {Overlay::Disagreement, disagreementLayer()},
                               {Overlay::RefinedArea, refinedAreaLayer()},
                               {Overlay::Fan, fanLayer()},
                               {Overlay::Search, searchLayer()},
                               {Overlay::Wobble, wobbleLayer()},
                               {Overlay::Margins, marginsLayer()}});
    for (const MethodStyle& style : methodStyles())
        stack.push_back({style.method, methodLayer(style.method)});
    stack.push_back({Overlay::OwnLine, ownLineLayer()});
    if (!crowded)
        stack.insert(stack.end(), {points, testPoints});
    stack.insert(
        stack.end(),
        {{std::nullopt, markersLayer()}, {Overlay::Inset, insetLayer()}, {std::nullopt, notesLayer()}});
    return stack;
}

std::vector<Slot> layersOf(const Presentation& presentation, bool crowded = false) {
    static const std::array stacks{makeStack(false), makeStack(true)};
    std::vector<Slot> on = stacks[crowded ? 1 : 0];
    std::erase_if(on, [&](const Slot& slot) { return slot.id && !presentation.shows(*slot.id); });
    return on;
}

} // namespace

std::optional<std::size_t> Scene::searchStep() const {
    return shows(Overlay::Search) ? shownStep(presentation(), analysis->search) : std::nullopt;
}

std::optional<Route> Scene::currentRoute() const {
    const Outcome<std::vector<Decision>>& decisions = analysis->decisions;
    if (presentation().chosen != Method::MeanDistance || !currentMarker || !decisions ||
        *currentMarker >= std::ssize(*decisions))
        return std::nullopt;
    return (*decisions)[*currentMarker].route;
}

QStringList Scene::settingsOf(Method method) const {
    const std::vector<double> values = presentation().parameters.argumentsOf(method, analysis->data);
    QStringList settings;
    for (std::size_t i = 0; i < values.size(); ++i)
        settings << Wording::setting(infoOf(method).parameters[i], values[i]);
    return settings;
}

QString Scene::equation(const Line& line) const {
    return Wording::equation(line, setup().frame);
}

Scene sceneOf(const Document& document, std::shared_ptr<const Analysis> analysis) {
    return {document.shown(), std::move(analysis), document.selection(), document.currentMarker()};
}

std::vector<Scene> panelsOf(const Scene& scene) {
    std::vector<Scene> panels;
    if (!scene.shows(Overlay::SideBySide))
        return panels;
    for (const Method method : methodsIn(scene.presentation().layers)) {
        Presentation& shown = panels.emplace_back(scene).contents.presentation;
        shown.layers = {method, Overlay::ClassColours};
        for (const Overlay kept : {Overlay::MarkerClasses, Overlay::TestPoints, Overlay::Wobble})
            if (scene.shows(kept))
                shown.layers.insert(kept);
        shown.chosen = method;
        // A label is about one picture, and would cover a small plot.
        panels.back().contents.setup.notes.clear();
    }
    return panels;
}

Needs needsOf(const Scene& scene) {
    Needs needs;
    if (scene.shows(Overlay::ErrorCurve))
        needs.insert(MethodNeed{scene.presentation().chosen, Aspect::ErrorCurve});
    const std::vector<Scene> panels = panelsOf(scene);
    for (const Scene& panel : panels)
        needs.merge(needsOf(panel));
    if (!panels.empty())
        return needs;
    for (const Slot& slot : layersOf(scene.presentation()))
        needs.merge(slot.layer->needs(scene));
    return needs;
}

Request requestFor(const Scene& scene, const Viewport& view) {
    Request request = requestFor(scene.contents, needsOf(scene));
    request.view = view;
    if (scene.currentMarker)
        request.probe = request.setup.markers.at(*scene.currentMarker);
    return request;
}

MarkStyle paintScene(Canvas& canvas, const Scene& scene) {
    const Theme& theme = canvas.theme();
    const MarkStyle marks = markStyleFor(spanOf(scene.contents.points), canvas.mapping(), theme,
                                         beetleSideOf(scene.setup().names));
    std::vector<Ring> rings;
    const Painting painting{canvas, scene, *scene.analysis, theme, marks, rings};
    const std::vector<Slot> stack = layersOf(scene.presentation(), marks.isDense());
    for (const Slot& slot : stack)
        slot.layer->paintGround(painting);
    for (const Slot& slot : stack)
        slot.layer->paint(painting);
    drawRings(canvas, rings, marks);
    for (const Slot& slot : stack)
        slot.layer->paintOver(painting);
    return marks;
}

QList<Key> keysOf(const Scene& scene, const Theme& theme) {
    std::vector<Slot> on = layersOf(scene.presentation());
    // Reversed, so that a method comes before what is drawn under it.
    std::ranges::reverse(on);
    std::ranges::stable_sort(on, {}, [](const Slot& slot) {
        return slot.id ? std::ranges::find(allLayers(), *slot.id) - allLayers().begin() : -1;
    });
    QList<Key> keys;
    for (const Slot& slot : on) {
        Describing describing{scene, *scene.analysis, theme, slot.id, keys};
        slot.layer->describe(describing);
    }
    std::ranges::stable_partition(keys,
                                  [](const Key& key) { return std::holds_alternative<Label>(key.swatch); });
    return keys;
}

QString captionOf(LayerId layer, const Scene& scene) {
    if (layer == LayerId(Overlay::MarkerClasses))
        return markersLayer()->caption(scene);
    // These two rearrange the plot, and draw nothing on it.
    if (layer == LayerId(Overlay::SideBySide))
        return panelsOf(scene).empty()
                   ? QCoreApplication::translate("Layers", "Turn on some methods to see them side by side.")
                   : QCoreApplication::translate("Layers",
                                                 "The same points, and a different rule in each plot. They "
                                                 "differ most where there are no points.");
    if (layer == LayerId(Overlay::ErrorCurve))
        return textOrReason(
            scene.analysis->errorCurves[scene.presentation().chosen],
            QCoreApplication::translate("Layers",
                                        "A rule that follows its training points ever more closely errs less "
                                        "on them, but in the end more on new ones. That is overfitting."));
    const std::vector<Slot> on = layersOf({.layers = {layer}});
    return std::ranges::find(on.rbegin(), on.rend(), std::optional(layer), &Slot::id)->layer->caption(scene);
}

std::optional<LayerId> leadingLayer(const LayerSet& layers) {
    // These are what a stage is about, though they lie under its lines.
    for (const Overlay backdrop :
         {Overlay::SideBySide, Overlay::Disagreement, Overlay::Inset, Overlay::RefinedArea, Overlay::Fan})
        if (layers.contains(backdrop))
            return backdrop;
    if (const std::vector<Method> methods = methodsIn(layers);
        !methods.empty() && !layers.contains(Overlay::OwnLine))
        return methods.back();
    for (const Overlay rest :
         {Overlay::OwnLine, Overlay::Grid, Overlay::ClassColours, Overlay::ErrorBands, Overlay::Region,
          Overlay::Search, Overlay::Margins, Overlay::Wobble, Overlay::ErrorCurve, Overlay::TestPoints})
        if (layers.contains(rest))
            return rest;
    return std::nullopt;
}

} // namespace separatrix::app
