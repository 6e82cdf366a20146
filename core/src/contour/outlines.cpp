#include "contour/outlines.h"

#include "geometry/chords.h"
#include "geometry/dataset_details.h"
#include "support/parallel.h"

namespace separatrix {
namespace {

/// Whether simplifying has left nothing of the curve but a point, or a stretch of the rectangle's edge.
bool isNegligible(const Polyline& curve, const Rect& rect) {
    if (curve.front() == curve.back())
        return curve.size() < 4;
    return curve.size() == 2 && alongEdge(rect, curve.front(), curve.back());
}

} // namespace

void checkView(const Rect& rect, Point tolerance) {
    // The limit is far beyond any view, and keeps squared distances finite in the smallest local unit.
    if (!hasArea(rect) || largestCoordinate(rect) > 1e30)
        throw std::invalid_argument("separatrix: the rectangle is empty or reaches beyond ±1e30");
    if (!(tolerance.x > 0 && tolerance.y > 0))
        throw std::invalid_argument("separatrix: the tolerance is not positive");
}

Point aboveRounding(Point lengths, const Rect& rect) {
    const Point least = touchTolerance(rect) * 2;
    return {std::max(lengths.x, least.x), std::max(lengths.y, least.y)};
}

std::vector<Polyline> simplifiedContours(std::span<const Polyline> contours, const Rect& rect,
                                         Point tolerance, const std::stop_token& stop) {
    std::vector<Polyline> curves(contours.size());
    // Enough islands to repay a task.
    constexpr std::size_t perBlock = 64;
    forEachBlock(contours.size(), perBlock, [&](std::size_t begin, std::size_t end) {
        throwIfStopped(stop);
        for (std::size_t i = begin; i < end; ++i)
            curves[i] = simplified(contours[i], tolerance);
    });
    std::erase_if(curves, [&rect](const Polyline& curve) { return isNegligible(curve, rect); });
    return curves;
}

std::vector<Polygon> areaOnLeft(std::span<const Polyline> curves, const Rect& rect,
                                const std::function<bool()>& everywhere) {
    std::vector<Polyline> chords;
    std::vector<Polygon> loops;
    double enclosed = 0; // below zero where the loops are holes
    for (const Polyline& curve : curves) {
        if (curve.front() != curve.back()) {
            chords.push_back(curve);
            continue;
        }
        loops.emplace_back(curve.begin(), curve.end() - 1);
        enclosed += signedArea(curve);
    }
    std::vector<Polygon> areas = areasLeftOf(chords, rect);
    if (chords.empty() && (loops.empty() ? everywhere() : enclosed < 0))
        areas.push_back(outlineOf(rect));
    std::ranges::move(loops, std::back_inserter(areas));
    return areas;
}

} // namespace separatrix
