#pragma once

#include "plot/layers/layer.h"

namespace separatrix::app {

/// The centroids and their bisector.
class NearestCentroidLayer : public Layer {
public:
    std::optional<LayerId> id() const override { return LayerId::NearestCentroid; }
    Needs needs(const Scene&) const override { return {{}, {Method::NearestCentroid}}; }
    void paint(const Painting& painting) const override;
};

} // namespace separatrix::app
