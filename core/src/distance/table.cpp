// The target tree for a boundary: an adaptive quadtree whose cells carry patches down from the root.
//
// A cell is finished when its slab clears the tie band, or confines the zero of the score to half the
// tolerance. If that takes more than the budget, or ties fill the cells, the tree is dropped for a sketch of
// limited depth, and that for a coarser one if need be. A sketch proves less, but what it proves is as
// certain.

#include "distance/table.h"

#include "support/parallel.h"

#include <separatrix/boundary.h>

namespace separatrix {
namespace {

/// At about 200 bytes each, this many take 60 MB. An ordinary boundary needs some thousands.
constexpr std::size_t mostCells = 300'000;

/// One try at a table. It may do `fixedWork`, and `workPerPoint` for each point of the data.
struct Attempt {
    double sketchCells = 0; ///< along each side; 0 to go on to the tolerance
    Work fixedWork = 0;
    Work workPerPoint = 0;
};
/// The first has several times what heavily overlapping clouds need. 128 cells are some pixels each on a
/// screen, and 16 still show which class wins away from the points.
constexpr std::array<Attempt, 3> tableAttempts{
    {{0, 100'000'000, 1200}, {128, 15'000'000, 300}, {16, 2'000'000, 100}}};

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
    /// A sketch never starts a patch afresh.
    TableBuilder(const Field& field, const Rect& rect, Point tolerance, const Attempt& attempt,
                 const std::stop_token& stop)
        : field_(field),
          tolerance_(tolerance),
          sketch_(attempt.sketchCells > 0),
          stop_(stop),
          // Both lie between two halvings, so that rounding cannot decide which is the last. A cell of 0.35
          // tolerances has a diagonal of half of one.
          smallestCell_(sketch_ ? sizeOf(rect) * (1.5 / attempt.sketchCells) : tolerance * 0.35),
          work_(attempt.fixedWork + attempt.workPerPoint * field.data().points().size()) {}

    /// False if the attempt was given up.
    bool build(Cell& root) {
        root.verdict = field_.verdictByMoments(root.box);
        if (root.verdict == Verdict::Tie) {
            Patch patch(field_, field_.allSites(), root.box, firstPrecision(root.box));
            fill(root, patch);
        }
        return !givenUp();
    }

private:
    bool givenUp() const { return work_.exhausted() || cells_.exhausted() || hiddenByTies_; }

    /// What the score changes by over the tolerance, going by its contrast and the distance to the data. The
    /// cap keeps a coarse tolerance from hiding the score's sign. A guess that is too large only costs a
    /// fresh start.
    double firstPrecision(const Rect& rect) const {
        const Point tolerance = multiplied(sketch_ ? smallestCell_ : tolerance_, field_.scale());
        const double distance =
            length(field_.toLocal(rect.centre())) + length(multiplied(sizeOf(rect), field_.scale())) / 4;
        return field_.contrast() * std::min(length(tolerance) / (field_.spread() + distance), 1e-3) / 2;
    }

