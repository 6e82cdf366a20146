#include "document/draft.h"

#include "document/point_delta.h"

#include <separatrix/huge_pages.h>

#include <numeric>

namespace separatrix::app {
namespace {

/// As data(), but the copy that a snapshot forces at each event of a drag is quicker to make.
LabelledPoint* detached(PointList& points) {
    if (!points.isDetached()) {
        PointList copy;
        reserveLarge(copy, points.size());
        copy.append(points);
        points = std::move(copy);
    }
    return points.data();
}

void growOver(Rect& frame, Point p) {
    if (!frame.contains(p))
        frame = grownFrame(frame, {p.x, p.x, p.y, p.y});
}

} // namespace

Point withinLimits(Point p) {
    return {std::clamp(p.x, -maxCoordinate, maxCoordinate), std::clamp(p.y, -maxCoordinate, maxCoordinate)};
}

Point snapped(Point p, GridStep step) {
    return {snapTo(p.x, step.x), snapTo(p.y, step.y)};
}

Selection Draft::add(std::span<const LabelledPoint> added) {
    const std::size_t room = maxPoints - std::min<std::size_t>(points.size() + setup.test.size(), maxPoints);
    overflowed = overflowed || added.size() > room;
    added = added.first(std::min(added.size(), room));
    Selection indices(std::ssize(added));
    std::iota(indices.begin(), indices.end(), points.size());
    for (const LabelledPoint& point : added) {
        points.append({withinLimits(point.at), point.label});
        growOver(setup.frame, points.constLast().at);
    }
    return indices;
}

void Draft::move(const Selection& which, const std::function<Point(qsizetype)>& target) {
    LabelledPoint* const moved = which.empty() ? nullptr : detached(points);
    for (const qsizetype index : which) {
        const Point at = withinLimits(target(index));
        moved[index].at = at;
        growOver(setup.frame, at);
    }
}

void Draft::remove(const Selection& which) {
    if (which.empty())
        return;
    points = without(points, which);
    Selection kept;
    auto passed = which.begin();
    for (const qsizetype index : std::as_const(selection)) {
        passed = std::lower_bound(passed, which.end(), index);
        if (passed == which.end() || *passed != index)
            kept.append(index - (passed - which.begin()));
    }
    selection = std::move(kept);
}

void Draft::relabel(const Selection& which, const std::function<Label(Label)>& relabelled) {
    for (const qsizetype index : which)
        points[index].label = relabelled(points[index].label);
}

bool Draft::addMarker(Point at) {
    if (setup.markers.size() >= maxMarkers) {
        overflowed = true;
        return false;
    }
    setup.markers.append(withinLimits(at));
    return true;
}

} // namespace separatrix::app
