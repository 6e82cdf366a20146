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

bool surelyInside(const Polygon& convex, Point p) {
    for (std::size_t i = 0, previous = convex.size() - 1; i < convex.size(); previous = i++)
        if (!surelyLeft(convex[previous], convex[i], p))
            return false;
    return true;
}

/// The points of that class outside `box`.
std::vector<Point> membersOutside(std::span<const LabelledPoint> points, std::size_t stride, Label label,
                                  const Rect& box) {
    std::vector<Point> members;
    // Each point is written, and kept or not with no branch to mispredict.
    std::array<Point, 256> batch;
    for (std::size_t i = 0; i < points.size();) {
        std::size_t count = 0;
        for (; i < points.size() && count < batch.size(); i += stride) {
            const auto [at, own] = points[i];
            batch[count] = at;
            const double depth =
                std::min(std::min(at.x - box.x0, box.x1 - at.x), std::min(at.y - box.y0, box.y1 - at.y));
            count += static_cast<std::size_t>(own == label) & static_cast<std::size_t>(depth < 0);
        }
        members.insert(members.end(), batch.begin(), batch.begin() + static_cast<std::ptrdiff_t>(count));
    }
    return members;
}

/// A box well inside the hull of a class, as a sample shows it; noBounds if the class is too thin or too
/// small.
Rect innerBox(std::span<const LabelledPoint> points, Label label) {
    // Odd, as rows often alternate between the classes.
    const std::size_t stride = points.size() / 2000 | 1;
    const std::vector<Point> sample =
        stride > 1 ? membersOutside(points, stride, label, noBounds) : std::vector<Point>();
    if (sample.empty())
        return noBounds;
    const Polygon inner = extremesOf(sample);
    const Rect bounds = *boundsOf(inner);
    for (const double share : {0.49, 0.45, 0.4, 0.35, 0.3, 0.25, 0.2}) {
        const Point low = bounds.centre() - sizeOf(bounds) * share;
        const Point high = bounds.centre() + sizeOf(bounds) * share;
        const Rect box{low.x, high.x, low.y, high.y};
        if (std::ranges::all_of(cornersOf(box), [&](Point corner) { return surelyInside(inner, corner); }))
            return box;
    }
    return noBounds;
}

} // namespace

// The Akl–Toussaint heuristic: what lies inside the polygon of a few extreme points is not on the hull.
Polygon convexHull(std::span<const LabelledPoint> points, Label label) {
    std::vector<Point> candidates = membersOutside(points, 1, label, innerBox(points, label));
    if (candidates.empty())
        return {};
    const Polygon inner = extremesOf(candidates);
    std::erase_if(candidates, [&inner](Point p) { return surelyInside(inner, p); });
    return exactHull(candidates);
}

} // namespace separatrix
