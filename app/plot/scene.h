#pragma once

#include "analysis/analysis.h"
#include "document/document.h"
#include "plot/key.h"
#include "plot/marks/marks.h"
#include "plot/views/view_fit.h"

namespace separatrix::app {

/// All that one picture shows. The analysis may be a moment older than the contents.
struct Scene {
    Contents contents;
    std::shared_ptr<const Analysis> analysis = std::make_shared<Analysis>();
    Selection selection;
    std::optional<qsizetype> currentMarker;
    std::optional<qsizetype> hoveredPoint;

    const Setup& setup() const { return contents.setup; }
    const Presentation& presentation() const { return contents.presentation; }
    bool shows(LayerId layer) const { return presentation().shows(layer); }
    /// The step of the search, if one is on show.
    std::optional<std::size_t> searchStep() const;
    /// Which of the two stages decides the current marker, if mean distance is what answers it.
    std::optional<Route> currentRoute() const;
    /// "k = 5", for each of the method's parameters.
    QStringList settingsOf(Method method) const;
    QString equation(const Line& line) const;
};

Scene sceneOf(const Document& document, std::shared_ptr<const Analysis> analysis);
/// Side by side, a scene for each method on show; else none.
std::vector<Scene> panelsOf(const Scene& scene);
/// What the scene's layers need, or those of its panels.
Needs needsOf(const Scene& scene);
Request requestFor(const Scene& scene, const Viewport& view);

/// Paints every layer that is on, leaving the callouts to be drawn. Returns the style of the points.
MarkStyle paintScene(Canvas& canvas, const Scene& scene);
/// What each layer that is on shows, or why it shows nothing: the points first, then as allLayers() has them.
QList<Key> keysOf(const Scene& scene, const Theme& theme);
/// A sentence or two on what that layer shows now.
QString captionOf(LayerId layer, const Scene& scene);
/// Of `layers`, the one that a caption should speak of.
std::optional<LayerId> leadingLayer(const LayerSet& layers);

} // namespace separatrix::app
