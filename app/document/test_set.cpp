#include "document/test_set.h"

#include <separatrix/evaluation.h>

namespace separatrix::app {

PointList allPoints(const PointList& points, const Setup& setup) {
    return setup.test.empty() ? points : points + setup.test;
}

void holdOutTestPoints(Draft& draft, double share, std::uint64_t seed) {
    returnTestPoints(draft);
    const Split split = holdOut(spanOf(draft.points), share, seed);
    draft.points = {split.training.begin(), split.training.end()};
    draft.setup.test = {split.test.begin(), split.test.end()};
    draft.selection.clear();
}

void addTestPoints(Draft& draft, const PointList& added) {
    draft.setup.test += added;
    if (const std::optional<Rect> bounds = boundsOf(spanOf(added)))
        draft.setup.frame = grownFrame(draft.setup.frame, *bounds);
}

void moveSelectionToTest(Draft& draft) {
    for (const qsizetype index : std::as_const(draft.selection))
        draft.setup.test.append(draft.points.at(index));
    draft.remove(std::exchange(draft.selection, {}));
}

void returnTestPoints(Draft& draft) {
    draft.points = allPoints(draft.points, draft.setup);
    draft.setup.test = {};
}

void swapClasses(PointList& points, Setup& setup) {
    for (PointList* list : {&points, &setup.test})
        for (LabelledPoint& point : *list)
            point.label = opposite(point.label);
    std::swap(setup.names.positive, setup.names.negative);
}

} // namespace separatrix::app
