#include "tools/selection_edits.h"

#include "tools/decimals.h"

namespace separatrix::app {

void SelectionEdits::selectAll() {
    context_.document.select(pointsWhere(context_.document.points(), [](Point) { return true; }));
}

void SelectionEdits::nudge(Point steps, Point pixel) {
    Document& document = context_.document;
    const GridStep step = context_.settings.snap ? gridStepOf(document.setup()) : pixelStep(pixel * 4);
    const Decimals decimals(pixel * 0.001);
    const auto move = [&](Draft& draft) {
        draft.move(draft.selection, [&](qsizetype index) {
            return decimals.sum(draft.points.at(index).at, {steps.x * step.x, steps.y * step.y});
        });
    };
    document.edit(tr("Nudge points"), move, Repeats::Merge);
}

void SelectionEdits::duplicate(Point pixel) {
    const GridStep step =
        context_.settings.snap ? gridStepOf(context_.document.setup()) : pixelStep(pixel * 25);
    const Decimals decimals(pixel * 0.001);
    context_.document.edit(tr("Duplicate points"), [&](Draft& draft) {
        std::vector<LabelledPoint> copies;
        copies.reserve(draft.selection.size());
        for (const qsizetype index : std::as_const(draft.selection))
            copies.push_back(
                {decimals.sum(draft.points.at(index).at, {step.x, -step.y}), draft.points.at(index).label});
        draft.selection = draft.add(copies);
    });
}

void SelectionEdits::remove() {
    context_.document.edit(tr("Delete points"),
                           [](Draft& draft) { draft.remove(std::exchange(draft.selection, {})); });
}

void SelectionEdits::swapClass() {
    context_.document.edit(tr("Change class"),
                           [](Draft& draft) { draft.relabel(draft.selection, opposite); });
}

void SelectionEdits::snapToGrid() {
    context_.document.edit(tr("Move to the grid"), [](Draft& draft) {
        const GridStep step = gridStepOf(draft.setup);
        draft.move(draft.selection,
                   [&](qsizetype index) { return snapped(draft.points.at(index).at, step); });
    });
}

} // namespace separatrix::app