    void fill(Cell& cell, Patch& patch) {
        throwIfStopped(stop_);
        work_.spend(patch.setUpWork());
        const Slab& slab = patch.slab();
        cell.verdict = slab.verdictOver(cell.box);
        if (cell.verdict != Verdict::Tie || givenUp())
            return;
        const Point steps = multiplied(slab.gradient, tolerance_);
        const double overTolerance = std::sqrt(dot(steps, steps));
        const double rise = slab.riseOver(cell.box) + slab.halfThickness;
        if (std::abs(slab.middle) > rise + patch.noise())
            return keep(cell, patch, true);
        if (std::abs(slab.middle) + rise <= patch.noise())
            return keep(cell, patch, 2 * slab.halfThickness <= overTolerance);
        // Where the score is flatter than was assumed, the inherited error would move the boundary too far.
        // It may take a tenth of the tolerance, and a fresh start aims at a quarter of that to leave room
        // below.
        const double bent = dot(patch.thicknessByAxis(), divided(tolerance_, sizeOf(cell.box)));
        const double allowed = std::max(overTolerance, bent) / 10;
        if (!sketch_ && patch.error() > std::max(allowed, patch.noise())) {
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
            return keep(cell, patch, !sketch_);
        const Point thickness = patch.thicknessByAxis();
        // Halving a side quarters its share of the thickness, so a side with under a quarter can wait.
        cell.children = splitCell(cell.box, wide && !(tall && 4 * thickness.x < thickness.y),
                                  tall && !(wide && 4 * thickness.y < thickness.x));
        // Below this, a task costs about as much to hand over as to do.
        const bool worthThreads = patch.nearCount() > 500;
        work_.spend(patch.expandFarField());
        cells_.spend(cell.children.size());
        forEachIndexIf(worthThreads, cell.children.size(), [&](std::size_t index) {
            Cell& child = cell.children[index];
            child.verdict = field_.verdictByMoments(child.box);
            if (child.verdict == Verdict::Tie && !givenUp()) {
                Patch part(patch, child.box);
                fill(child, part);
            }
        });
    }

    /// Whether ties fill so much of a cell that the score's sign is no guide to the verdicts. They do in any
    /// deep enough zoom, where the curve is still wanted, so nothing finer than an export of the data counts.
    bool tiesHideTheBoundary(const Rect& box, const Slab& slab) const {
        const Point ofData = exportTolerance(field_.data().details().bounds);
        const Point visible{std::max(tolerance_.x, ofData.x), std::max(tolerance_.y, ofData.y)};
        return field_.classesAreAlike() && box.width() > visible.x && box.height() > visible.y &&
               slab.tieGuard > length(multiplied(slab.gradient, visible));
    }

    void keep(Cell& cell, const Patch& patch, bool resolved) {
        work_.spend(cell.cornerScores.size() * patch.nearCount());
        cell.slab = patch.slab();
        cell.resolved = resolved && !tiesHideTheBoundary(cell.box, cell.slab);
        if (resolved && !cell.resolved && !sketch_)
            hiddenByTies_ = true;
        cell.cornerError = patch.error() + patch.noise();
        std::ranges::transform(cornersOf(cell.box), cell.cornerScores.begin(),
                               [&patch](Point corner) { return patch.scoreAt(corner); });
    }

    const Field& field_;
    Point tolerance_;
    bool sketch_;
    const std::stop_token& stop_;
    Point smallestCell_;
    Budget work_;
    Budget cells_{mostCells};
    std::atomic<bool> hiddenByTies_ = false;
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

/// The line beyond which `slab` is sure of `label`, with that side positive.
Line sureSide(const Slab& slab, Label label) {
    Line line = lineWithNormal(slab.gradient * signOf(label), slab.centre);
    line.w2 += signOf(label) * slab.middle - slab.halfThickness - slab.tieGuard;
    return line;
}

} // namespace

CellParts partsOf(const Cell& leaf) {
    CellParts parts;
    if (leaf.verdict != Verdict::Tie) {
        parts.sure[leaf.verdict == Verdict::Positive ? Label::Positive : Label::Negative] =
            outlineOf(leaf.box);
        return parts;
    }
    parts.unsure = outlineOf(leaf.box);
    if (!std::isfinite(leaf.slab.halfThickness))
        return parts;
    for (const Label label : bothLabels) {
        const Line edge = sureSide(leaf.slab, label);
        parts.sure[label] = clipPolygon(parts.unsure, edge);
        parts.unsure = clipPolygon(parts.unsure, edge.flipped());
    }
    return parts;
}

Table::Table(const Field& field, const Rect& rect, Point tolerance, const std::stop_token& stop)
    : root_{rect} {
    const auto attainable = [](double wanted, double low, double high, double origin) {
        const double rounding = touchTolerance(std::max({std::abs(low), std::abs(high), std::abs(origin)}));
        return std::max(std::min(wanted, high - low), rounding);
    };
    tolerance_ = {attainable(tolerance.x, rect.x0, rect.x1, field.origin().x),
                  attainable(tolerance.y, rect.y0, rect.y1, field.origin().y)};
    for (const Attempt& attempt : tableAttempts) {
        if (field.identical() || TableBuilder(field, rect, tolerance_, attempt, stop).build(root_))
            break;
        root_ = Cell{.box = rect, .resolved = false};
    }
    collectLeaves(root_, leaves_);
    complete_ = std::ranges::all_of(leaves_, &Cell::resolved);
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
