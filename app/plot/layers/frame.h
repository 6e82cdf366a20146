#pragma once

#include "plot/layers/layer.h"

namespace separatrix::app {

/// Outlines the frame.
class FrameLayer : public Layer {
public:
    std::optional<LayerId> id() const override { return std::nullopt; }
    void paint(const Painting& painting) const override;
};

} // namespace separatrix::app
