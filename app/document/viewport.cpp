#include "document/viewport.h"

#include <algorithm>

namespace separatrix::app {
namespace {

double reachOf(const Rect& view) {
    return std::max({std::abs(view.x0), std::abs(view.x1), std::abs(view.y0), std::abs(view.y1)});
}

constexpr double farthestReach = 8 * maxCoordinate;

// A pixel must stay wider than the tolerance within which points touch.
bool isResolvable(const Rect& view) {
    const auto wideEnough = [](double from, double to) {
        return to - from > std::max(500 * touchTolerance(std::max(std::abs(from), std::abs(to))), 1e-100);
    };
    return wideEnough(view.x0, view.x1) && wideEnough(view.y0, view.y1);
}

} // namespace

Rect fittedView(const Rect& frame) {
    const Point room{frame.width() / 40, frame.height() / 40};
    return {frame.x0 - room.x, frame.x1 + room.x, frame.y0 - room.y, frame.y1 + room.y};
}

Rect wantedView(const Contents& contents) {
    const std::optional<Rect>& view = contents.presentation.view;
    // A document or an option can ask for one too small to divide into pixels.
    constexpr double smallestSide = 1e-200;
    return view && std::min(view->width(), view->height()) > smallestSide ? *view
                                                                          : fittedView(contents.setup.frame);
}

bool suitsEqualScales(const Rect& wanted) {
    // Not a round ratio, so that rounding in a zoom cannot flip a round frame between the two.
    constexpr double widestRatio = 5.03;
    return wanted.width() < widestRatio * wanted.height() && wanted.height() < widestRatio * wanted.width();
}

Rect zoomed(const Rect& view, Point anchor, double factor) {
    const Rect result{anchor.x + (view.x0 - anchor.x) * factor, anchor.x + (view.x1 - anchor.x) * factor,
                      anchor.y + (view.y0 - anchor.y) * factor, anchor.y + (view.y1 - anchor.y) * factor};
    return (factor < 1 ? isResolvable(result) : reachOf(result) < farthestReach) ? result : view;
}

Rect panned(const Rect& view, Point by) {
    const Rect result{view.x0 + by.x, view.x1 + by.x, view.y0 + by.y, view.y1 + by.y};
    return reachOf(result) < farthestReach && result.width() > 0 && result.height() > 0 ? result : view;
}

} // namespace separatrix::app
