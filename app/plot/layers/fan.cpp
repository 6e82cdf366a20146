#include "plot/layers/layers.h"

namespace separatrix::app {
namespace {

/// The allowed lines whose margin gap is zero, and the point that they all pass through.
class FanLayer : public Layer {
    Q_DECLARE_TR_FUNCTIONS(FanLayer)

public:
    Needs needs(const Scene&) const override { return {Product::Fans}; }

    void paint(const Painting& painting) const override {
        const Analysis& analysis = painting.analysis;
        const QColor colour = painting.theme.teal;
        if (analysis.fans)
            for (const Fan& fan : *analysis.fans)
                painting.canvas.fill(wedgesOf(fan, painting.canvas.view()), fillIn(painting.theme));
        if (!analysis.equalMarginPivot)
            return;
        const auto centre = [&](Label label) { return LabelledPoint{analysis.data.centroid(label), label}; };
        painting.drawCentres(std::array{centre(Label::Positive), centre(Label::Negative)}, colour);
        painting.canvas.circle(*analysis.equalMarginPivot, 4.5, {painting.theme.paper, 1.5}, colour);
        painting.canvas.keepClear(*analysis.equalMarginPivot, 12);
    }

    void describe(const Describing& describing) const override {
        if (describing.has(describing.analysis.fans, describing.title()))
            describing.add(fillIn(describing.theme), describing.title(),
                           {Wording::slopes(*describing.analysis.fans),
                            Wording::atMost(describing.analysis.allowance->allowed)});
    }

    QString caption(const Scene& scene) const override {
        if (!scene.analysis->fans && scene.shows(Method::EqualMargins))
            return captionOf(Method::EqualMargins, scene);
        if (!scene.shows(Method::EqualMargins))
            return textOrReason(
                scene.analysis->fans,
                tr("Every line in the fan is as far from one class as from the other, on average."));
        return textOrReason(scene.analysis->fans,
                            tr("The dashed line is the fairest of the search: as far from one class as from "
                               "the other, on average. But every line in the fan is just as fair."));
    }

private:
    static Fill fillIn(const Theme& theme) { return {withAlpha(theme.teal, 0.2)}; }
};

} // namespace

LayerPointer fanLayer() {
    return std::make_shared<FanLayer>();
}

} // namespace separatrix::app
