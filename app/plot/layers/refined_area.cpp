#include "plot/layers/layers.h"

namespace separatrix::app {
namespace {

/// Shades where the fast stage is not sure, so that the full calculation decides.
class RefinedAreaLayer : public Layer {
    Q_DECLARE_TR_FUNCTIONS(RefinedAreaLayer)

public:
    Needs needs(const Scene&) const override { return {Product::RefinedArea}; }

    void paint(const Painting& painting) const override {
        if (painting.analysis.refinedArea)
            painting.canvas.fillPieces(painting.analysis.refinedArea->polygons,
                                       painting.theme.refinedFill().colour);
    }

    void describe(const Describing& describing) const override {
        const Outcome<Region>& refined = describing.analysis.refinedArea;
        if (describing.has(refined, describing.title()))
            describing.add(
                describing.theme.refinedFill(), describing.title(),
                {tr("%1% of the frame, and all outside it").arg(Wording::number(100 * refined->share(), 2))});
    }

    QString caption(const Scene&) const override {
        return tr("Stage 1 answers at once. Stage 2 does the full sum only outside the frame and in a thin "
                  "band along the boundary: zoom in to see it.");
    }
};

} // namespace

LayerPointer refinedAreaLayer() {
    return std::make_shared<RefinedAreaLayer>();
}

} // namespace separatrix::app
