#pragma once

#include "plot/layers/layer.h"

namespace separatrix::app {

/// The training points, and which of them are selected.
class PointsLayer : public Layer {
public:
    std::optional<LayerId> id() const override { return std::nullopt; }
    void paint(const Painting& painting) const override;
};

} // namespace separatrix::app
