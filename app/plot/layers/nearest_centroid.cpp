#include "plot/layers/nearest_centroid.h"

namespace separatrix::app {

void NearestCentroidLayer::paint(const Painting& painting) const {
    painting.drawMethod(Method::NearestCentroid);
    if (painting.analysis.line(Method::NearestCentroid))
        painting.drawCentroids(painting.theme.strokeOf(Method::NearestCentroid).colour);
}

} // namespace separatrix::app
