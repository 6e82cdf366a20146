#pragma once

// Judging a method on points that it has not seen. The same seed gives the same result on every platform.

#include <separatrix/study.h>

namespace separatrix {

struct Split {
    std::vector<LabelledPoint> training;
    std::vector<LabelledPoint> test;
};
/// Sets `share` of each class aside, rounded, but leaves each class a point. Both parts keep their order, and
/// the order does not decide which points go. Throws std::invalid_argument unless 0 ≤ share < 1.
Split holdOut(std::span<const LabelledPoint> points, double share, std::uint64_t seed);

/// The share of points that a method misses, errors and ties together, as one of its parameters changes.
struct ErrorCurve {
    struct Step {
        double value = 0;
        double training = 0;
        double heldOut = 0;
        bool hasTies = false;
        friend bool operator==(const Step&, const Step&) = default;
    };
    std::vector<Step> steps;     ///< never empty; values at which the method does not exist are left out
    bool crossValidated = false; ///< since the study has no test points
};
/// Over the sweep of the parameter with that index. Throws std::out_of_range if there is none.
Outcome<ErrorCurve> errorCurve(const Study& study, Method method, std::size_t parameter, std::uint64_t seed,
                               const std::stop_token& stop = {});

/// The method's boundaries when fitted to `count` bootstrap samples of each class. Samples for which it does
/// not exist are left out; absent if that is all of them.
Outcome<std::vector<Boundary>> resampledBoundaries(const Study& study, Method method, std::size_t count,
                                                   std::uint64_t seed, const Rect& rect, Point tolerance,
                                                   const std::stop_token& stop = {});

} // namespace separatrix
