#include "plot/layers/frame.h"

namespace separatrix::app {

void FrameLayer::paint(const Painting& painting) const {
    painting.canvas.outline(cornersOf(painting.setup().frame),
                            {mixed(painting.theme.paper, painting.theme.muted, 0.6), 1.2});
}

} // namespace separatrix::app
