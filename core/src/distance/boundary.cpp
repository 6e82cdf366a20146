// From the table to a Boundary: marching squares gives the curves, Douglas–Peucker thins them, and they cut
// the rectangle into the classes' areas. The curves of an incomplete table are not to be trusted with that,
// so its areas are put together from the parts of cells that are proven.

#include "contour/outlines.h"
#include "distance/contour.h"
#include "distance/rule_details.h"
#include "support/parallel.h"

#include <separatrix/boundary.h>

namespace separatrix {
namespace {

/// A Newton step along the edge of the rectangle, since the ends are the vertices that people read off.
Point polishedEnd(const Field& field, const Table& table, Point end) {
    const Rect& rect = table.rect();
    const bool onSide = end.x == rect.x0 || end.x == rect.x1;
    if (onSide && (end.y == rect.y0 || end.y == rect.y1))
        return end;
    const auto axis = onSide ? &Point::y : &Point::x;
    const Tangent tangent = field.tangentAt(end);
    if (const double step = tangent.score / tangent.gradient.*axis;
        std::abs(step) < table.tolerance().*axis / 2)
        end.*axis -= step;
    return clampTo(rect, end);
}

bool mostlyPositive(const Table& table) {
    double balance = 0;
    for (const Cell* cell : table.leaves()) {
        const Verdict verdict =
            cell->verdict != Verdict::Tie ? cell->verdict : verdictOf(cell->slab.middle, 0);
        balance += static_cast<int>(verdict) * cell->box.width() * cell->box.height();
    }
    return balance > 0;
}

/// Adds the parts of `cell` to the two areas, as few pieces that do not overlap. Returns the verdict that all
/// of it shares, which is a tie where none of it is proven.
std::optional<Verdict> addProvenAreas(const Cell& cell, Boundary& boundary) {
    if (cell.children.empty()) {
        CellParts parts = partsOf(cell);
        const bool unproven =
            parts.sure.positive().empty() && parts.sure.negative().empty() && !parts.unsure.empty();
        if (!parts.sure.positive().empty())
            boundary.positiveArea.push_back(std::move(parts.sure[Label::Positive]));
        if (!parts.unsure.empty())
            boundary.undecidedArea.push_back(std::move(parts.unsure));
        return cell.verdict != Verdict::Tie || unproven ? std::optional(cell.verdict) : std::nullopt;
    }
    std::optional<Verdict> shared = addProvenAreas(cell.children.front(), boundary);
    for (const Cell& child : std::span(cell.children).subspan(1))
        if (addProvenAreas(child, boundary) != shared)
            shared.reset();
    if (shared && *shared != Verdict::Negative) {
        auto& pieces = *shared == Verdict::Positive ? boundary.positiveArea : boundary.undecidedArea;
        pieces.resize(pieces.size() - cell.children.size());
        pieces.push_back(outlineOf(cell.box));
    }
    return shared;
}

} // namespace

Point exportTolerance(const Rect& frame) {
    return sizeOf(frame) * 1e-4;
}

Outcome<Boundary> traceBoundary(const MeanDistance& rule, const Rect& rect, Point tolerance,
                                const std::stop_token& stop) {
    checkView(rect, tolerance);
    const Field& field = rule.details().field;
    if (field.identical())
        return Absence::IdenticalClasses;
    const auto table = tolerance == exportTolerance(rect)
                           ? rule.details().frameTable(rect, stop)
                           : std::make_shared<const Table>(field, rect, tolerance, stop);
    Boundary boundary{rect};
    boundary.complete = table->complete();
    std::vector<Polyline> contours = contoursOf(*table);
    const bool polish = boundary.complete && field.affordsTangents(2 * contours.size());
    for (Polyline& contour : contours) {
        throwIfStopped(stop);
        if (contour.front() != contour.back() && polish) {
            contour.front() = polishedEnd(field, *table, contour.front());
            contour.back() = polishedEnd(field, *table, contour.back());
        }
    }
    // The table has used half of the tolerance, and the error of its scores a tenth.
    boundary.curves = simplifiedContours(contours, rect, table->tolerance() * 0.4, stop);
    if (boundary.complete)
        boundary.positiveArea =
            areaOnLeft(boundary.curves, rect, [&table] { return mostlyPositive(*table); });
    else
        addProvenAreas(table->root(), boundary);
    return boundary;
}

} // namespace separatrix
