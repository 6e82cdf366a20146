#pragma once

#include "geometry/gap.h"
#include "geometry/vectors.h"
#include "support/last_result.h"
#include "support/lazy.h"

#include <separatrix/dataset.h>
#include <separatrix/search.h>

namespace separatrix {

inline constexpr std::array bothLabels{Label::Positive, Label::Negative};

/// touchTolerance() for each axis of what lies in `bounds`.
inline Point touchTolerance(const Rect& bounds) {
    return {touchTolerance(std::max(std::abs(bounds.x0), std::abs(bounds.x1))),
            touchTolerance(std::max(std::abs(bounds.y0), std::abs(bounds.y1)))};
}

/// One value for each class.
template <class T>
struct PerClass {
    std::array<T, 2> values{};

    T& operator[](Label label) { return values[label == Label::Positive ? 0 : 1]; }
    const T& operator[](Label label) const { return values[label == Label::Positive ? 0 : 1]; }
    const T& positive() const { return values[0]; }
    const T& negative() const { return values[1]; }
};

/// +1 or −1.
constexpr double signOf(Label label) {
    return static_cast<int>(label);
}
constexpr Verdict verdictFor(Label label) {
    return static_cast<Verdict>(label);
}
/// The sign of `value`; a tie within ±`band`.
constexpr Verdict verdictOf(double value, double band) {
    return static_cast<Verdict>(static_cast<int>(value > band) - static_cast<int>(value < -band));
}

struct FewestErrorsMemory;
class Folds;

struct Dataset::Details {
    std::vector<LabelledPoint> points;
    Metric metric = Metric::Plain;
    Rect bounds;
    Point centre; ///< of the bounds; sums are taken about it
    PerClass<std::size_t> counts;
    PerClass<Point> means;  ///< the centroids, relative to `centre`
    Point deviations{1, 1}; ///< the standard deviation along each axis, or 1 where that is 0
    Point tolerance;        ///< how uncertain a coordinate is, on each axis

    /// A point touches a line with that normal where the line's value is within this of zero.
    double bandFor(Point normal) const { return length(multiplied(normal, tolerance)); }
    /// The length along each axis that counts as a distance of 1.
    Point units() const { return metric == Metric::Standardised ? deviations : Point{1, 1}; }
    /// The mean of all the points, relative to `centre`.
    Point overallMean() const;
    /// From the negative centroid to the positive one.
    Point centroidStep() const { return means.positive() - means.negative(); }
    /// Why that step has no direction, if it has none.
    std::optional<Absence> noCentroidStep() const;
    Point betweenCentroids() const { return centre + midpoint(means.positive(), means.negative()); }
    /// The line with that normal and that value at `centre`.
    Line lineWithValue(Point normal, double atCentre) const;

    const Polygon& hull(Label label) const;
    /// Nothing unless the data is separable.
    const std::optional<Gap>& gap() const;
    /// Why there is no gap, if there is none.
    std::optional<Absence> inseparable() const;
    std::optional<Absence> incomplete() const;

    /// Made and read by memoryOf().
    Lazy<std::shared_ptr<const FewestErrorsMemory>> fewestErrors;
    /// Of cross-validation, by seed, so that all methods share the folds and what those remember in turn.
    LastResult<std::uint64_t, Folds> folds;
    /// By its settings and the errors allowed. Three methods pick their lines from one search.
    LastResult<std::pair<SearchSettings, std::size_t>, Search> search;

private:
    PerClass<Lazy<Polygon>> hulls_;
    Lazy<std::optional<Gap>> gap_;
};

} // namespace separatrix
