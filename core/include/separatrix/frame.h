#pragma once

#include <separatrix/geometry.h>

namespace separatrix {

inline constexpr int maxGridCells = 1000;

/// The distance between grid nodes along each axis.
struct GridStep {
    double x = 1;
    double y = 1;
    friend bool operator==(GridStep, GridStep) = default;
};

/// The largest of 1, 2 or 5 × 10ⁿ that is not above `value`. Throws std::invalid_argument unless `value` is
/// positive and finite.
double roundNumberBelow(double value);
/// The smallest of 1, 2 or 5 × 10ⁿ that is not below `value`. Throws as roundNumberBelow() does.
double roundNumberAbove(double value);
/// The multiple of `step` nearest to `value`, as a person would type it: 0.3, not 0.30000000000000004. A step
/// of 0 leaves `value` as it is.
double snapTo(double value, double step);

/// The padded, rounded rectangle around the points; 0–100 by 0–60 if there are none.
Rect defaultFrame(std::span<const LabelledPoint> points);
/// `frame`, with each side that `bounds` passes moved out to a round number.
Rect grownFrame(const Rect& frame, const Rect& bounds);
/// Whether `frame` is finite, within ten times ±maxCoordinate, and wider than rounding on both axes.
bool isValidFrame(const Rect& frame);
/// The smallest round step that gives at most 125 cells along the longer side; one for each axis where the
/// sides differ more than fivefold. Throws std::invalid_argument for a frame without area.
GridStep defaultGridStep(const Rect& frame);
/// Whether `step` is positive and gives at most maxGridCells cells along each side.
bool isValidGridStep(const Rect& frame, GridStep step);

} // namespace separatrix
