#pragma once

// Each layer is defined in the file of its name. Their order is in scene.cpp.

#include "plot/layers/layer.h"

namespace separatrix::app {

using LayerPointer = std::shared_ptr<const Layer>;

LayerPointer classColoursLayer();
LayerPointer disagreementLayer();
LayerPointer fanLayer();
LayerPointer frameLayer();
LayerPointer gridLayer();
LayerPointer markersLayer();
LayerPointer notesLayer();
LayerPointer ownLineLayer();
LayerPointer pointsLayer();
LayerPointer refinedAreaLayer();
LayerPointer regionLayer();
LayerPointer searchLayer();
LayerPointer sliversLayer();
LayerPointer errorBandsLayer();
LayerPointer insetLayer();
LayerPointer marginsLayer();
LayerPointer testPointsLayer();
LayerPointer wobbleLayer();
LayerPointer methodLayer(Method method);

} // namespace separatrix::app
