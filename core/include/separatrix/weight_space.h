#pragma once

#include <separatrix/dataset.h>

#include <stop_token>

namespace separatrix {

/// A plane in which each line is the point (slope, intercept): y = slope·(x − origin) + intercept, or with
/// the axes exchanged, which serves a gap that is near the vertical.
struct WeightSpace {
    bool exchanged = false;
    double origin = 0; ///< not 0 only where the picture would otherwise be a hairline

    /// Nothing for a line that is vertical in this space.
    std::optional<Point> weightsOf(const Line& line) const;
    /// The line, on either side.
    Line lineAt(Point weights) const;
    /// The weights of all the lines through `p`, which form a line themselves.
    Line linesThrough(Point p) const;
    /// The same line, with its positive side where `point` is no error for lines that put the positive class
    /// on the side where most of it lies in `data`.
    Line constraintOf(const Dataset& data, const LabelledPoint& point) const;
    friend bool operator==(const WeightSpace&, const WeightSpace&) = default;
};

/// The space in which the lines with at most `allowed` errors, or else the lines between the centroids, show
/// best.
WeightSpace weightSpaceFor(const Dataset& data, const Rect& frame, std::size_t allowed = 0,
                           const std::stop_token& stop = {});
/// A rectangle of `space` that shows those lines with room around them.
Rect weightWindowFor(const Dataset& data, const Rect& frame, const WeightSpace& space,
                     std::size_t allowed = 0, const std::stop_token& stop = {});

/// The exact polygons of zero-error lines, clipped to `window`: one, or two where those lines pass through
/// the vertical of `space`. Absent unless the data is separable.
Outcome<std::vector<Polygon>> zeroErrorWeights(const Dataset& data, const WeightSpace& space,
                                               const Rect& window);
/// The parts of those polygons whose lines have equal mean margins. Absent as equalMarginFan() is.
Outcome<std::vector<Segment>> equalMarginWeights(const Dataset& data, const WeightSpace& space,
                                                 const Rect& window);

/// The lines with at most `allowed` errors on their better side, clipped to `window`: anticlockwise polygons
/// that do not overlap. A shape that forks or has holes is cut along verticals, so fill them as one path.
/// They are exact, except that an outline of more than 5,000 pieces is sampled on 1024 × 1024 cells of the
/// window. Absent where a class is empty, with AllowanceTooLow or with OverBudget.
Outcome<std::vector<Polygon>> allowedWeights(const Dataset& data, const WeightSpace& space,
                                             const Rect& window, std::size_t allowed,
                                             const std::stop_token& stop = {});
/// The parts of those polygons whose lines have equal mean margins. Absent as equalMarginFans() is.
Outcome<std::vector<Segment>> equalMarginWeights(const Dataset& data, const WeightSpace& space,
                                                 const Rect& window, std::size_t allowed);

/// Q, on the better side, at the centre of each cell of a window. Row 0 has the lowest intercept.
struct ErrorMap {
    Rect window;
    int columns = 0;
    int rows = 0;
    std::vector<std::uint32_t> errors; ///< row by row
};
/// Absent where a class is empty. Throws std::invalid_argument unless both sizes are positive.
Outcome<ErrorMap> errorMap(const Dataset& data, const WeightSpace& space, const Rect& window, int columns,
                           int rows, const std::stop_token& stop = {});

} // namespace separatrix
