// The "fewest" benchmarks of core_bench: lines with few errors, and the usual sweep as their peer.

#include "fewest_bench.h"

#include "shapes.h"

#include <separatrix/fewest_errors.h>
#include <separatrix/frame.h>
#include <separatrix/samples.h>
#include <separatrix/search.h>
#include <separatrix/weight_space.h>

#include <benchmark/benchmark.h>

#include <algorithm>
#include <functional>

namespace separatrix::test {
namespace {

/// k* in O(n² log n), by turning a line about every point. No three points may be collinear.
std::size_t sweepAboutEveryPoint(const Points& points) {
    const auto others = std::ssize(points) - 1;
    std::ptrdiff_t best = others;
    std::vector<std::pair<double, int>> crossings;
    for (const LabelledPoint& pivot : points) {
        // The line starts upright with the positive class on its right, and its slope rises from −∞.
        std::ptrdiff_t errors = 0;
        crossings.clear();
        for (const LabelledPoint& point : points) {
            if (&point == &pivot)
                continue;
            const Point step = point.at - pivot.at;
            const bool wrong = (step.x > 0) != (point.label == Label::Positive);
            errors += wrong ? 1 : 0;
            crossings.emplace_back(step.y / step.x, wrong ? -1 : 1);
        }
        std::ranges::sort(crossings, {}, &std::pair<double, int>::first);
        for (const auto& [slope, change] : crossings) {
            errors += change;
            best = std::min({best, errors, others - errors});
        }
    }
    return static_cast<std::size_t>(best);
}

/// What a drag asks for: k*, and six bands from there to the default allowance.
std::size_t countAndBands(const Points& points) {
    const Dataset data(points);
    const std::size_t fewest = fewestErrorCount(data)->errors;
    std::array<std::size_t, 6> levels{};
    for (std::size_t i = 0; i < levels.size(); ++i)
        levels[i] = fewest + (defaultAllowance(fewest) - fewest) * i / (levels.size() - 1);
    return errorBands(data, levels, defaultFrame(points))->front().errors;
}

std::size_t countAlone(const Points& points) {
    const ErrorBounds bounds = *fewestErrorCount(Dataset(points));
    return bounds.exact() ? bounds.errors : 0;
}

std::size_t countAndLine(const Points& points) {
    const FewestErrors found = *fewestErrors(Dataset(points));
    return found.line ? found.errors : 0;
}

std::size_t countAndPrice(const Points& points) {
    const Dataset data(points);
    const Price price = *priceOf(data, data.centroid(Label::Positive));
    return std::min(price.positive, price.negative);
}

std::size_t countAndSearch(const Points& points) {
    const Dataset data(points);
    const std::size_t fewest = fewestErrorCount(data)->errors;
    return runSearch(data, {}, defaultAllowance(fewest))->green() ? fewest : 0;
}

std::size_t countAndWeights(const Points& points) {
    const Dataset data(points);
    const std::size_t fewest = fewestErrorCount(data)->errors;
    const std::size_t allowed = defaultAllowance(fewest);
    const Rect frame = defaultFrame(points);
    const WeightSpace space = weightSpaceFor(data, frame, allowed);
    return allowedWeights(data, space, weightWindowFor(data, frame, space, allowed), allowed) ? fewest : 0;
}

/// Each job returns k*, so that the script can check that they agree, or 0 if it found no answer.
void addFewest(const std::string& name, std::size_t (*job)(const Points&),
               const std::function<Points()>& make) {
    const auto body = [=](benchmark::State& state) {
        const Points points = make();
        while (state.KeepRunning())
            state.counters["fewest"] = static_cast<double>(job(points));
    };
    benchmark::RegisterBenchmark(("fewest/" + name).c_str(), body)
        ->Unit(benchmark::kMillisecond)
        ->UseRealTime();
}

} // namespace

void addFewestBenchmarks() {
    using Job = std::pair<std::string, std::size_t (*)(const Points&)>;
    for (const auto& [name, job] :
         {Job{"k*", countAlone}, Job{"k* and six bands", countAndBands}, Job{"k* and the line", countAndLine},
          Job{"k* and a price", countAndPrice}, Job{"k* and the search", countAndSearch},
          Job{"k* and weight space", countAndWeights}}) {
        for (const std::size_t count : {1000, 10'000, 100'000, 1'000'000}) {
            const std::string prefix = name + "/" + std::to_string(count) + "/";
            addFewest(prefix + "sample clouds", job, [count] { return generate({Shape::Clouds, count}); });
            addFewest(prefix + "2.5 apart", job, [count] { return cloudsApart(2.5, count); });
            addFewest(prefix + "1 apart", job, [count] { return cloudsApart(1, count); });
        }
    }
    addFewest("sweep/10000/2.5 apart", sweepAboutEveryPoint, [] { return cloudsApart(2.5, 10'000); });
}

} // namespace separatrix::test
