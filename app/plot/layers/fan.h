#pragma once

#include "plot/layers/layer.h"

namespace separatrix::app {

/// The zero-error lines whose margin gap is zero, and the point that they all pass through.
class FanLayer : public Layer {
public:
    std::optional<LayerId> id() const override { return LayerId::Fan; }
    Needs needs(const Scene&) const override { return {{Product::Fan}}; }
    void paint(const Painting& painting) const override;
};

} // namespace separatrix::app
