#pragma once

#include "plot/layers/layer.h"

namespace separatrix::app {

/// The approximated line, and the slivers between it and the boundary.
class ApproximationLayer : public Layer {
    Q_DECLARE_TR_FUNCTIONS(ApproximationLayer)

public:
    std::optional<LayerId> id() const override { return LayerId::Approximation; }
    Needs needs(const Scene&) const override {
        return {{Product::ViewBoundary, Product::Sliver}, {Method::Approximation}};
    }
    void paint(const Painting& painting) const override;
};

} // namespace separatrix::app
