#include "plot/layers/boundary.h"

namespace separatrix::app {

void BoundaryLayer::paint(const Painting& painting) const {
    const QString name = Wording::method(Method::MeanDistance);
    const Outcome<Boundary>& boundary = painting.analysis.viewBoundary;
    if (!painting.has(boundary, name) || !painting.has(painting.analysis.mistakes, name))
        return;
    const Stroke stroke = painting.theme.strokeOf(Method::MeanDistance);
    for (const Polyline& curve : boundary->curves)
        painting.canvas.draw(curve, stroke);
    const Mistakes& mistakes = *painting.analysis.mistakes;
    painting.canvas.describe({stroke, name, Wording::errors(mistakes.count, mistakes.ties)});
    // Red rings are the search's while it is on show.
    const bool searching = painting.scene.shows(LayerId::Search) && painting.scene.contents.presentation.step;
    painting.ring(mistakes.indices, {searching ? stroke.colour : painting.theme.error, 2.5});

    const Rect& frame = painting.setup().frame;
    if (!boundary->complete)
        painting.canvas.describe({.name = name, .absence = Absence::UnresolvedBoundary});
    if (!boundary->curves.empty())
        painting.canvas.label(*std::ranges::max_element(boundary->curves, {}, &Polyline::size), name,
                              stroke.colour);
    else if (boundary->complete && boundary->rect.contains({frame.x0, frame.y0}) &&
             boundary->rect.contains({frame.x1, frame.y1}))
        painting.canvas.describe({.name = name, .absence = Absence::NoBoundary});
}

} // namespace separatrix::app
