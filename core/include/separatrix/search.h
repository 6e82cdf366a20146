#pragma once

#include <separatrix/dataset.h>

#include <stop_token>

namespace separatrix {

inline constexpr std::size_t maxSearchSteps = 1'000'000;
/// The perceptron stops after this many corrections.
inline constexpr std::size_t maxPerceptronUpdates = 1000;

enum class SearchKind : std::uint8_t {
    Slope,          ///< y = k·x; the sweep is k
    Turn,           ///< about a pivot; the sweep is the angle in degrees
    SlopeIntercept, ///< y = k·x + b; the sweep is k, run once for each b
    Perceptron,     ///< a step for each correction; there is no sweep
};

/// The values start + i·step, as far as end. A negative step runs downwards.
struct Range {
    double start = 0;
    double step = 1;
    double end = 0;
    friend bool operator==(const Range&, const Range&) = default;
};

/// What the user chose. Whatever is unset gets a default that suits the data.
struct SearchSettings {
    std::optional<SearchKind> kind;
    std::optional<double> start;
    std::optional<double> step;
    std::optional<double> end;
    std::optional<Range> intercepts;
    std::optional<Point> pivot;
    friend bool operator==(const SearchSettings&, const SearchSettings&) = default;
};

/// The settings with every default filled in.
struct SearchPlan {
    SearchKind kind = SearchKind::Slope;
    Range sweep;
    Range intercepts; ///< SlopeIntercept only
    Point pivot;      ///< Turn only
    /// Turn only: the slope of the line at 45°. It is 1 unless the data's ranges differ more than fivefold;
    /// then it is a round number near their ratio, so that the line turns evenly on a plot that fits the
    /// data.
    double stretch = 1;
};

struct SearchStep {
    Line line;            ///< on the side that makes fewer errors; the perceptron keeps its own side
    double parameter = 0; ///< the sweep's value, or the number of corrections
    double marginGap = 0;
    std::uint32_t errors = 0; ///< Q
    std::uint32_t ties = 0;   ///< the points that it touches
    /// The ties of whichever class has fewer. A nudge gives all the touching points to one class, and so
    /// makes this many more errors.
    std::uint32_t contested = 0;

    /// Whether it makes no errors and touches one class at most.
    bool separates() const { return errors + contested == 0; }
    /// Whether its errors and ties are at most `allowed`, or it separates the classes.
    bool within(std::size_t allowed) const { return errors + ties <= allowed || separates(); }
};

struct Search {
    SearchPlan plan;
    /// Never empty. Slope and turn searches end one step after brown, the perceptron at green.
    std::vector<SearchStep> steps;
    /// The steps that separate the classes, in order; empty unless the data is separable.
    std::vector<std::uint32_t> zeroError;
    /// The accepted step with the smallest margin gap.
    std::optional<std::size_t> best;
    /// The first step with the fewest errors and ties together.
    std::size_t fewestErrors = 0;
    std::size_t allowed = 0; ///< the errors and ties that an accepted step may have
    /// The steps within that allowance, from green to brown, in order; yellow steps may lie between them.
    /// With no errors allowed they are `zeroError`.
    std::vector<std::uint32_t> accepted;

    /// The index of the last step.
    std::size_t last() const { return steps.size() - 1; }
    /// The first and the last of `accepted`; nothing if it is empty.
    std::optional<std::size_t> green() const;
    std::optional<std::size_t> brown() const;
    /// From 0 at green to 1 at brown; nothing for a yellow step.
    std::optional<double> shadeOf(std::size_t step) const;
};

/// The plan that runSearch() would follow; its ranges are not checked. The default kind is Slope where that
/// runs from yellow to yellow, else Turn. Absent where a class is empty.
/// With errors allowed, the defaults are chosen to meet a run of lines within that allowance.
Outcome<SearchPlan> planSearch(const Dataset& data, const SearchSettings& settings, std::size_t allowed = 0,
                               const std::stop_token& stop = {});
/// Runs the search. Absent where a class is empty, or with BadRange for a range that is empty, not finite, or
/// longer than maxSearchSteps after its first line.
Outcome<Search> runSearch(const Dataset& data, const SearchSettings& settings,
                          const std::stop_token& stop = {});
/// The same, accepting lines with up to `allowed` errors and ties.
Outcome<Search> runSearch(const Dataset& data, const SearchSettings& settings, std::size_t allowed,
                          const std::stop_token& stop = {});

} // namespace separatrix
