#pragma once

// Lines with few errors. Only lines that touch no point count, and a line may miss the data and give every
// point one class. Everything here is absent where a class is empty.

#include <separatrix/dataset.h>

#include <array>
#include <stop_token>

namespace separatrix {

/// What is proven about k*, the fewest errors that any line makes.
struct ErrorBounds {
    std::size_t errors = 0;  ///< of the best line found
    std::size_t atLeast = 0; ///< equals `errors` unless the work budget ran out

    bool exact() const { return atLeast == errors; }
};
/// k* alone, which costs less than the line too. A data set remembers it.
Outcome<ErrorBounds> fewestErrorCount(const Dataset& data, const std::stop_token& stop = {});

struct FewestErrors {
    std::size_t errors = 0;  ///< of the best line found
    std::size_t atLeast = 0; ///< equals `errors` unless the work budget ran out
    /// Of the lines with k* errors, the one with the widest margin in the set's metric. Absent with
    /// LineMissesData where each of them gives all the points one class, or with OverBudget.
    Outcome<Line> line;
    double margin = 0; ///< from `line` to the points that it gets right

    bool exact() const { return atLeast == errors; }
};
/// A data set remembers the result.
Outcome<FewestErrors> fewestErrors(const Dataset& data, const std::stop_token& stop = {});

/// k* + ⌈√k*⌉, which is about one standard error more.
std::size_t defaultAllowance(std::size_t fewest);

/// The places in `rect` to which two lines with at most `errors` errors give different classes: simple,
/// anticlockwise polygons that do not overlap. An area with a hole is split. Absent with AllowanceTooLow
/// below k*, or with OverBudget.
Outcome<std::vector<Polygon>> errorRegion(const Dataset& data, std::size_t errors, const Rect& rect,
                                          const std::stop_token& stop = {});

struct ErrorBand {
    std::size_t errors = 0;
    std::vector<Polygon> polygons; ///< as errorRegion() gives them
    /// The rest of the rectangle: the places that every such line calls +1, then those that every one calls
    /// −1. Each is convex and anticlockwise, or empty.
    std::array<Polygon, 2> agreed;
};
/// errorRegion() for each of `levels`, from one search. Throws std::invalid_argument if they descend.
Outcome<std::vector<ErrorBand>> errorBands(const Dataset& data, std::span<const std::size_t> levels,
                                           const Rect& rect, const std::stop_token& stop = {});

/// The fewest errors of a line that gives a place each class.
struct Price {
    std::size_t positive = 0;
    std::size_t negative = 0;
    friend bool operator==(const Price&, const Price&) = default;
};
/// Absent with OverBudget. Throws std::invalid_argument unless `marker` is finite.
Outcome<Price> priceOf(const Dataset& data, Point marker, const std::stop_token& stop = {});

} // namespace separatrix
