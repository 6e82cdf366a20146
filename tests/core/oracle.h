#pragma once

// Plain, slow answers that share no code with the library, and the assertions that compare the two.

#include "sets.h"

#include <separatrix/boundary.h>

#include <gtest/gtest.h>

namespace separatrix {

// GoogleTest finds these by name.
std::ostream& operator<<(std::ostream& out, Point p);
std::ostream& operator<<(std::ostream& out, const LabelledPoint& point);
std::ostream& operator<<(std::ostream& out, const Rect& rect);

} // namespace separatrix

namespace separatrix::test {

/// The divisor of each axis in the set's metric.
Point plainUnits(const Dataset& data);
/// Mean distances by a sum over the points in order.
MeanDistances plainMeanDistances(std::span<const LabelledPoint> points, Point query, Point units = {1, 1});
std::vector<Verdict> plainVerdicts(const Dataset& data, std::span<const Point> queries);
/// Bisects between points of opposite score until they are neighbours.
Point plainZeroBetween(const Dataset& data, Point a, Point b);
/// The width of the widest empty strip between the classes, trying the direction of every pair of points and
/// its perpendicular; 0 or less if there is none. Exact in sign for whole coordinates.
double plainGapWidth(std::span<const LabelledPoint> points);

/// Whether a curve passes within `tolerance` of `p`, which is given for each axis.
bool isNearCurves(const Boundary& boundary, Point p, Point tolerance);
double totalArea(const std::vector<Polygon>& polygons);
std::size_t countEnclosing(const std::vector<Polygon>& polygons, Point p);

testing::AssertionResult isNear(Point actual, Point expected, double tolerance);
/// Whether the line is y = slope·x + intercept.
testing::AssertionResult hasEquation(const Line& line, double slope, double intercept, double tolerance);
/// Anticlockwise, with no edge that meets another except at their shared corner.
testing::AssertionResult isValidPolygon(const Polygon& polygon);
/// Whether the score changes sign within `tolerance` of the curves, the curves pass within it of zeros found
/// between random points, and positiveArea holds the right ones of those points.
testing::AssertionResult isTrueBoundary(const Dataset& data, const Boundary& boundary, Point tolerance,
                                        int probes);

/// The reason for an absent outcome; nothing if it has a value.
template <class T>
std::optional<Absence> absenceOf(const Outcome<T>& outcome) {
    return outcome ? std::nullopt : std::optional(outcome.why());
}

/// A token whose stop has been requested.
std::stop_token stoppedToken();

} // namespace separatrix::test
