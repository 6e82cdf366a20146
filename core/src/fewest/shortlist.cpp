// Good lines agree about most of a large set, and an exact search need not carry those points along.
//
// The best line of a sample bounds k* from above. The points are then counted in a grid, and each gets the
// benefit of the doubt within its cell, so that the grid's good lines include all the true ones. The cells on
// which they agree are left out. The corners of their hulls stay as fences, which keep any other line from
// seeming good.

#include "fewest/shortlist.h"

#include "fewest/agreement.h"
#include "fewest/least_errors.h"
#include "geometry/covariance.h"
#include "geometry/hull.h"
#include "lines/decision_function.h"

namespace separatrix {
namespace {

/// With fewer points, the searches cost less than preparing them would.
constexpr std::size_t fewestToShorten = 30'000;

/// Coordinates in which a thin, slanting cloud lies level. Else it would fill few cells of a grid over its
/// bounds.
struct Shear {
    Point centre;
    double slope = 0;

    Point operator()(Point p) const { return {p.x - centre.x, p.y - centre.y - slope * (p.x - centre.x)}; }
    Point undone(Point p) const { return centre + Point{p.x, p.y + slope * p.x}; }
    Line undone(const Line& line) const {
        const Point normal{line.w0 - slope * line.w1, line.w1};
        return {normal.x, normal.y, line.w2 - dot(normal, centre)};
    }
};

std::vector<LabelledPoint> sampleOf(const Dataset::Details& data) {
    // Odd, as rows often alternate between the classes.
    const std::size_t stride = data.points.size() / 5000 | 1;
    std::vector<LabelledPoint> points;
    for (std::size_t i = 0; i < data.points.size(); i += stride)
        points.push_back(data.points[i]);
    return points;
}

Shear shearFor(const Dataset::Details& data, std::span<const LabelledPoint> sample) {
    const Point mean = data.centre + data.overallMean();
    Covariance covariance;
    for (const LabelledPoint& point : sample)
        covariance.add(point.at - mean, 1);
    return {data.centre, covariance.slants() ? covariance.xy / covariance.xx : 0};
}

/// Describes the sheared points, but for the points themselves. What only guides a search is the sample's.
void describeSheared(const Dataset::Details& data, const Shear& shear, const Dataset::Details& sample,
                     Dataset::Details& sheared) {
    sheared.bounds = noBounds;
    for (const LabelledPoint& point : data.points)
        extend(sheared.bounds, shear(point.at));
    sheared.centre = sheared.bounds.centre();
    sheared.tolerance = {data.tolerance.x, data.tolerance.y + std::abs(shear.slope) * data.tolerance.x};
    sheared.counts = data.counts;
    sheared.deviations = sample.deviations;
    for (const Label label : bothLabels)
        sheared.means[label] = sample.centre + sample.means[label] - sheared.centre;
}

/// Equal cells over the data's bounds, row by row.
class CellGrid {
public:
    /// A dozen points for each cell: finer ones leave out more, but take longer to search.
    explicit CellGrid(const Dataset::Details& data)
        : side_(static_cast<int>(
              std::sqrt(static_cast<double>(data.counts.positive() + data.counts.negative()) / 12))),
          corner_{data.bounds.x0, data.bounds.y0},
          cell_(sizeOf(data.bounds) * (1.0 / side_)),
          density_(divided({1, 1}, cell_)) {}

    int side() const { return side_; }
    std::size_t size() const { return indexOf(0, side_); }
    Point cell() const { return cell_; }
    std::size_t indexOf(int column, int row) const { return static_cast<std::size_t>(row) * side_ + column; }
    Point centreOf(int column, int row) const {
        return corner_ + multiplied({column + 0.5, row + 0.5}, cell_);
    }

    std::size_t indexAt(Point p) const {
        const Point place = multiplied(p - corner_, density_);
        return indexOf(std::min(static_cast<int>(place.x), side_ - 1),
                       std::min(static_cast<int>(place.y), side_ - 1));
    }

