#include "plot/layers/max_margin.h"

namespace separatrix::app {

void MaxMarginLayer::paint(const Painting& painting) const {
    const Outcome<MaxMargin>& widest = painting.analysis.maxMargin;
    if (widest) {
        const Rect& view = painting.canvas.view();
        const QColor colour = painting.theme.strokeOf(Method::MaxMargin).colour;
        painting.canvas.fill(
            {clipPolygon(positiveSide(widest->negativeEdge, view), widest->positiveEdge.flipped())},
            {withAlpha(colour, 0.14)});
        painting.canvas.draw(widest->positiveEdge, {colour, 1, Dash::Short});
        painting.canvas.draw(widest->negativeEdge, {colour, 1, Dash::Short});
        if (widest->support.size() <= mostAdornments)
            for (const Point support : widest->support)
                painting.canvas.circle(support, painting.marks.radius + 3, {colour, 1.5},
                                       withAlpha(colour, 0.25));
    }
    painting.drawMethod(Method::MaxMargin, widest ? Wording::margin(widest->margin) : QString());
}

} // namespace separatrix::app
