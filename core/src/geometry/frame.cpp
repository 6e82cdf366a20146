#include "geometry/vectors.h"
#include "support/progression.h"

#include <separatrix/dataset.h>
#include <separatrix/frame.h>

namespace separatrix {
namespace {

/// Lets 0.6 / 3, which is a hair under 0.2, count as 0.2.
constexpr double typingSlack = 1e-9;
constexpr double maxFrameCoordinate = 10 * maxCoordinate;

/// Ascending round numbers, from below `value` to above it.
std::array<double, 7> roundNumbersAround(double value) {
    if (!(value > 0) || !std::isfinite(value))
        throw std::invalid_argument("separatrix: only a positive, finite number can be rounded");
    const double exponent = std::max(std::floor(std::log10(value)), -307.0);
    const double power = std::pow(10.0, std::abs(exponent));
    std::array<double, 7> numbers{0.5, 1, 2, 5, 10, 20, 50};
    for (double& number : numbers)
        number = exponent < 0 ? number / power : number * power;
    return numbers;
}

/// Pads by a fifth of `range` and rounds outward.
Extent paddedExtent(Extent data, double range) {
    range = std::max(range, 16 * touchTolerance(std::max(std::abs(data.low), std::abs(data.high))));
    const double step = roundNumberBelow(range / 3);
    const Progression multiples(0, step);
    return {multiples[std::floor((data.low - range / 5) / step + typingSlack)],
            multiples[std::ceil((data.high + range / 5) / step - typingSlack)]};
}

Extent frameExtent(Extent data, double otherRange) {
    double range = data.size();
    if (range == 0)
        range = otherRange > 0 ? otherRange : 1;
    Extent extent = paddedExtent(data, range);
    const double reach = range * (1 + typingSlack);
    if (data.low <= reach && data.high >= -reach)
        extent = {std::min(extent.low, 0.0), std::max(extent.high, 0.0)};
    return extent;
}

Extent grownExtent(Extent frame, Extent bounds) {
    // Half the usual padding, so that a bug just outside does not make the frame leap.
    const double range = (std::max(frame.high, bounds.high) - std::min(frame.low, bounds.low)) / 2;
    const Extent padded = paddedExtent(bounds, range);
    return {bounds.low < frame.low ? padded.low : frame.low,
            bounds.high > frame.high ? padded.high : frame.high};
}

bool isValidExtent(double low, double high) {
    return low >= -maxFrameCoordinate && high <= maxFrameCoordinate &&
           high - low > touchTolerance(std::max(std::abs(low), std::abs(high)));
}

} // namespace

double roundNumberBelow(double value) {
    const auto numbers = roundNumbersAround(value);
    const auto above = std::upper_bound(numbers.begin() + 1, numbers.end(), value * (1 + typingSlack));
    return *(above - 1);
}

double roundNumberAbove(double value) {
    const auto numbers = roundNumbersAround(value);
    return *std::lower_bound(numbers.begin(), numbers.end() - 1, value * (1 - typingSlack));
}

double snapTo(double value, double step) {
    const double index = std::round(value / step);
    return std::isfinite(index) ? Progression(0, step)[index] : value;
}

Rect defaultFrame(std::span<const LabelledPoint> points) {
    const auto bounds = boundsOf(points);
    if (!bounds)
        return {0, 100, 0, 60};
    const Extent x = frameExtent({bounds->x0, bounds->x1}, bounds->height());
    const Extent y = frameExtent({bounds->y0, bounds->y1}, bounds->width());
    return {x.low, x.high, y.low, y.high};
}

Rect grownFrame(const Rect& frame, const Rect& bounds) {
    const Extent x = grownExtent({frame.x0, frame.x1}, {bounds.x0, bounds.x1});
    const Extent y = grownExtent({frame.y0, frame.y1}, {bounds.y0, bounds.y1});
    return {x.low, x.high, y.low, y.high};
}

bool isValidFrame(const Rect& frame) {
    return isValidExtent(frame.x0, frame.x1) && isValidExtent(frame.y0, frame.y1);
}

GridStep defaultGridStep(const Rect& frame) {
    constexpr double cells = 125;
    const double longer = std::max(frame.width(), frame.height());
    if (longer > 5 * (1 + typingSlack) * std::min(frame.width(), frame.height()))
        return {roundNumberAbove(frame.width() / cells), roundNumberAbove(frame.height() / cells)};
    const double step = roundNumberAbove(longer / cells);
    return {step, step};
}

bool isValidGridStep(const Rect& frame, GridStep step) {
    const auto fits = [](double side, double cell) {
        return cell > 0 && std::isfinite(cell) && side >= 0 &&
               side / cell <= maxGridCells * (1 + typingSlack);
    };
    return fits(frame.width(), step.x) && fits(frame.height(), step.y);
}

} // namespace separatrix
