#include "geometry/hull.h"

#include "geometry/vectors.h"

namespace separatrix {
namespace {

/// Whether `p` is left of the edge by more than rounding could account for.
bool surelyLeft(Point from, Point to, Point p) {
    const double first = (to.x - from.x) * (p.y - from.y);
    const double second = (to.y - from.y) * (p.x - from.x);
    return first - second > 4 * epsilon * (std::abs(first) + std::abs(second));
}

/// The points farthest in eight directions, anticlockwise and without repeats. `points` is not empty.
Polygon extremesOf(std::span<const Point> points) {
    const Point size = sizeOf(*boundsOf(points));
    std::array<Point, 8> extremes;
    std::array<double, 8> farthest{};
    extremes.fill(points.front());
    for (const Point p : points) {
        // The diagonals are those of the bounds, so that unequal axes filter as well as equal ones.
        const Point q = multiplied(p - points.front(), transposed(size));
        const std::array<double, 8> reach{q.x, q.x + q.y, q.y, q.y - q.x, -q.x, -q.x - q.y, -q.y, q.x - q.y};
        for (std::size_t i = 0; i < reach.size(); ++i) {
            if (reach[i] > farthest[i]) [[unlikely]] {
                farthest[i] = reach[i];
                extremes[i] = p;
            }
        }
    }
    return exactHull(extremes);
}

} // namespace

// The Akl–Toussaint heuristic: what lies inside the polygon of a few extreme points is not on the hull.
Polygon convexHull(std::span<const LabelledPoint> points, Label label) {
    std::vector<Point> candidates(points.size() + 1);
    std::size_t count = 0;
    for (const LabelledPoint& point : points) {
        candidates[count] = point.at;
        count += point.label == label ? 1 : 0;
    }
    candidates.resize(count);
    if (candidates.empty())
        return {};
    const Polygon inner = extremesOf(candidates);
    std::erase_if(candidates, [&inner](Point p) {
        for (std::size_t i = 0, previous = inner.size() - 1; i < inner.size(); previous = i++)
            if (!surelyLeft(inner[previous], inner[i], p))
                return false;
        return true;
    });
    return exactHull(candidates);
}

} // namespace separatrix
