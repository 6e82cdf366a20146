#pragma once

#include "plot/layers/layer.h"

namespace separatrix::app {

/// Colours the nodes of the grid by class, and marks the two rows of separating points.
class GridLayer : public Layer {
    Q_DECLARE_TR_FUNCTIONS(GridLayer)

public:
    std::optional<LayerId> id() const override { return LayerId::Grid; }
    Needs needs(const Scene&) const override { return {{Product::Grid}}; }
    void paint(const Painting& painting) const override;
};

} // namespace separatrix::app
