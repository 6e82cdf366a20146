#include "plot/layers/areas.h"

#include "plot/canvas.h"

namespace separatrix::app {

std::vector<Polygon> areaOf(const Boundary& boundary, Label label) {
    if (label == Label::Positive)
        return boundary.positiveArea;
    // The holes run the other way round, or smoothing would leave a hairline where they meet the edge.
    std::vector<Polygon> rings{cornersOf(boundary.rect)};
    for (const auto* holes : {&boundary.positiveArea, &boundary.undecidedArea})
        for (const Polygon& hole : *holes)
            rings.emplace_back(hole.rbegin(), hole.rend());
    return rings;
}

std::vector<Polyline> edgesInside(const Polygon& polygon, const Rect& rect) {
    std::vector<Polyline> edges(1);
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Point from = polygon[i];
        const Point to = polygon[(i + 1) % polygon.size()];
        const bool onSide = (from.x == to.x && (to.x == rect.x0 || to.x == rect.x1)) ||
                            (from.y == to.y && (to.y == rect.y0 || to.y == rect.y1));
        if (onSide)
            edges.emplace_back();
        else if (edges.back().empty())
            edges.back() = {from, to};
        else
            edges.back().push_back(to);
    }
    return edges;
}

} // namespace separatrix::app
