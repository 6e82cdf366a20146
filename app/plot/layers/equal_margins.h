#pragma once

#include "plot/layers/layer.h"

namespace separatrix::app {

/// The search's line with the smallest margin gap.
class EqualMarginsLayer : public Layer {
public:
    std::optional<LayerId> id() const override { return LayerId::EqualMargins; }
    Needs needs(const Scene&) const override { return {{Product::Search}, {Method::EqualMargins}}; }
    void paint(const Painting& painting) const override;
};

} // namespace separatrix::app
