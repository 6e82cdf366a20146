#pragma once

#include "plot/layers/layer.h"

namespace separatrix::app {

/// The line that the user drags by two handles.
class OwnLineLayer : public Layer {
public:
    std::optional<LayerId> id() const override { return LayerId::OwnLine; }
    Needs needs(const Scene&) const override { return {{Product::OwnLine}}; }
    void paint(const Painting& painting) const override;
};

} // namespace separatrix::app
