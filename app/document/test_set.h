#pragma once

// Edits that move points into and out of the test set, or touch it and the training points alike.

#include "document/draft.h"

namespace separatrix::app {

/// The training points, then the test points.
PointList allPoints(const PointList& points, const Setup& setup);

/// Returns the test points to training, then sets `share` of each class aside. 0 ≤ share < 1.
void holdOutTestPoints(Draft& draft, double share, std::uint64_t seed);
/// Grows the frame over them. The caller keeps the limit on points.
void addTestPoints(Draft& draft, const PointList& added);
void moveSelectionToTest(Draft& draft);
void returnTestPoints(Draft& draft);

/// Makes the other class +1. Every point keeps its name.
void swapClasses(PointList& points, Setup& setup);

} // namespace separatrix::app
