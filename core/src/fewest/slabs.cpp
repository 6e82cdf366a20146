// The window is cut into vertical slabs at the ends of the edges. In each slab the shape is a stack of
// trapezoids, and each of those extends a polygon that it meets in the slab before.

#include "fewest/slabs.h"

#include "geometry/vectors.h"

namespace separatrix {
namespace {

/// About a cell for each pixel of a figure.
constexpr int sampledCells = 1024;

/// The heights that a trapezoid spans on its left side and on its right.
struct Trapezoid {
    Extent left;
    Extent right;
};

struct GrowingArea {
    Polyline floor;
    Polyline ceiling;
};

double heightOn(const Segment& segment, double x) {
    const Point step = segment.to - segment.from;
    return segment.from.y + step.y * ((x - segment.from.x) / step.x);
}

std::vector<double> slabSides(std::span<const SlabEdge> edges, const Rect& window, bool sampled) {
    std::vector<double> sides;
    if (sampled)
        for (int column = 1; column < sampledCells; ++column)
            sides.push_back(window.x0 + window.width() * column / sampledCells);
    else
        for (const SlabEdge& edge : edges)
            sides.insert(sides.end(), {edge.segment.from.x, edge.segment.to.x});
    std::ranges::sort(sides);
    // Ends this close are one corner, found twice.
    const double same = 1e-10 * window.width();
    std::vector<double> distinct{window.x0};
    for (const double x : sides)
        if (x > distinct.back() + same && x < window.x1 - same)
            distinct.push_back(x);
    distinct.push_back(window.x1);
    return distinct;
}

/// From the bottom up. `edges` are in that order, and `outside` is beyond them all.
std::vector<Trapezoid> trapezoidsOf(std::span<const SlabEdge> edges, Extent slab, BeyondEdges beyond,
                                    Extent outside) {
    std::vector<Trapezoid> stack;
    Point floor{outside.low, outside.low};
    bool inside = beyond.below;
    for (const SlabEdge& edge : edges) {
        if (edge.floor == inside)
            continue;
        const Point heights{heightOn(edge.segment, slab.low), heightOn(edge.segment, slab.high)};
        if (inside)
            stack.push_back(
                {{floor.x, std::max(floor.x, heights.x)}, {floor.y, std::max(floor.y, heights.y)}});
        floor = heights;
        inside = edge.floor;
    }
    if (inside && beyond.above)
        stack.push_back({{floor.x, outside.high}, {floor.y, outside.high}});
    return stack;
}

/// The runs of whole cells that stand for trapezoids without width.
std::vector<Trapezoid> inWholeCells(std::span<const Trapezoid> stack, const Rect& window) {
    const double cell = window.height() / sampledCells;
    const auto snapped = [&](double y) { return window.y0 + std::round((y - window.y0) / cell) * cell; };
    std::vector<Trapezoid> runs;
    for (const Trapezoid& trapezoid : stack) {
        const Extent run{snapped(trapezoid.left.low), snapped(trapezoid.left.high)};
        if (!runs.empty() && runs.back().left.high >= run.low)
            runs.back().left.high = runs.back().right.high = run.high;
        else if (!run.empty())
            runs.push_back({run, run});
    }
    return runs;
}

/// Adds a corner, unless it is within `rounding` of the last. One in line with the last two replaces the
/// last.
void extendChain(Polyline& chain, Point p, double rounding) {
    if (!chain.empty() && chain.back().x == p.x && std::abs(chain.back().y - p.y) <= rounding)
        return;
    if (const std::size_t size = chain.size();
        size > 1 && chain[size - 2].x < p.x &&
        std::abs(heightOn({chain[size - 2], p}, chain.back().x) - chain.back().y) <= rounding)
        chain.pop_back();
    chain.push_back(p);
}

/// Moves out of `open` the area that each trapezoid continues, if any. The widest joins come first, so that
/// the cuts left between areas are short.
std::vector<GrowingArea> takeContinued(std::span<GrowingArea> open, std::span<const Trapezoid> stack,
                                       double rounding) {
    struct Join {
        double width = 0;
        std::size_t area = 0;
        std::size_t trapezoid = 0;
    };
    std::vector<Join> joins;
    for (std::size_t i = 0, j = 0; i < open.size() && j < stack.size();) {
        const double top = open[i].ceiling.back().y;
        const Extent shared{std::max(open[i].floor.back().y, stack[j].left.low),
                            std::min(top, stack[j].left.high)};
        if (shared.size() > rounding)
            joins.push_back({shared.size(), i, j});
        ++(top < stack[j].left.high ? i : j);
    }
    std::ranges::sort(joins, std::greater(), &Join::width);
    std::vector<GrowingArea> continued(stack.size());
    for (const Join& join : joins)
        if (continued[join.trapezoid].floor.empty())
            std::swap(continued[join.trapezoid], open[join.area]);
    return continued;
}

} // namespace

bool meetsSample(Extent xs, const Rect& window) {
    constexpr double rounding = 1e-6; // of a cell
    const auto columnAt = [&](double x) { return (x - window.x0) / window.width() * sampledCells - 0.5; };
    return std::ceil(columnAt(xs.low) - rounding) <= columnAt(xs.high) + rounding;
}

std::vector<Polygon> areasBetween(std::vector<SlabEdge> edges, BeyondEdges beyond, const Rect& window) {
    const bool sampled = edges.size() > mostExactEdges;
    std::erase_if(edges, [](const SlabEdge& edge) { return !(edge.segment.from.x < edge.segment.to.x); });
    std::ranges::sort(edges, {}, [](const SlabEdge& edge) { return edge.segment.from.x; });
    const std::vector<double> sides = slabSides(edges, window, sampled);
    Rect bounds = window;
    for (const SlabEdge& edge : edges) {
        extend(bounds, edge.segment.from);
        extend(bounds, edge.segment.to);
    }
    const Extent outside{bounds.y0 - window.height(), bounds.y1 + window.height()};
    const double rounding = 1e-9 * window.height();

    std::vector<Polygon> areas;
    const auto finish = [&](GrowingArea& area) {
        if (area.floor.empty())
            return;
        area.floor.insert(area.floor.end(), area.ceiling.rbegin(), area.ceiling.rend());
        if (Polygon part = clipPolygon(area.floor, window); !part.empty())
            areas.push_back(std::move(part));
    };
    std::vector<GrowingArea> open;
    std::vector<SlabEdge> active;
    auto waiting = edges.begin();
    for (std::size_t i = 1; i < sides.size(); ++i) {
        const Extent slab{sides[i - 1], sides[i]};
        const double middle = slab.middle();
        for (; waiting != edges.end() && waiting->segment.from.x <= middle; ++waiting)
            active.push_back(*waiting);
        std::erase_if(active, [middle](const SlabEdge& edge) { return edge.segment.to.x <= middle; });
        std::ranges::sort(active, {},
                          [middle](const SlabEdge& edge) { return heightOn(edge.segment, middle); });
        const auto stack = sampled
                               ? inWholeCells(trapezoidsOf(active, {middle, middle}, beyond, outside), window)
                               : trapezoidsOf(active, slab, beyond, outside);
        std::vector<GrowingArea> grown = takeContinued(open, stack, rounding);
        for (std::size_t j = 0; j < stack.size(); ++j) {
            const auto [left, right] = stack[j];
            extendChain(grown[j].floor, {slab.low, left.low}, rounding);
            extendChain(grown[j].floor, {slab.high, right.low}, rounding);
            extendChain(grown[j].ceiling, {slab.low, left.high}, rounding);
            extendChain(grown[j].ceiling, {slab.high, right.high}, rounding);
        }
        std::ranges::for_each(open, finish);
        open = std::move(grown);
    }
    std::ranges::for_each(open, finish);
    return areas;
}

} // namespace separatrix
