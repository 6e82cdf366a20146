#include "plot/layers/layers.h"

namespace separatrix::app {
namespace {

/// Hatches where the two compared methods give different classes.
class DisagreementLayer : public Layer {
    Q_DECLARE_TR_FUNCTIONS(DisagreementLayer)

public:
    Needs needs(const Scene& scene) const override {
        const auto [first, second] = scene.presentation().compared;
        return {MethodNeed{first, Aspect::Boundary}, MethodNeed{second, Aspect::Boundary}};
    }

    void paint(const Painting& painting) const override {
        const auto [first, second] = painting.scene.presentation().compared;
        const PerMethod<Boundary>& boundaries = painting.analysis.boundaries;
        if (!boundaries[first] || !boundaries[second])
            return;
        for (const Method method : {first, second})
            for (const Polyline& curve : boundaries[method]->curves)
                painting.canvas.draw(curve, {painting.theme.strokeOf(method).colour, 1.2});
        // A sketch does not know where its classes are.
        if (boundaries[first]->complete && boundaries[second]->complete)
            painting.canvas.fillDifference(boundaries[first]->positiveArea, boundaries[second]->positiveArea,
                                           fillIn(painting.theme));
    }

    void describe(const Describing& describing) const override {
        QStringList names;
        for (const Method method : describing.scene.presentation().compared) {
            names << layerTitle(method);
            if (!describing.has(describing.analysis.boundaries[method], names.back()))
                return;
        }
        describing.add(fillIn(describing.theme), tr("They disagree"), names);
    }

    QString caption(const Scene& scene) const override {
        const auto [first, second] = scene.presentation().compared;
        return tr("In the hatched area two methods disagree: %1 and %2.")
            .arg(layerTitle(first), layerTitle(second));
    }

private:
    static Fill fillIn(const Theme& theme) { return {withAlpha(theme.error, 0.6), Hatch::Rising}; }
};

} // namespace

LayerPointer disagreementLayer() {
    return std::make_shared<DisagreementLayer>();
}

} // namespace separatrix::app
