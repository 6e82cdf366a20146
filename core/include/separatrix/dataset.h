#pragma once

#include <separatrix/geometry.h>
#include <separatrix/outcome.h>

#include <cstddef>

namespace separatrix {

inline constexpr std::size_t maxPoints = 2'000'000;
inline constexpr double maxCoordinate = 1e15;

/// How distance is measured. Results are in the data's own units either way.
enum class Metric : std::uint8_t {
    Plain,
    Standardised, ///< each axis is divided by its standard deviation, or by 1 if that is 0
};

/// How uncertain a coordinate is, on an axis whose values are as large as `largestCoordinate`.
double touchTolerance(double largestCoordinate);

/// An immutable training set. Copies share the points, and any thread may use it.
class Dataset {
public:
    /// Copies `points`. Throws std::invalid_argument for more than maxPoints, an unknown label, or a
    /// coordinate that is not finite or lies beyond ±maxCoordinate.
    explicit Dataset(std::span<const LabelledPoint> points = {}, Metric metric = Metric::Plain);

    /// The points, in the order given.
    std::span<const LabelledPoint> points() const;
    /// How many of them are in that class.
    std::size_t count(Label label) const;
    Metric metric() const;
    /// The standard deviation along each axis, or 1 where that is 0.
    Point deviations() const;
    /// NoPoints or OneClass where there is nothing to separate, else nothing.
    std::optional<Absence> incomplete() const;
    /// The mean of a class; the origin if it is empty.
    Point centroid(Label label) const;
    /// The convex hull of a class, anticlockwise, computed on first use. It has fewer than three corners
    /// where the class lies on one line.
    const Polygon& hull(Label label) const;
    /// Whether both classes have points and their hulls neither overlap nor touch.
    bool separable() const;

    struct Details;
    /// For the library's own use.
    const Details& details() const { return *details_; }

private:
    std::shared_ptr<const Details> details_;
};

} // namespace separatrix
