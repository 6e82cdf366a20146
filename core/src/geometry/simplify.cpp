#include "geometry/vectors.h"

namespace separatrix {
namespace {

/// From `p` to the segment from the origin to `end`.
double squaredDistanceToChord(Point p, Point end) {
    const double share = end == Point{} ? 0 : std::clamp(dot(p, end) / dot(end, end), 0.0, 1.0);
    const Point offset = p - end * share;
    return dot(offset, offset);
}

} // namespace

// Douglas–Peucker.
Polyline simplified(const Polyline& curve, Point tolerance) {
    if (curve.size() < 3)
        return curve;
    Polyline kept{curve.front()};
    std::size_t from = 0;
    std::vector<std::size_t> ends{curve.size() - 1};
    while (!ends.empty()) {
        const std::size_t to = ends.back();
        const Point chord = divided(curve[to] - curve[from], tolerance);
        std::size_t farthest = from;
        double largest = 1;
        for (std::size_t i = from + 1; i < to; ++i) {
            const double square = squaredDistanceToChord(divided(curve[i] - curve[from], tolerance), chord);
            if (square > largest) {
                largest = square;
                farthest = i;
            }
        }
        if (farthest != from) {
            ends.push_back(farthest);
        } else {
            kept.push_back(curve[to]);
            from = to;
            ends.pop_back();
        }
    }
    return kept;
}

} // namespace separatrix
