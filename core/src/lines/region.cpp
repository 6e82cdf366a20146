// Every separating line agrees about a class's hull and about its shadow: all that lies behind the hull,
// between the inner tangents. The region is what the two shadows leave of the rectangle.

#include "geometry/chords.h"
#include "geometry/dataset_details.h"

#include <separatrix/region.h>

namespace separatrix {
namespace {

/// The outline of a class's shadow, clockwise, from outside `rect` to outside it again.
Polyline shadowOutline(const Dataset::Details& data, Label label, const Rect& rect) {
    const Gap& gap = *data.gap();
    const Polygon& hull = data.hull(label);
    const auto vertexOf = [label](VertexPair pair) {
        return label == Label::Positive ? pair.positive : pair.negative;
    };
    const auto farAlong = [&](std::size_t vertex, Point step) {
        const double reach = 2 * (length(rect.centre() - hull[vertex]) + rect.diagonal());
        // A power of two keeps the direction exact.
        const int doublings = std::max(std::ilogb(reach / length(step)) + 1, 0);
        return hull[vertex] + step * std::ldexp(signOf(label), doublings);
    };
    std::size_t vertex = vertexOf(gap.firstTangent);
    Polyline outline{farAlong(vertex, gap.steps.first), hull[vertex]};
    while (vertex != vertexOf(gap.lastTangent)) {
        vertex = (vertex + hull.size() - 1) % hull.size();
        outline.push_back(hull[vertex]);
    }
    outline.push_back(farAlong(vertex, gap.steps.last));
    return outline;
}

bool inShadow(const Polyline& outline, Point p) {
    for (std::size_t i = 1; i < outline.size(); ++i)
        if (cross(outline[i] - outline[i - 1], p - outline[i]) > 0)
            return false;
    return true;
}

/// Whether the data lies on one line, so that the shadows have no area.
bool shadowsAreRays(const Cone& steps, Point tolerance) {
    const Point first = divided(steps.first, tolerance);
    const Point last = divided(steps.last, tolerance);
    return dot(first, last) > 0 && cross(first, last) <= length(first) + length(last);
}

} // namespace

Outcome<std::vector<Polygon>> zeroErrorRegion(const Dataset& data, const Rect& rect) {
    const Dataset::Details& details = data.details();
    if (const auto reason = details.inseparable())
        return *reason;
    if (!hasArea(rect))
        return std::vector<Polygon>{};
    if (shadowsAreRays(details.gap()->steps, details.tolerance))
        return std::vector<Polygon>{outlineOf(rect)};
    const Point rounding = roundingIn(rect, details.tolerance);
    std::vector<Polyline> chords;
    bool centreInShadow = false;
    for (const Label label : bothLabels) {
        const Polyline outline = shadowOutline(details, label, rect);
        addChords(outline, rect, rounding, chords);
        centreInShadow = centreInShadow || inShadow(outline, rect.centre());
    }
    if (chords.empty() && !centreInShadow)
        return std::vector<Polygon>{outlineOf(rect)};
    return areasLeftOf(chords, rect);
}

} // namespace separatrix
