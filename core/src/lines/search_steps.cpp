#include "lines/search_steps.h"

#include "lines/error_counts.h"
#include "support/progression.h"

namespace separatrix {
namespace {

SearchStep stepOnBetterSide(const Dataset::Details& data, const Line& line, double parameter,
                            ErrorCounts counts) {
    SearchStep step = stepOf(data, line, parameter, counts);
    step.line = betterSide(data, line, counts);
    step.errors = counts.fewer();
    return step;
}

/// With a unit normal, and its positive side where the slope search has it.
Line turnedLine(const SearchPlan& plan, double degrees) {
    return lineWithNormal(leftOf(unit(multiplied(directionAt(degrees), {1, plan.stretch}))) * -1, plan.pivot);
}

} // namespace

SearchStep stepOf(const Dataset::Details& data, const Line& line, double parameter,
                  const ErrorCounts& counts) {
    const auto [fewerTies, moreTies] = std::minmax(counts.ties.positive(), counts.ties.negative());
    return {line,
            parameter,
            DecisionFunction(data, line).marginGap(data),
            static_cast<std::uint32_t>(counts.asGiven),
            static_cast<std::uint32_t>(fewerTies + moreTies),
            static_cast<std::uint32_t>(fewerTies)};
}

std::vector<SearchStep> sweepSteps(const Dataset::Details& data, const SearchPlan& plan, std::size_t allowed,
                                   const std::stop_token& stop) {
    const bool turning = plan.kind == SearchKind::Turn;
    const bool endsWithRun = allowed == 0 && data.gap();
    const std::size_t size = sizeOf(plan.sweep);
    std::vector<SearchStep> steps;
    // In growing batches, since the end may come long before the end of the range.
    for (std::size_t batch = 128; steps.size() < size; batch = std::min<std::size_t>(batch * 16, 1 << 17)) {
        const auto values = valuesOf(plan.sweep, steps.size(), std::min(size, steps.size() + batch));
        std::vector<Line> lines;
        lines.reserve(values.size());
        for (const double value : values)
            lines.push_back(turning ? turnedLine(plan, value) : Line{value, -1, 0});
        Pencil pencil{turning ? plan.pivot : Point{}, lines};
        if (turning)
            pencil.safeSpan =
                static_cast<std::size_t>(std::min<double>(120 / std::abs(plan.sweep.step), maxSearchSteps));
        const auto counts = countErrors(data, pencil, stop);
        for (std::size_t i = 0; i < lines.size(); ++i) {
            const bool inRun = endsWithRun && !steps.empty() && steps.back().separates();
            steps.push_back(stepOnBetterSide(data, lines[i], values[i], counts[i]));
            if (inRun && !steps.back().separates())
                return steps;
        }
    }
    // The count of errors wavers, so only the whole range can tell which allowed line is the last.
    const auto brown = std::find_if(steps.rbegin(), steps.rend(),
                                    [allowed](const SearchStep& step) { return step.within(allowed); });
    if (allowed > 0 && brown != steps.rend() && brown != steps.rbegin())
        steps.erase(brown.base() + 1, steps.end());
    return steps;
}

std::vector<SearchStep> slopeInterceptSteps(const Dataset::Details& data, const SearchPlan& plan,
                                            const std::stop_token& stop) {
    const WeightSpace space;
    const auto slopes = valuesOf(plan.sweep, 0, sizeOf(plan.sweep));
    const auto intercepts = valuesOf(plan.intercepts, 0, sizeOf(plan.intercepts));
    const auto counts = countErrors(data, space, slopes, intercepts, stop);
    std::vector<SearchStep> steps;
    steps.reserve(counts.size());
    for (const double intercept : intercepts)
        for (const double slope : slopes)
            steps.push_back(
                stepOnBetterSide(data, space.lineAt({slope, intercept}), slope, counts[steps.size()]));
    return steps;
}

} // namespace separatrix
