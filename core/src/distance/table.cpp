#include "distance/table.h"

#include "support/parallel.h"

#include <atomic>

namespace separatrix {
namespace {

/// Work is counted in visits to a site, and a cell costs about this many besides.
constexpr std::size_t workPerCell = 400;
constexpr std::size_t budgetedCells = 150'000;
constexpr std::size_t budgetedVisitsPerSite = 4000;
/// The cells along each side of the coarse table that stands in when the budget runs out.
constexpr double coarseCells = 128;

std::vector<Cell> splitCell(const Rect& box, bool alongX, bool alongY) {
    const Point cut{alongX ? box.centre().x : box.x1, alongY ? box.centre().y : box.y1};
    std::vector<Cell> children;
    children.reserve(alongX && alongY ? 4 : 2);
    children.push_back({{box.x0, cut.x, box.y0, cut.y}});
    if (alongX)
        children.push_back({{cut.x, box.x1, box.y0, cut.y}});
    if (alongY)
        children.push_back({{box.x0, cut.x, cut.y, box.y1}});
    if (alongX && alongY)
        children.push_back({{cut.x, box.x1, cut.y, box.y1}});
    return children;
}

class TableBuilder {
public:
    /// A coarse builder has no budget, but stops at coarseCells and never starts a patch afresh.
    TableBuilder(const Field& field, const Rect& rect, Point tolerance, bool coarse,
                 const std::stop_token& stop)
        : field_(field),
          tolerance_(tolerance),
          coarse_(coarse),
          stop_(stop),
          // Halfway between two halvings, so that rounding cannot decide which is the last.
          smallestCell_(coarse ? sizeOf(rect) * (1.5 / coarseCells) : tolerance * 0.35),
          budget_(budgetedCells * workPerCell + budgetedVisitsPerSite * field.data().points().size()) {}

    /// False if the budget ran out. The whole work does not depend on the order, so neither does that.
    bool build(Cell& root) {
        root.verdict = field_.verdictByMoments(root.box);
        if (root.verdict == Verdict::Tie) {
            Patch patch(field_, field_.allSites(), root.box, firstPrecision(root.box));
            fill(root, patch);
        }
        return !overBudget();
    }

private:
    void charge(std::size_t work) { work_.fetch_add(work, std::memory_order_relaxed); }
    bool overBudget() const { return !coarse_ && work_.load(std::memory_order_relaxed) > budget_; }

    /// What the score changes by over the tolerance, going by its contrast and the distance to the data.
    double firstPrecision(const Rect& rect) const {
        const Point tolerance = times(coarse_ ? smallestCell_ : tolerance_, field_.scale());
        const double distance =
            length(field_.toLocal(rect.centre())) + length(times(sizeOf(rect), field_.scale())) / 4;
        return field_.contrast() * std::min(length(tolerance) / (field_.spread() + distance), 1e-3) / 2;
    }

    void fill(Cell& cell, Patch& patch) {
        throwIfStopped(stop_);
        charge(workPerCell + patch.looseCount());
        const Slab& slab = patch.slab();
        cell.verdict = slab.verdictOver(cell.box);
        if (cell.verdict != Verdict::Tie || overBudget())
            return;
        const Point steps = times(slab.gradient, tolerance_);
        const double overTolerance = std::sqrt(dot(steps, steps));
        const double rise = slab.riseOver(cell.box) + slab.halfThickness;
        if (std::abs(slab.middle) > rise + patch.noise())
            return keep(cell, patch, true);
        if (std::abs(slab.middle) + rise <= patch.noise())
            return keep(cell, patch, 2 * slab.halfThickness <= overTolerance);
        // Where the score is flatter than was assumed, the inherited error would move the boundary too far.
        const double bent = dot(patch.thicknessByAxis(), over(tolerance_, sizeOf(cell.box)));
        const double allowed = std::max(overTolerance, bent) / 10;
        if (!coarse_ && patch.error() > std::max(allowed, patch.noise())) {
            Patch afresh(field_, field_.allSites(), cell.box, std::max(allowed, patch.noise()) / 4);
            return fill(cell, afresh);
        }
        if (2 * slab.halfThickness <= overTolerance / 2)
            return keep(cell, patch, true);
        split(cell, patch);
    }

    void split(Cell& cell, Patch& patch) {
        const bool wide = cell.box.width() > smallestCell_.x;
        const bool tall = cell.box.height() > smallestCell_.y;
        if (!wide && !tall)
            return keep(cell, patch, !coarse_);
        const Point thickness = patch.thicknessByAxis();
        cell.children = splitCell(cell.box, wide && !(tall && 4 * thickness.x < thickness.y),
                                  tall && !(wide && 4 * thickness.y < thickness.x));
        const bool worthThreads = patch.nearCount() > 500;
        charge(patch.summarise());
        forEachIndexIf(worthThreads, cell.children.size(), [&](std::size_t index) {
            Cell& child = cell.children[index];
            child.verdict = field_.verdictByMoments(child.box);
            if (child.verdict == Verdict::Tie) {
                Patch part(patch, child.box);
                fill(child, part);
            }
        });
    }

    void keep(Cell& cell, const Patch& patch, bool resolved) {
        charge(patch.clusteredCount());
        cell.slab = patch.slab();
        cell.resolved = resolved;
        cell.cornerError = patch.error() + patch.noise();
        std::ranges::transform(cornersOf(cell.box), cell.cornerScores.begin(),
                               [&patch](Point corner) { return patch.scoreAt(corner); });
    }

    const Field& field_;
    Point tolerance_;
    bool coarse_;
    const std::stop_token& stop_;
    Point smallestCell_;
    std::size_t budget_;
    std::atomic<std::size_t> work_ = 0;
};

void collectLeaves(const Cell& cell, std::vector<const Cell*>& leaves) {
    if (cell.children.empty())
        leaves.push_back(&cell);
    for (const Cell& child : cell.children)
        collectLeaves(child, leaves);
}

Verdict verdictOfCellsUnder(const Cell& cell, Point p) {
    if (!cell.box.contains(p))
        return Verdict::Tie;
    for (const Cell& child : cell.children)
        if (const Verdict verdict = verdictOfCellsUnder(child, p); verdict != Verdict::Tie)
            return verdict;
    return cell.verdict;
}

} // namespace

Table::Table(const Field& field, const Rect& rect, Point tolerance, const std::stop_token& stop)
    : root_{rect} {
    const auto attainable = [](double wanted, double low, double high, double origin) {
        const double rounding = touchTolerance(std::max({std::abs(low), std::abs(high), std::abs(origin)}));
        return std::max(std::min(wanted, high - low), rounding);
    };
    tolerance_ = {attainable(tolerance.x, rect.x0, rect.x1, field.origin().x),
                  attainable(tolerance.y, rect.y0, rect.y1, field.origin().y)};
    if (!field.identical() && !TableBuilder(field, rect, tolerance_, false, stop).build(root_)) {
        root_ = Cell{rect};
        TableBuilder(field, rect, tolerance_, true, stop).build(root_);
    }
    collectLeaves(root_, leaves_);
}

Verdict Table::verdictAt(Point p) const {
    const Cell* cell = &root_;
    while (!cell->children.empty()) {
        const Rect& first = cell->children.front().box;
        cell = &cell->children[(p.x > first.x1 ? 1 : 0) + (p.y > first.y1 ? cell->children.size() / 2 : 0)];
    }
    return cell->verdict != Verdict::Tie ? cell->verdict : cell->slab.verdictAt(p);
}

Verdict Table::verdictOfCellsAt(Point p) const {
    return verdictOfCellsUnder(root_, p);
}

} // namespace separatrix
