#include "plot/layers/layers.h"

namespace separatrix::app {
namespace {

/// Shades between the approximated line and the boundary that it stands for.
class SliversLayer : public Layer {
    Q_DECLARE_TR_FUNCTIONS(SliversLayer)

public:
    Needs needs(const Scene&) const override {
        return {Product::Sliver, MethodNeed{Method::MeanDistance, Aspect::Boundary}};
    }

    void paint(const Painting& painting) const override {
        const Outcome<RatedLine>& rated = painting.analysis.lines[Method::Approximation];
        const Outcome<Boundary>& boundary = painting.analysis.boundaries[Method::MeanDistance];
        if (!rated || !boundary || !boundary->complete || isCovered(painting.scene))
            return;
        const auto inFrame = [&](std::vector<Polygon> rings) {
            for (Polygon& ring : rings)
                ring = clipPolygon(ring, painting.scene.setup().frame);
            return rings;
        };
        painting.canvas.fillDifference(inFrame(boundary->positiveArea),
                                       inFrame({positiveSide(rated->line, boundary->rect)}),
                                       painting.theme.sliverFill());
    }

    void describe(const Describing& describing) const override {
        if (!describing.analysis.sliver)
            return;
        const Point across = describing.analysis.sliver->to - describing.analysis.sliver->from;
        describing.add(
            isCovered(describing.scene) ? describing.theme.refinedFill() : describing.theme.sliverFill(),
            tr("Slivers"),
            {tr("up to %1 from the curve").arg(Wording::number(std::hypot(across.x, across.y), 2))});
    }

private:
    /// Stage 2 decides in the slivers, and two tints there would match neither.
    static bool isCovered(const Scene& scene) { return scene.shows(Overlay::RefinedArea); }
};

} // namespace

LayerPointer sliversLayer() {
    return std::make_shared<SliversLayer>();
}

} // namespace separatrix::app
