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

/// The room on each side of the data, as a share of its range: enough for half a bug on a small plot.
constexpr double padding = 0.055;

struct Interval {
    double from;
    double to;
};

/// One axis of the fitted view. Data with no range along it takes `otherwise`.
Interval padded(Interval data, double otherwise) {
    const double range = data.to - data.from;
    const double resolvable =
        std::max(1000 * touchTolerance(std::max(std::abs(data.from), std::abs(data.to))), 1e-100);
    const double room = std::max(range > 0 ? padding * range : otherwise / 2, (resolvable - range) / 2);
    return {data.from - room, data.to + room};
}

/// `wanted` grown evenly to `length`, except that data which is not negative gets no more room below 0.
Interval widened(Interval wanted, double length) {
    const double range = wanted.to - wanted.from;
    double from = wanted.from - (length - range) / 2;
    if (wanted.from >= -padding * range)
        from = std::max(from, std::min(wanted.from, 0.0));
    return {from, from + length};
}

} // namespace

Rect fittedView(const Rect& frame) {
    const Point room{frame.width() / 40, frame.height() / 40};
    return {frame.x0 - room.x, frame.x1 + room.x, frame.y0 - room.y, frame.y1 + room.y};
}

Rect fittedView(const Contents& contents) {
    const Setup& setup = contents.setup;
    std::vector<Point> corners;
    for (const std::optional<Rect>& bounds :
         {boundsOf(spanOf(contents.points)), boundsOf(spanOf(setup.test)), boundsOf(spanOf(setup.markers))})
        if (bounds)
            corners.insert(corners.end(), {{bounds->x0, bounds->y0}, {bounds->x1, bounds->y1}});
    if (corners.empty())
        return fittedView(setup.frame);
    for (const Note& note : setup.notes)
        corners.insert(corners.end(), {note.at, note.tip.value_or(note.at)});
    if (contents.presentation.withOrigin) {
        // The lines fan out from the origin, and are seen to part best a little beyond the points.
        constexpr double beyond = 1.12;
        for (Point& corner : corners)
            corner = corner * beyond;
        corners.emplace_back();
    }
    const Rect data = *boundsOf(std::span<const Point>(corners));
    const bool lone = data.width() == 0 && data.height() == 0;
    const Interval x = padded({data.x0, data.x1}, lone ? setup.frame.width() : data.height());
    const Interval y = padded({data.y0, data.y1}, lone ? setup.frame.height() : data.width() / 2);
    return {x.from, x.to, y.from, y.to};
}

std::optional<Rect> chosenView(const Presentation& presentation) {
    constexpr double smallestSide = 1e-200;
    const std::optional<Rect>& view = presentation.view;
    return view && std::min(view->width(), view->height()) > smallestSide ? view : std::nullopt;
}

Rect wantedView(const Contents& contents) {
    const std::optional<Rect> chosen = chosenView(contents.presentation);
    return chosen ? *chosen : fittedView(contents);
}

std::optional<Rect> withEqualScales(const Rect& wanted, QSizeF plot) {
    const auto [finer, pixel] = std::minmax({wanted.width() / plot.width(), wanted.height() / plot.height()});
    if (3 * finer < (1 + 2 * padding) * pixel)
        return std::nullopt;
    const Interval x = widened({wanted.x0, wanted.x1}, pixel * plot.width());
    const Interval y = widened({wanted.y0, wanted.y1}, pixel * plot.height());
    return Rect{x.from, x.to, y.from, y.to};
}

bool searchesFromOrigin(const Contents& contents) {
    if (const std::optional<SearchKind> kind = contents.setup.search.kind)
        return kind == SearchKind::Slope;
    const Outcome<SearchPlan> plan = planSearch(Dataset(spanOf(contents.points)), {});
    return plan && plan->kind == SearchKind::Slope;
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
