#pragma once

#include "document/contents.h"

#include <functional>

namespace separatrix::app {

/// Indices of points, ascending.
using Selection = QList<qsizetype>;

/// What an edit works on. Its functions keep the limits, and grow the frame over the bugs that they place.
struct Draft {
    PointList points;
    Setup setup;
    Selection selection;
    Pages pages;
    bool overflowed = false; ///< whether a point or a marker was turned away at its limit

    /// Returns the indices of those that were added; points past the limit are not.
    Selection add(std::span<const LabelledPoint> added);
    /// `target` gives the new place of the point with that index.
    void move(const Selection& which, const std::function<Point(qsizetype)>& target);
    void remove(const Selection& which);
    void relabel(const Selection& which, const std::function<Label(Label)>& relabelled);
    /// Returns false at the limit.
    bool addMarker(Point at);
};

/// The nearest point whose coordinates are within the limit.
Point withinLimits(Point p);
Point snapped(Point p, GridStep step);
/// The indices of the points for which `wanted` holds.
template <class Predicate>
Selection pointsWhere(const PointList& points, const Predicate& wanted) {
    // In blocks and with no branch on the answer, which for scattered points could not be predicted.
    Selection found;
    std::array<qsizetype, 1024> block{};
    for (qsizetype start = 0; start < points.size(); start += std::ssize(block)) {
        qsizetype count = 0;
        for (qsizetype i = start; i < std::min(points.size(), start + std::ssize(block)); ++i) {
            block[count] = i;
            count += wanted(points[i].at) ? 1 : 0;
        }
        found.append(Selection(block.begin(), block.begin() + count));
    }
    return found;
}

} // namespace separatrix::app
