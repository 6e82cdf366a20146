#include "lines/search_steps.h"
#include "support/parallel.h"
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

std::vector<SearchStep> stepsOf(const Dataset::Details& data, const SearchPlan& plan, std::size_t allowed,
                                const std::stop_token& stop) {
    if (plan.kind == SearchKind::Perceptron) {
        std::vector<SearchStep> steps = perceptronSteps(data, stop);
        const auto green = std::ranges::find_if(
            steps, [allowed](const SearchStep& step) { return step.errors + step.ties <= allowed; });
        steps.erase(green == steps.end() ? green : green + 1, steps.end());
        return steps;
    }
    if (plan.kind == SearchKind::SlopeIntercept)
        return slopeInterceptSteps(data, plan, stop);
    return sweepSteps(data, plan, allowed, stop);
}

/// The first accepted step with the smallest margin gap. Gaps that differ only by rounding are equal.
std::optional<std::size_t> bestStep(const Search& search, const Dataset::Details& data) {
    std::optional<std::size_t> best;
    double toBeat = infinity;
    for (const std::uint32_t index : search.accepted) {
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
    return accepted.empty() ? std::nullopt : std::optional<std::size_t>(accepted.front());
}

std::optional<std::size_t> Search::brown() const {
    return accepted.empty() ? std::nullopt : std::optional<std::size_t>(accepted.back());
}

std::optional<double> Search::shadeOf(std::size_t step) const {
    const auto found = std::lower_bound(accepted.begin(), accepted.end(), step);
    if (found == accepted.end() || *found != step)
        return std::nullopt;
    return static_cast<double>(found - accepted.begin()) /
           static_cast<double>(std::max<std::size_t>(accepted.size() - 1, 1));
}

Outcome<Search> runSearch(const Dataset& data, const SearchSettings& settings, const std::stop_token& stop) {
    return runSearch(data, settings, 0, stop);
}

Outcome<Search> runSearch(const Dataset& data, const SearchSettings& settings, std::size_t allowed,
                          const std::stop_token& stop) {
    throwIfStopped(stop);
    if (const auto known = data.details().search.find({settings, allowed}))
        return *known;
    const auto plan = planSearch(data, settings, allowed, stop);
    if (!plan)
        return plan.why();
    if (!isRunnable(*plan))
        return Absence::BadRange;
    Search search{*plan, stepsOf(data.details(), *plan, allowed, stop)};
    search.allowed = allowed;
    const bool separable = data.separable();
    // The perceptron goes on past a line that merely touches, so only its last step can be green.
    const std::size_t first = plan->kind == SearchKind::Perceptron ? search.last() : 0;
    for (auto i = static_cast<std::uint32_t>(first); i < search.steps.size(); ++i) {
        if (separable && search.steps[i].separates())
            search.zeroError.push_back(i);
        if ((separable || allowed > 0) && search.steps[i].within(allowed))
            search.accepted.push_back(i);
    }
    search.best = bestStep(search, data.details());
    const auto missed = [](const SearchStep& step) { return step.errors + step.ties; };
    search.fewestErrors =
        static_cast<std::size_t>(std::ranges::min_element(search.steps, {}, missed) - search.steps.begin());
    // A longer one is not worth the memory of a second copy.
    constexpr std::size_t mostStepsToKeep = 10'000;
    if (search.steps.size() <= mostStepsToKeep)
        data.details().search.keep({settings, allowed}, std::make_shared<Search>(search));
    return search;
}

} // namespace separatrix