    /// The columns of the cells in `row` that lie in a convex polygon, with half a cell to spare.
    std::pair<int, int> columnsWithin(const Polygon& polygon, int row) const {
        Extent columns{0, polygon.size() < 3 ? -1 : side_ - 1.0};
        for (std::size_t i = 0, previous = polygon.size() - 1; i < polygon.size(); previous = i++) {
            const Point inward = leftOf(divided(polygon[i] - polygon[previous], cell_));
            const double depth = dot(inward, divided(centreOf(0, row) - polygon[i], cell_)) -
                                 std::abs(inward.x) - std::abs(inward.y);
            if (inward.x > 0)
                columns.low = std::max(columns.low, -depth / inward.x);
            else if (inward.x < 0)
                columns.high = std::min(columns.high, -depth / inward.x);
            else if (depth < 0)
                return {};
        }
        if (columns.empty())
            return {};
        return {static_cast<int>(std::ceil(columns.low)), static_cast<int>(columns.high) + 1};
    }

private:
    int side_;
    Point corner_;
    Point cell_;
    Point density_;
};

using CellCounts = std::vector<PerClass<std::uint32_t>>;

Tally blurredTally(const Dataset::Details& data, const CellGrid& grid, const CellCounts& counts) {
    // A little over half a cell, for a point that rounding has put in the next.
    Tally tally{SiteStore(2 * grid.size()), 0, grid.cell() * 0.51};
    std::size_t size = 0;
    for (int row = 0; row < grid.side(); ++row)
        for (int column = 0; column < grid.side(); ++column)
            for (const Label label : bothLabels)
                if (const std::uint32_t count = counts[grid.indexOf(column, row)][label]; count > 0)
                    tally.store.set(size++, grid.centreOf(column, row) - data.centre,
                                    siteWeightOf(label) * count);
    tally.store.truncate(size);
    return tally;
}

/// Leaves out the cells inside `agreement`.
std::optional<Shortlist> withoutAgreed(const Dataset::Details& data, const Shear& shear, const CellGrid& grid,
                                       const CellCounts& counts, const Agreement& agreement,
                                       std::size_t level) {
    Shortlist shortlist{level};
    std::vector<std::uint8_t> kept(grid.size(), 1);
    std::size_t keptCount = data.points.size();
    for (const Label label : bothLabels) {
        std::vector<Point> corners;
        for (int row = 0; row < grid.side(); ++row) {
            const auto [begin, end] = grid.columnsWithin(agreement.on(label), row);
            if (begin >= end)
                continue;
            for (std::size_t index = grid.indexOf(begin, row); index < grid.indexOf(end, row); ++index) {
                kept[index] = 0;
                keptCount -= counts[index].positive() + counts[index].negative();
                shortlist.settledErrors += counts[index][opposite(label)];
            }
            // Midway between the cells and the polygon, and so clear of both.
            const Point low = grid.centreOf(begin, row) - grid.cell() * 0.75;
            const Point high = grid.centreOf(end - 1, row) + grid.cell() * 0.75;
            std::ranges::copy(cornersOf({low.x, high.x, low.y, high.y}), std::back_inserter(corners));
        }
        for (const Point corner : exactHull(corners))
            shortlist.fences.push_back({shear.undone(corner), label});
    }
    if (keptCount > data.points.size() * 3 / 4)
        return std::nullopt;

    shortlist.points.resize(keptCount + 1);
    auto next = shortlist.points.begin();
    for (const LabelledPoint& point : data.points) {
        *next = point;
        next += kept[grid.indexAt(shear(point.at))];
    }
    shortlist.points.pop_back();
    return shortlist;
}

} // namespace

std::optional<Shortlist> shortlistOf(const Dataset::Details& data) {
    if (data.points.size() < fewestToShorten)
        return std::nullopt;
    std::vector<LabelledPoint> points = sampleOf(data);
    const Shear shear = shearFor(data, points);
    for (LabelledPoint& point : points)
        point.at = shear(point.at);
    const auto tooFar = [](const LabelledPoint& point) { return !(std::abs(point.at.y) <= maxCoordinate); };
    if (std::ranges::any_of(points, tooFar))
        return std::nullopt;
    const Dataset sample(points);
    Dataset::Details sheared;
    describeSheared(data, shear, sample.details(), sheared);

    const CellGrid grid(sheared);
    const Point cell = grid.cell();
    // The margins here are hundredths of a cell, and must dwarf the rounding.
    if (sample.incomplete() || cell.x < 1e4 * sheared.tolerance.x || cell.y < 1e4 * sheared.tolerance.y)
        return std::nullopt;
    const std::optional<Line> good = findLeastErrors(sample.details(), WorkBudget(10'000'000)).witness;
    if (!good)
        return std::nullopt;
    const ErrorCounts counted = DecisionFunction(data, shear.undone(*good)).errorsAmong(data.points);
    const std::size_t level =
        defaultAllowance(data.points.size() - static_cast<std::size_t>(counted.flipped));
    if (level >= std::min(data.counts.positive(), data.counts.negative()))
        return std::nullopt;

    CellCounts counts(grid.size());
    for (const auto& [at, label] : data.points)
        ++counts[grid.indexAt(shear(at))][label];
    const Tally tally = blurredTally(sheared, grid, counts);
    const AgreementSearch search{sheared, tally, normalOf(*good), WorkBudget(100 * data.points.size())};
    const Rect& bounds = sheared.bounds;
    const Rect around{bounds.x0 - cell.x, bounds.x1 + cell.x, bounds.y0 - cell.y, bounds.y1 + cell.y};
    const auto agreements = agreementsOf(search, std::array{level}, Agreement(sheared, around));
    return agreements ? withoutAgreed(data, shear, grid, counts, agreements->front(), level) : std::nullopt;
}

} // namespace separatrix
