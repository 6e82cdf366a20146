#include "plot/views/view_fit.h"

#include "language/wording.h"

namespace separatrix::app {
namespace {

AxesSpec axesShowing(const Rect& wanted, const Contents& contents) {
    const Names names = Wording::shown(contents.setup.names);
    const Presentation& shown = contents.presentation;
    return {wanted, contents.setup.metric == Metric::Plain && !shown.freeScales && !shown.withOrigin, names.x,
            names.y};
}

template <class T>
bool hasLeft(const Rect& view, const QList<T>& before, const QList<T>& after) {
    const std::optional<Rect> bounds = after.isSharedWith(before) ? std::nullopt : boundsOf(spanOf(after));
    return bounds && !(view.contains({bounds->x0, bounds->y0}) && view.contains({bounds->x1, bounds->y1}));
}

} // namespace

AxesSpec axesFor(const Contents& contents) {
    return axesShowing(wantedView(contents), contents);
}

void HeldFit::refit(const Contents& contents) {
    seen_ = contents;
    fitted_ = fittedView(contents);
}

void HeldFit::follow(const Contents& contents, const Rect& shown, bool byPointer) {
    const Presentation& now = contents.presentation;
    const bool asked =
        now.withOrigin != seen_.presentation.withOrigin || (seen_.presentation.view && !now.view);
    const auto loses = [&] {
        return hasLeft(shown, seen_.points, contents.points) ||
               hasLeft(shown, seen_.setup.test, contents.setup.test) ||
               (seen_.setup.markers != contents.setup.markers && hasLeft(shown, {}, contents.setup.markers));
    };
    if (asked || (!byPointer && !now.view && loses()))
        refit(contents);
    else
        seen_ = contents;
}

AxesSpec HeldFit::axesFor(const Contents& contents) const {
    return axesShowing(chosenView(contents.presentation).value_or(fitted_), contents);
}

} // namespace separatrix::app
