#include "plot/layers/layers.h"

namespace separatrix::app {
namespace {

/// The points that no fit has seen, drawn hollow, with a dotted ring round those that the featured method
/// gets wrong.
class TestPointsLayer : public Layer {
    Q_DECLARE_TR_FUNCTIONS(TestPointsLayer)

public:
    void paint(const Painting& painting) const override {
        // As large as a plain mark at most, where the training points are bugs.
        const double radius = std::clamp(painting.marks.radius * 0.85, 2.0, 6.0);
        drawMarks(painting.canvas, spanOf(painting.scene.setup().test), {MarkStyle::Kind::Hollow, radius});
        painting.keepClear(spanOf(painting.scene.setup().test));
        if (const Score* score = scoreToMark(painting.scene))
            painting.ring(score->wrong, ringStroke(painting.theme));
    }

    void describe(const Describing& describing) const override {
        const PointList& test = describing.scene.setup().test;
        if (test.empty())
            return describing.addAbsence(describing.title(), Absence::NoTestPoints);
        describing.add(TestSwatch{}, describing.title(), {Wording::points(test.size())});
        if (const Score* score = scoreToMark(describing.scene))
            describing.addRings(score->errors(), ringStroke(describing.theme), tr("test errors"));
    }

    QString caption(const Scene& scene) const override {
        if (scene.setup().test.empty())
            return Wording::reason(Absence::NoTestPoints);
        QString meaning = tr("The hollow points are the test set: no method has seen them.");
        const std::optional<Method> method = scene.presentation().featured();
        if (!method || !scoreToMark(scene) || !scene.analysis->scores[*method])
            return meaning;
        return meaning + ' ' +
               tr("%1 errs on %2 of the training points and %3 of these.")
                   .arg(layerTitle(*method), Wording::tally(*scene.analysis->scores[*method]),
                        Wording::tally(*scoreToMark(scene)));
    }

private:
    static Stroke ringStroke(const Theme& theme) { return {theme.ink, 2.5, Dash::Dots}; }

    static const Score* scoreToMark(const Scene& scene) {
        const std::optional<Method> method = scene.presentation().featured();
        return method && scene.analysis->testScores[*method] ? &*scene.analysis->testScores[*method]
                                                             : nullptr;
    }
};

} // namespace

LayerPointer testPointsLayer() {
    return std::make_shared<TestPointsLayer>();
}

} // namespace separatrix::app
