#pragma once

#include "plot/layers/layer.h"

namespace separatrix::app {

/// The least-squares line.
class LeastSquaresLayer : public Layer {
public:
    std::optional<LayerId> id() const override { return LayerId::LeastSquares; }
    Needs needs(const Scene&) const override { return {{}, {Method::LeastSquares}}; }
    void paint(const Painting& painting) const override;
};

} // namespace separatrix::app
