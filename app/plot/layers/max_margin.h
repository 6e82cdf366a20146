#pragma once

#include "plot/layers/layer.h"

namespace separatrix::app {

/// The maximum-margin line, its corridor and the points that hold it.
class MaxMarginLayer : public Layer {
public:
    std::optional<LayerId> id() const override { return LayerId::MaxMargin; }
    Needs needs(const Scene&) const override { return {{Product::MaxMargin}, {Method::MaxMargin}}; }
    void paint(const Painting& painting) const override;
};

} // namespace separatrix::app
