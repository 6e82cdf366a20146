#pragma once

#include <separatrix/geometry.h>

#include <array>
#include <cstddef>
#include <string_view>

namespace separatrix {

/// Five beetles and five caterpillars; x is width and y is length.
std::vector<LabelledPoint> tenBugs();
/// The same, with two bugs moved into the gap.
std::vector<LabelledPoint> tenBugsNarrow();

enum class Shape : std::uint8_t {
    NarrowGap,      ///< separable, barely
    VerticalGap,    ///< separable, but by no line through the origin
    Outlier,        ///< separable, yet mean distance and least squares make errors
    Overlap,        ///< not separable
    UnequalSpread,  ///< a tight class and a wide one bend the boundary
    ClosedBoundary, ///< the boundary is a loop
    Xor,            ///< the boundary has two branches
    Clouds,         ///< two Gaussian clouds of unequal spread, about two standard deviations apart
    Moons,          ///< two interlocked half circles, so noisy that one neighbour overfits
    Spirals,        ///< two arms that wind round each other
};

struct Recipe {
    Shape shape = Shape::Overlap;
    std::size_t count = 40;
    double noise = 1; ///< 1 is the shape's usual scatter, 0 none
    std::uint64_t seed = 1;
};
/// The same recipe gives the same points on every platform, within about 0–100 on each axis at noise 1.
/// Throws std::invalid_argument unless 2 ≤ count ≤ maxPoints and 0 ≤ noise ≤ 10.
std::vector<LabelledPoint> generate(const Recipe& recipe);
/// The recipe of the shape's built-in sample, which has the property that the shape is named for.
Recipe sampleRecipe(Shape shape);

} // namespace separatrix
