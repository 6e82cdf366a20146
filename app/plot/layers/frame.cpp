#include "plot/layers/layers.h"

namespace separatrix::app {
namespace {

/// Whether one of `overlays` is on, or a method that has `trait`.
bool showsAny(const Scene& scene, std::initializer_list<Overlay> overlays, bool MethodInfo::*trait) {
    std::vector<Method> methods = methodsIn(scene.presentation().layers);
    if (scene.shows(Overlay::ClassColours))
        methods.push_back(scene.presentation().chosen);
    return std::ranges::any_of(overlays, [&](Overlay overlay) { return scene.shows(overlay); }) ||
           std::ranges::any_of(methods, [&](Method method) { return infoOf(method).*trait; });
}

/// Whether equal distances, as the methods measure them, have visibly different lengths along the two axes.
bool distortsDistance(const Painting& painting) {
    const Dataset& data = painting.analysis.data;
    const Point unit = data.metric() == Metric::Standardised ? data.deviations() : Point{1, 1};
    const Point pixel = painting.canvas.mapping().pixel();
    constexpr double visible = 0.05;
    return std::abs(std::log(pixel.x / unit.x * unit.y / pixel.y)) > visible;
}

/// What the other layers take for granted: the frame that bounds them, and whether distance is to scale.
class FrameLayer : public Layer {
    Q_DECLARE_TR_FUNCTIONS(FrameLayer)

public:
    void paint(const Painting& painting) const override {
        const Scene& scene = painting.scene;
        if (showsAny(scene, {Overlay::Grid, Overlay::RefinedArea}, &MethodInfo::usesFrame))
            painting.canvas.outline(cornersOf(scene.setup().frame),
                                    {mixed(painting.theme.paper, painting.theme.muted, 0.45), 1, Dash::Dots});
        if (showsAny(scene, {Overlay::Grid}, &MethodInfo::measuresDistance) && distortsDistance(painting))
            painting.canvas.setFootnote(tr("axes stretched"));
    }
};

} // namespace

LayerPointer frameLayer() {
    return std::make_shared<FrameLayer>();
}

} // namespace separatrix::app
