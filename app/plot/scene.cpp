#include "plot/scene.h"

#include "plot/layers/approximation.h"
#include "plot/layers/boundary.h"
#include "plot/layers/class_colours.h"
#include "plot/layers/disagreement.h"
#include "plot/layers/equal_margins.h"
#include "plot/layers/fan.h"
#include "plot/layers/frame.h"
#include "plot/layers/grid.h"
#include "plot/layers/least_squares.h"
#include "plot/layers/markers.h"
#include "plot/layers/max_margin.h"
#include "plot/layers/nearest_centroid.h"
#include "plot/layers/own_line.h"
#include "plot/layers/points.h"
#include "plot/layers/refined_area.h"
#include "plot/layers/region.h"
#include "plot/layers/search.h"

namespace separatrix::app {
namespace {

template <class... Layers>
std::vector<const Layer*> instancesOf() {
    static const std::tuple<Layers...> instances;
    return {&std::get<Layers>(instances)...};
}

/// The layers that are on, bottom first. Points lie on the lines, unless they are so many that they would
/// bury them.
std::vector<const Layer*> layersOf(const Scene& scene, bool crowded = false) {
    std::vector<const Layer*> layers =
        instancesOf<ClassColoursLayer, RegionLayer, FrameLayer, GridLayer, DisagreementLayer,
                    RefinedAreaLayer, FanLayer, MaxMarginLayer, SearchLayer, EqualMarginsLayer,
                    LeastSquaresLayer, NearestCentroidLayer, BoundaryLayer, ApproximationLayer, OwnLineLayer,
                    MarkersLayer>();
    layers.insert(crowded ? layers.begin() + 3 : layers.end() - 1, instancesOf<PointsLayer>().front());
    std::erase_if(layers, [&](const Layer* layer) { return layer->id() && !scene.shows(*layer->id()); });
    return layers;
}

} // namespace

Request requestFor(const Scene& scene, const Viewport& view) {
    Request request{.points = scene.contents.points, .setup = scene.contents.setup, .view = view};
    for (const Layer* layer : layersOf(scene))
        request.needs.add(layer->needs(scene));
    if (scene.currentMarker)
        request.probe = request.setup.markers.at(*scene.currentMarker);
    return request;
}

AxesSpec axesFor(const Contents& contents) {
    const Rect wanted = wantedView(contents);
    const Names names = Wording::shown(contents.setup.names);
    const bool mayBeEqual = contents.setup.metric == Metric::Plain && !contents.presentation.freeScales;
    return {wanted, mayBeEqual && suitsEqualScales(wanted), names.x, names.y};
}

MarkStyle paintScene(Canvas& canvas, const Scene& scene) {
    const Theme& theme = canvas.theme();
    const MarkStyle marks = markStyleFor(spanOf(scene.contents.points), canvas.mapping(), theme.scale,
                                         areBugs(scene.contents.setup.names));
    std::vector<Ring> rings;
    const Painting painting{canvas, scene, *scene.analysis, theme, marks, rings};
    for (const Layer* layer : layersOf(scene, marks.radius < 4)) {
        canvas.beginLayer(layer->id());
        layer->paint(painting);
    }
    for (const Ring& ring : rings)
        canvas.circle(ring.around, marks.radius + 4, ring.stroke);
    return marks;
}

Needs needsOf(const Presentation& presentation) {
    return requestFor({.contents = {.presentation = presentation}}, {}).needs;
}

} // namespace separatrix::app
