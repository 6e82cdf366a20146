#pragma once

#include <separatrix/geometry.h>

#include <functional>
#include <stop_token>

namespace separatrix {

/// Throws std::invalid_argument unless `rect` has area and lies within ±1e30, and `tolerance` is positive.
void checkView(const Rect& rect, Point tolerance);
/// `lengths`, or the least that the coordinates inside `rect` can resolve.
Point aboveRounding(Point lengths, const Rect& rect);

/// Each contour simplified, less those of which that leaves nothing.
std::vector<Polyline> simplifiedContours(std::span<const Polyline> contours, const Rect& rect,
                                         Point tolerance, const std::stop_token& stop);
/// Rings that cover, by the odd-even rule, what is on the left of `curves`. Each curve is closed or runs from
/// edge to edge of `rect`. Where there is none, `everywhere` says whether to cover all of `rect`.
std::vector<Polygon> areaOnLeft(std::span<const Polyline> curves, const Rect& rect,
                                const std::function<bool()>& everywhere);

} // namespace separatrix
