#pragma once

#include "plot/layers/layer.h"

namespace separatrix::app {

/// Shades the union of all separating lines.
class RegionLayer : public Layer {
    Q_DECLARE_TR_FUNCTIONS(RegionLayer)

public:
    std::optional<LayerId> id() const override { return LayerId::Region; }
    Needs needs(const Scene&) const override { return {{Product::Region}}; }
    void paint(const Painting& painting) const override;
};

} // namespace separatrix::app
