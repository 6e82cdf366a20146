#pragma once

#include "document/analysis.h"
#include "document/draft.h"
#include "plot/axes.h"
#include "plot/marks.h"

namespace separatrix::app {

/// All that one picture shows. The analysis may be a moment older than the contents.
struct Scene {
    Contents contents;
    std::shared_ptr<const Analysis> analysis;
    Selection selection;
    std::optional<qsizetype> currentMarker;
    std::optional<qsizetype> hoveredPoint;

    bool shows(LayerId layer) const { return contents.presentation.layers.contains(layer); }
};

/// The analysis that the scene's layers need.
Request requestFor(const Scene& scene, const Viewport& view);
AxesSpec axesFor(const Contents& contents);
/// Paints every layer that is on, leaving the callouts to be drawn. Returns the style of the points.
MarkStyle paintScene(Canvas& canvas, const Scene& scene);
/// What its layers need on any points, with no markers.
Needs needsOf(const Presentation& presentation);

} // namespace separatrix::app
