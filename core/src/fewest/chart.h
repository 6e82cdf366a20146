#pragma once

#include "geometry/dataset_details.h"

namespace separatrix {

/// Some of the oriented lines, as y = slope·x + intercept with the positive class above, in axes that are
/// those of the data about its centre, perhaps exchanged and mirrored. Slopes are never negative, so one
/// corner of a point's box of uncertainty is the first to touch any of these lines.
struct Chart {
    bool exchanged = false;
    Point signs{1, 1};
    Extent slopes;

    /// A displacement along the chart's axes.
    Point own(Point step) const { return multiplied(exchanged ? transposed(step) : step, signs); }
    /// The reverse of own().
    Point plain(Point step) const {
        return exchanged ? transposed(multiplied(step, signs)) : multiplied(step, signs);
    }
    Point normalAt(double slope) const { return plain({-slope, 1}); }
    /// The slope of the lines with that normal, if they are in this chart.
    std::optional<double> slopeFor(Point normal) const {
        const Point own = this->own(normal);
        const double slope = -own.x / own.y;
        return own.y > 0 && slopes.low < slope && slope < slopes.high ? std::optional(slope) : std::nullopt;
    }
    /// The line through the chart's point `p` along `direction`, with the positive class on its left.
    Line lineAlong(const Dataset::Details& data, Point p, Point direction) const {
        return lineWithNormal(plain(leftOf(direction)), data.centre + plain(p));
    }
};

/// Eight charts that hold every line, starting with those that best suit the centroids.
inline std::vector<Chart> allCharts(const Dataset::Details& data) {
    const Point size = sizeOf(data.bounds) + data.tolerance;
    std::vector<Chart> charts;
    for (const bool exchanged : {false, true})
        for (const Point signs : {Point{1, 1}, Point{-1, 1}, Point{1, -1}, Point{-1, -1}})
            charts.push_back({exchanged, signs, {0, exchanged ? size.x / size.y : size.y / size.x}});
    std::ranges::stable_sort(charts, std::greater(), [&](const Chart& chart) {
        return dot(unit(multiplied(chart.normalAt(chart.slopes.middle()), size)),
                   divided(data.centroidStep(), size));
    });
    return charts;
}

} // namespace separatrix
