#include "plot/layers/layers.h"

namespace separatrix::app {
namespace {

/// The boundaries that each method on show finds on resamples of the points.
class WobbleLayer : public Layer {
    Q_DECLARE_TR_FUNCTIONS(WobbleLayer)

public:
    Needs needs(const Scene& scene) const override {
        Needs needs;
        for (const Method method : methodsOf(scene))
            needs.insert(MethodNeed{method, Aspect::Wobble});
        return needs;
    }

    void paint(const Painting& painting) const override {
        for (const Method method : methodsOf(painting.scene))
            if (const auto& boundaries = painting.analysis.wobbles[method])
                for (const Boundary& boundary : *boundaries)
                    for (const Polyline& curve : boundary.curves)
                        painting.canvas.draw(curve, strokeFor(painting.theme, method));
    }

    void describe(const Describing& describing) const override {
        for (const Method method : methodsOf(describing.scene))
            if (const auto& boundaries = describing.analysis.wobbles[method];
                describing.has(boundaries, describing.title()))
                describing.add(strokeFor(describing.theme, method),
                               tr("%1 on %Ln resample(s)", nullptr, static_cast<int>(boundaries->size()))
                                   .arg(layerTitle(method)));
    }

    QString caption(const Scene&) const override {
        return tr("Each thin line is a fit to the same points drawn again at random, some twice and some not "
                  "at all. The more they scatter, the more the method depends on luck.");
    }

private:
    static std::vector<Method> methodsOf(const Scene& scene) {
        const std::vector<Method> shown = methodsIn(scene.presentation().layers);
        return shown.empty() ? std::vector{scene.presentation().chosen} : shown;
    }

    /// A width of one pixel is by far the quickest to draw.
    static Stroke strokeFor(const Theme& theme, Method method) {
        return {mixed(theme.paper, theme.strokeOf(method).colour, 0.55), 1 / std::max(theme.scale, 1.0)};
    }
};

} // namespace

LayerPointer wobbleLayer() {
    return std::make_shared<WobbleLayer>();
}

} // namespace separatrix::app
