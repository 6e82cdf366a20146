#pragma once

#include "plot/layers/layer.h"

namespace separatrix::app {

/// Hatches where the two compared methods give different classes.
class DisagreementLayer : public Layer {
    Q_DECLARE_TR_FUNCTIONS(DisagreementLayer)

public:
    std::optional<LayerId> id() const override { return LayerId::Disagreement; }
    Needs needs(const Scene& scene) const override;
    void paint(const Painting& painting) const override;
};

} // namespace separatrix::app
