#include "plot/view_fit.h"

#include "language/wording.h"

namespace separatrix::app {

AxesSpec axesFor(const Contents& contents) {
    const Rect wanted = wantedView(contents);
    const Names names = Wording::shown(contents.setup.names);
    const bool mayBeEqual = contents.setup.metric == Metric::Plain && !contents.presentation.freeScales;
    return {wanted, mayBeEqual && suitsEqualScales(wanted), names.x, names.y};
}

} // namespace separatrix::app
