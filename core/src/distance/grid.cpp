#include "distance/rule_details.h"
#include "geometry/covariance.h"
#include "support/progression.h"

#include <separatrix/grid.h>

namespace separatrix {
namespace {

std::vector<double> nodesAlong(double low, double high, double step) {
    const Range range{low, step, high};
    return valuesOf(range, 0, sizeOf(range));
}

struct SeparatingPoints {
    PerClass<std::vector<Point>> rows;
    std::size_t signChanges = 0;
};

SeparatingPoints separatingPoints(const Grid& grid, bool alongRows) {
    SeparatingPoints found;
    const std::size_t lanes = alongRows ? grid.ys.size() : grid.xs.size();
    const std::size_t places = alongRows ? grid.xs.size() : grid.ys.size();
    for (std::size_t lane = 0; lane < lanes; ++lane) {
        const auto signAt = [&](std::size_t place) {
            return static_cast<int>(alongRows ? grid.at(place, lane) : grid.at(lane, place));
        };
        int lastSign = 0;
        for (std::size_t place = 0; place < places; ++place) {
            const int sign = signAt(place);
            const bool besideOther = (place > 0 && signAt(place - 1) == -sign) ||
                                     (place + 1 < places && signAt(place + 1) == -sign);
            if (sign == 0 || besideOther) {
                const Point node =
                    alongRows ? Point{grid.xs[place], grid.ys[lane]} : Point{grid.xs[lane], grid.ys[place]};
                for (const Label label : bothLabels)
                    if (sign != -static_cast<int>(label))
                        found.rows[label].push_back(node);
            }
            found.signChanges += sign * lastSign < 0 ? 1 : 0;
            lastSign = sign == 0 ? lastSign : sign;
        }
    }
    return found;
}

} // namespace

Outcome<Grid> tabulateGrid(const MeanDistance& rule, const Rect& frame, GridStep step,
                           const std::stop_token& stop) {
    if (!isValidGridStep(frame, step))
        throw std::invalid_argument(
            "separatrix: the grid step is not positive or gives over 1,000 cells a side");
    if (rule.details().field.identical())
        return Absence::IdenticalClasses;
    Grid grid{step, nodesAlong(frame.x0, frame.x1, step.x), nodesAlong(frame.y0, frame.y1, step.y)};
    std::vector<Point> nodes;
    nodes.reserve(grid.xs.size() * grid.ys.size());
    for (const double y : grid.ys)
        for (const double x : grid.xs)
            nodes.push_back({x, y});
    const auto verdicts = rule.classifyWithinBudget(nodes, stop);
    if (!verdicts)
        return verdicts.why();
    grid.verdicts = *verdicts;

    SeparatingPoints upColumns = separatingPoints(grid, false);
    SeparatingPoints alongRows = separatingPoints(grid, true);
    grid.alongRows = alongRows.signChanges > 2 * upColumns.signChanges;
    SeparatingPoints& chosen = grid.alongRows ? alongRows : upColumns;
    grid.positiveRow = std::move(chosen.rows[Label::Positive]);
    grid.negativeRow = std::move(chosen.rows[Label::Negative]);
    return grid;
}

Outcome<Line> gridFit(const Grid& grid, const Outcome<Line>& approximation) {
    if (!approximation)
        return approximation.why();
    std::vector<Point> points = grid.positiveRow;
    points.insert(points.end(), grid.negativeRow.begin(), grid.negativeRow.end());
    if (grid.alongRows)
        std::ranges::transform(points, points.begin(), [](Point p) { return transposed(p); });
    const auto bounds = boundsOf(points);
    if (!bounds || bounds->width() == 0)
        return Absence::TooFewPoints;
    Point sum;
    for (const Point p : points)
        sum = sum + (p - bounds->centre());
    const Point mean = sum * (1 / static_cast<double>(points.size()));
    Covariance covariance;
    for (const Point p : points)
        covariance.add(p - bounds->centre() - mean, 1);
    // Rows that run along the grid have a slope of 0, not of what rounding leaves.
    const bool level = std::abs(covariance.xy) <= 1e-12 * std::sqrt(covariance.xx * covariance.yy);
    Line fit = lineWithNormal({level ? 0 : covariance.xy / covariance.xx, -1}, bounds->centre() + mean);
    if (grid.alongRows)
        fit = transposed(fit);
    const Point cell{grid.step.x, grid.step.y};
    return dot(multiplied(normalOf(fit), cell), multiplied(normalOf(*approximation), cell)) < 0
               ? fit.flipped()
               : fit;
}

} // namespace separatrix
