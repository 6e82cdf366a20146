#include "fewest/outlines.h"

#include "geometry/chords.h"
#include "geometry/vectors.h"

#include <iterator>

namespace separatrix {

Polygon withoutSlivers(const Polygon& convex, const Rect& rect, Point rounding) {
    Polygon outline;
    const auto same = [rounding](Point a, Point b) { return length(divided(a - b, rounding)) <= 8; };
    const auto onEdge = [&rect](Point p) { return alongEdge(rect, p, p); };
    for (const Point corner : convex) {
        const Point p = settledOnEdge(corner, rect, rounding);
        if (outline.empty() || !same(outline.back(), p))
            outline.push_back(p);
        else if (onEdge(p))
            outline.back() = p;
    }
    if (outline.size() > 1 && same(outline.front(), outline.back()))
        outline.erase(onEdge(outline.front()) ? outline.end() - 1 : outline.begin());
    const auto bounds = boundsOf(outline);
    if (!bounds || signedArea(outline) <= 8 * dot(sizeOf(*bounds), transposed(rounding)))
        outline.clear();
    return outline;
}

std::vector<Polygon> areasAround(const std::array<Polygon, 2>& sets, const Rect& rect, Point rounding) {
    const auto onEdge = [&rect](Point p) { return alongEdge(rect, p, p); };
    std::vector<Polyline> chords;
    for (const Polygon& set : sets) {
        if (set.empty())
            continue;
        if (std::ranges::count_if(set, onEdge) < 2) {
            // A hole. It meets the edge of each half of the rectangle twice.
            const double middle = boundsOf(set)->centre().x;
            std::vector<Polygon> areas;
            for (const Rect& half :
                 {Rect{rect.x0, middle, rect.y0, rect.y1}, {middle, rect.x1, rect.y0, rect.y1}}) {
                const auto within = [&](const Polygon& p) {
                    return withoutSlivers(clipPolygon(p, half), half, rounding);
                };
                std::ranges::move(areasAround({within(sets[0]), within(sets[1])}, half, rounding),
                                  std::back_inserter(areas));
            }
            return areas;
        }
        Polyline outline(set.rbegin(), set.rend());
        std::rotate(outline.begin(), std::ranges::find_if(outline, onEdge), outline.end());
        outline.push_back(outline.front());
        addChords(outline, rect, rounding, chords);
    }
    if (sets[0].empty() && sets[1].empty())
        return {outlineOf(rect)};
    return areasLeftOf(chords, rect);
}

} // namespace separatrix
