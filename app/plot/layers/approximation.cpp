#include "plot/layers/approximation.h"

namespace separatrix::app {

void ApproximationLayer::paint(const Painting& painting) const {
    const Analysis& analysis = painting.analysis;
    const Outcome<RatedLine> rated = analysis.line(Method::Approximation);
    painting.drawMethod(Method::Approximation);
    if (!rated || !analysis.viewBoundary || !analysis.sliver)
        return;
    const auto inFrame = [&](std::vector<Polygon> rings) {
        for (Polygon& ring : rings)
            ring = clipPolygon(ring, analysis.request.setup.frame);
        return rings;
    };
    const Fill fill{withAlpha(painting.theme.orange, 0.4)};
    // Stage 2 decides in the slivers, and two tints there would match neither.
    const bool covered = painting.scene.shows(LayerId::RefinedArea);
    if (!covered)
        painting.canvas.fillDifference(inFrame(analysis.viewBoundary->positiveArea),
                                       inFrame({positiveSide(rated->line, analysis.viewBoundary->rect)}),
                                       fill);
    const Point across = analysis.sliver->to - analysis.sliver->from;
    painting.canvas.describe(
        {covered ? painting.theme.refinedFill() : fill, tr("Slivers"),
         tr("up to %1 from the curve").arg(Wording::number(std::hypot(across.x, across.y), 2))});
}

} // namespace separatrix::app
