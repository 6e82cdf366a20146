#pragma once

#include "plot/layers/layer.h"

namespace separatrix::app {

/// The curve on which both mean distances are equal, with rings on the points that it gets wrong.
class BoundaryLayer : public Layer {
public:
    std::optional<LayerId> id() const override { return LayerId::Boundary; }
    Needs needs(const Scene&) const override { return {{Product::ViewBoundary, Product::Mistakes}}; }
    void paint(const Painting& painting) const override;
};

} // namespace separatrix::app
