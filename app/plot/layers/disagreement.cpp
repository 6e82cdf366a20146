#include "plot/layers/disagreement.h"

namespace separatrix::app {

Needs DisagreementLayer::needs(const Scene& scene) const {
    Needs needs;
    for (const Method method : scene.contents.presentation.compared) {
        if (method == Method::MeanDistance)
            needs.products.insert(Product::ViewBoundary);
        else
            needs.lines.insert(method);
    }
    return needs;
}

void DisagreementLayer::paint(const Painting& painting) const {
    const auto& compared = painting.scene.contents.presentation.compared;
    const Analysis& analysis = painting.analysis;
    std::vector<std::vector<Polygon>> positiveAreas;
    for (const Method method : compared) {
        const QString name = Wording::method(method);
        if (method == Method::MeanDistance) {
            if (!painting.has(analysis.viewBoundary, name))
                return;
            positiveAreas.push_back(analysis.viewBoundary->positiveArea);
            for (const Polyline& curve : analysis.viewBoundary->curves)
                painting.canvas.draw(curve, {painting.theme.ink, 1.2});
        } else {
            const Outcome<RatedLine> rated = analysis.line(method);
            if (!painting.has(rated, name))
                return;
            positiveAreas.push_back({positiveSide(rated->line, analysis.request.view.rect)});
            painting.canvas.draw(rated->line, {painting.theme.strokeOf(method).colour, 1.2});
        }
    }
    const Fill fill{withAlpha(painting.theme.error, 0.6), Hatch::Rising};
    painting.canvas.fillDifference(positiveAreas.front(), positiveAreas.back(), fill);
    painting.canvas.describe({fill, tr("They disagree"),
                              Wording::listed({Wording::method(compared[0]), Wording::method(compared[1])})});
}

} // namespace separatrix::app
