#pragma once

#include "plot/layers/layer.h"

namespace separatrix::app {

/// The points to classify: a “?” each, until their classes are asked for.
class MarkersLayer : public Layer {
    Q_DECLARE_TR_FUNCTIONS(MarkersLayer)

public:
    std::optional<LayerId> id() const override { return std::nullopt; }
    Needs needs(const Scene& scene) const override;
    void paint(const Painting& painting) const override;

private:
    static QStringList findingsAt(const Painting& painting, Point marker, bool withMeanDistance);
};

} // namespace separatrix::app
