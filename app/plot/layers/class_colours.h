#pragma once

#include "plot/layers/layer.h"

namespace separatrix::app {

/// Tints the plane with the class that mean distance gives it.
class ClassColoursLayer : public Layer {
    Q_DECLARE_TR_FUNCTIONS(ClassColoursLayer)

public:
    std::optional<LayerId> id() const override { return LayerId::ClassColours; }
    Needs needs(const Scene&) const override { return {{Product::ViewBoundary}}; }
    void paint(const Painting& painting) const override;
};

} // namespace separatrix::app
