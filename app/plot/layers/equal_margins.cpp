#include "plot/layers/equal_margins.h"

namespace separatrix::app {

void EqualMarginsLayer::paint(const Painting& painting) const {
    const Outcome<Search>& search = painting.analysis.search;
    painting.drawMethod(Method::EqualMargins, search && search->best
                                                  ? Wording::gap(search->steps[*search->best].marginGap)
                                                  : QString());
}

} // namespace separatrix::app
