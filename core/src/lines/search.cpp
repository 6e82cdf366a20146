#include "lines/search_steps.h"
#include "support/progression.h"

namespace separatrix {
namespace {

bool isRunnable(const SearchPlan& plan) {
    // Beyond this a line's value at a point could overflow.
    const auto moderate = [](double a, double b) { return std::abs(a) + std::abs(b) < 1e100; };
    if (sizeOf(plan.sweep) == 0 || !moderate(plan.sweep.start, plan.sweep.end) ||
        !moderate(plan.pivot.x, plan.pivot.y))
        return false;
    if (plan.kind != SearchKind::SlopeIntercept)
        return true;
    const std::uint64_t lines = std::uint64_t{sizeOf(plan.sweep)} * sizeOf(plan.intercepts);
    return lines > 0 && lines <= maxSearchSteps + 1 && moderate(plan.intercepts.start, plan.intercepts.end);
}

std::vector<SearchStep> stepsOf(const Dataset::Details& data, const SearchPlan& plan,
                                const std::stop_token& stop) {
    if (plan.kind == SearchKind::Perceptron)
        return perceptronSteps(data, stop);
    if (plan.kind == SearchKind::SlopeIntercept)
        return slopeInterceptSteps(data, plan, stop);
    return sweepSteps(data, plan, stop);
}

/// The first zero-error step with the smallest margin gap. Gaps that differ only by rounding are equal.
std::optional<std::size_t> bestStep(const Search& search, const Dataset::Details& data) {
    std::optional<std::size_t> best;
    double toBeat = infinity;
    for (const std::uint32_t index : search.zeroError) {
        const SearchStep& step = search.steps[index];
        if (step.marginGap < toBeat) {
            best = index;
            toBeat = step.marginGap - data.bandFor(normalOf(step.line));
        }
    }
    return best;
}

} // namespace

std::optional<std::size_t> Search::green() const {
    return zeroError.empty() ? std::nullopt : std::optional<std::size_t>(zeroError.front());
}

std::optional<std::size_t> Search::brown() const {
    return zeroError.empty() ? std::nullopt : std::optional<std::size_t>(zeroError.back());
}

std::optional<double> Search::shadeOf(std::size_t step) const {
    const auto found = std::lower_bound(zeroError.begin(), zeroError.end(), step);
    if (found == zeroError.end() || *found != step)
        return std::nullopt;
    return static_cast<double>(found - zeroError.begin()) /
           static_cast<double>(std::max<std::size_t>(zeroError.size() - 1, 1));
}

Outcome<Search> runSearch(const Dataset& data, const SearchSettings& settings, const std::stop_token& stop) {
    const auto plan = planSearch(data, settings);
    if (!plan)
        return plan.why();
    if (!isRunnable(*plan))
        return Absence::BadRange;
    Search search{*plan, stepsOf(data.details(), *plan, stop)};
    if (data.separable()) {
        // The perceptron goes on past a line that merely touches, so only its last step can be green.
        const std::size_t first = plan->kind == SearchKind::Perceptron ? search.steps.size() - 1 : 0;
        for (std::size_t i = first; i < search.steps.size(); ++i)
            if (search.steps[i].separates())
                search.zeroError.push_back(static_cast<std::uint32_t>(i));
    }
    search.best = bestStep(search, data.details());
    const auto missed = [](const SearchStep& step) { return step.errors + step.ties; };
    search.fewestErrors =
        static_cast<std::size_t>(std::ranges::min_element(search.steps, {}, missed) - search.steps.begin());
    return search;
}

} // namespace separatrix
