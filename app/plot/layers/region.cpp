#include "plot/layers/region.h"

namespace separatrix::app {
namespace {

/// The outline of `polygon`, less where it only follows the rectangle that clipped it.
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

} // namespace

void RegionLayer::paint(const Painting& painting) const {
    const QString name = infoOf(LayerId::Region).title();
    if (!painting.has(painting.analysis.region, name))
        return;
    const Theme& theme = painting.theme;
    // Over the class colours, or with no colour at all, one more tint could not be told from them.
    const bool hatched = theme.look == Look::Greyscale || painting.scene.shows(LayerId::ClassColours);
    const Fill fill =
        hatched ? Fill{withAlpha(theme.green, 0.45), Hatch::Falling} : Fill{withAlpha(theme.green, 0.2)};
    painting.canvas.fill(*painting.analysis.region, fill);
    const Rect& clipped = painting.analysis.request.view.rect;
    for (const Polygon& polygon : *painting.analysis.region)
        for (const Polyline& edge : edgesInside(polygon, clipped))
            painting.canvas.draw(edge, {mixed(theme.paper, theme.green, 0.65), 1.2});
    painting.canvas.describe(
        {fill, name, tr("area in the frame %1").arg(Wording::number(*painting.analysis.regionArea))});
}

} // namespace separatrix::app
