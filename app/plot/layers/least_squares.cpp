#include "plot/layers/least_squares.h"

namespace separatrix::app {

void LeastSquaresLayer::paint(const Painting& painting) const {
    painting.drawMethod(Method::LeastSquares);
    if (const Outcome<RatedLine> rated = painting.analysis.line(Method::LeastSquares))
        painting.ringErrors(rated->line, rated->errors, painting.theme.strokeOf(Method::LeastSquares));
}

} // namespace separatrix::app
