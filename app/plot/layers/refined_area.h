#pragma once

#include "plot/layers/layer.h"

namespace separatrix::app {

/// Shades where the fast stage is not sure, so that the full calculation decides.
class RefinedAreaLayer : public Layer {
    Q_DECLARE_TR_FUNCTIONS(RefinedAreaLayer)

public:
    std::optional<LayerId> id() const override { return LayerId::RefinedArea; }
    Needs needs(const Scene&) const override { return {{Product::RefinedArea}}; }
    void paint(const Painting& painting) const override;
};

} // namespace separatrix::app
