// Both questions are about the Minkowski difference of the hulls, positive − negative: the corridor is its
// point nearest to the origin, and the inner tangents are its tangents from the origin.

#include "geometry/gap.h"

#include "geometry/hull.h"
#include "geometry/vectors.h"

#include <tuple>

namespace separatrix {
namespace {

struct DifferenceVertex {
    VertexPair pair;
    Point at;
    Point edge; ///< to the next vertex; taken from the hull, since subtracting vertices would lose digits
};

/// Whether direction `a` comes before `b`, anticlockwise from just past straight down.
bool turnsEarlier(Point a, Point b) {
    const bool aRightward = lexicographicLess({}, a);
    const bool bRightward = lexicographicLess({}, b);
    return aRightward != bRightward ? aRightward : cross(a, b) >= 0;
}

/// Merges the edges of both hulls by direction. Doing so again costs less than storing a million vertices.
template <class Visit>
void walkDifference(const Polygon& positive, const Polygon& negative, Visit visit) {
    const auto next = [](const Polygon& hull, std::size_t index) {
        return index + 1 == hull.size() ? 0 : index + 1;
    };
    const auto greatest = std::max_element(negative.begin(), negative.end(), lexicographicLess);
    VertexPair pair{0, static_cast<std::size_t>(greatest - negative.begin())};
    std::size_t positiveLeft = positive.size() > 1 ? positive.size() : 0;
    std::size_t negativeLeft = negative.size() > 1 ? negative.size() : 0;
    do {
        const Point positiveEdge = positive[next(positive, pair.positive)] - positive[pair.positive];
        const Point negativeEdge = negative[pair.negative] - negative[next(negative, pair.negative)];
        const bool positiveFirst =
            positiveLeft > 0 && (negativeLeft == 0 || turnsEarlier(positiveEdge, negativeEdge));
        visit(DifferenceVertex{pair, positive[pair.positive] - negative[pair.negative],
                               positiveFirst ? positiveEdge : negativeEdge});
        if (positiveFirst) {
            pair.positive = next(positive, pair.positive);
            --positiveLeft;
        } else if (negativeLeft > 0) {
            pair.negative = next(negative, pair.negative);
            --negativeLeft;
        }
    } while (positiveLeft + negativeLeft > 0);
}

/// The unit direction from the origin to the nearest vertex or edge. A feature counts only where the origin
/// projects onto it: comparing distances alone would lose half the digits of the direction.
Point towardsNearest(const Polygon& positive, const Polygon& negative, Point units) {
    Point best{1, 0};
    double widest = 0;
    const auto consider = [&](Point direction, Point at) {
        if (direction == Point{})
            return;
        if (const double width = dot(unit(direction), at); width > widest) {
            widest = width;
            best = unit(direction);
        }
    };
    const auto considerCorner = [&](const DifferenceVertex& before, const DifferenceVertex& here) {
        if (dot(here.at, before.edge) > 0) {
            if (dot(before.at, before.edge) < 0)
                consider(leftOf(before.edge), here.at);
        } else if (dot(here.at, here.edge) >= 0) {
            // Parallel edges of the two hulls make a flat vertex, which may be on the far side.
            if (dot(before.edge, here.edge) <= 0 || cross(before.edge, here.at) > 0)
                consider(here.at, here.at);
        }
    };
    std::optional<DifferenceVertex> first;
    DifferenceVertex previous;
    walkDifference(positive, negative, [&](const DifferenceVertex& vertex) {
        const DifferenceVertex scaled{vertex.pair, divided(vertex.at, units), divided(vertex.edge, units)};
        if (first)
            considerCorner(previous, scaled);
        else
            first = scaled;
        previous = scaled;
    });
    considerCorner(previous, *first);
    return best;
}

/// The width is measured on the hulls themselves, so a positive one proves that they are apart.
Corridor corridorAlong(const Polygon& positive, const Polygon& negative, Point normal) {
    const Point onPositive = farthestAlong(positive, normal * -1);
    const Point onNegative = farthestAlong(negative, normal);
    return {normal, dot(normal, onPositive - onNegative), onPositive, onNegative};
}

} // namespace

Point farthestAlong(const Polygon& hull, Point direction) {
    Point farthest = hull.front();
    for (const Point p : hull)
        if (dot(direction, p - farthest) > 0)
            farthest = p;
    return farthest;
}

Corridor widestCorridor(const Polygon& positive, const Polygon& negative, Point units) {
    const Point direction = towardsNearest(positive, negative, units);
    return corridorAlong(positive, negative, divided(direction, units));
}

std::optional<Gap> gapBetween(const Polygon& positive, const Polygon& negative, Point tolerance) {
    const Point across = towardsNearest(positive, negative, tolerance);
    if (!(corridorAlong(positive, negative, divided(across, tolerance)).width > 1))
        return std::nullopt;
    Gap gap;
    Extent leans{infinity, -infinity};
    walkDifference(positive, negative, [&](const DifferenceVertex& vertex) {
        const Point step = divided(vertex.at, tolerance);
        const double lean = cross(across, step) / dot(across, step);
        if (lean < leans.low)
            std::tie(leans.low, gap.steps.first, gap.firstTangent) = std::tie(lean, vertex.at, vertex.pair);
        if (lean >= leans.high)
            std::tie(leans.high, gap.steps.last, gap.lastTangent) = std::tie(lean, vertex.at, vertex.pair);
    });
    return gap;
}

// Reflecting one class in the pivot puts both on the same side of any such line.
std::optional<Cone> stepsAbout(const Polygon& positive, const Polygon& negative, Point pivot,
                               Point tolerance) {
    const auto toPositive = gapBetween(positive, {pivot}, tolerance);
    const auto fromNegative = gapBetween({pivot}, negative, tolerance);
    if (!toPositive || !fromNegative)
        return std::nullopt;
    const std::array offsets{toPositive->steps.first, toPositive->steps.last, fromNegative->steps.first,
                             fromNegative->steps.last};
    const auto gap = gapBetween(exactHull(offsets), {Point{}}, tolerance);
    return gap ? std::optional(gap->steps) : std::nullopt;
}

} // namespace separatrix
