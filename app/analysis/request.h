#pragma once

#include "document/viewport.h"

#include <separatrix/weight_space.h>

namespace separatrix::app {

/// A result that belongs to no one method. See Analysis for what each gives.
enum class Product : std::uint8_t {
    Allowance,
    Search,
    StrictSearch,
    Region,
    FrameRegion,
    Bands,
    Price,
    Fans,
    StrictFan,
    OwnLine,
    Sliver,
    Grid,
    RefinedArea,
    Decisions,
    Weights,
};

/// A result that every method has.
enum class Aspect : std::uint8_t {
    Line,
    Score,
    Boundary,
    Evidence,
    Verdicts,
    Explanation,
    Wobble,
    ErrorCurve,
    CrossValidation
};

struct MethodNeed {
    Method method;
    Aspect aspect;
    friend auto operator<=>(const MethodNeed&, const MethodNeed&) = default;
};

using Need = std::variant<Product, MethodNeed>;
/// What something on show needs computed. Nothing else is.
using Needs = std::set<Need>;

/// Those aspects of one method.
Needs needsOf(Method method, std::initializer_list<Aspect> aspects);

/// The part of weight space to show.
struct WeightWindow {
    WeightSpace space;
    Rect rect;
    friend bool operator==(const WeightWindow&, const WeightWindow&) = default;
};

/// An immutable snapshot of all that an analysis depends on.
struct Request {
    PointList points;
    Setup setup;
    Parameters parameters;
    std::size_t swept = 0; ///< the parameter of an error curve
    std::optional<std::size_t> allowed;
    Needs needs;
    Viewport view;
    std::optional<Point> probe;               ///< the marker whose verdicts are to be explained
    std::optional<WeightWindow> weightWindow; ///< unset: chosen to suit the data
    bool testRevealed = true;                 ///< else an error curve does without the test points
    std::uint64_t seed = 1;                   ///< of cross-validation and resampling

    /// Whether a fit for one serves the other. Points that are equal but not shared count as different.
    bool fitsAlike(const Request& other) const;
    /// Whether it differs from `other` in its parameters, and in nothing else.
    bool onlyTunes(Request other) const;
    bool operator==(const Request& other) const;
};

/// With the frame for its view, to the tolerance of exported geometry.
Request requestFor(const Contents& contents, Needs needs);

} // namespace separatrix::app
