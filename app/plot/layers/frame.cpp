#include "plot/layers/layers.h"

namespace separatrix::app {
namespace {

/// Outlines the frame.
class FrameLayer : public Layer {
public:
    void paint(const Painting& painting) const override {
        painting.canvas.outline(cornersOf(painting.scene.setup().frame),
                                {mixed(painting.theme.paper, painting.theme.muted, 0.6), 1.2});
    }
};

} // namespace

LayerPointer frameLayer() {
    return std::make_shared<FrameLayer>();
}

} // namespace separatrix::app
