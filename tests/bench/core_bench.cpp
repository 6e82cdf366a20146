// Usage: core_bench [Google Benchmark options] [POINTS QUERIES]
//
// The "wide" benchmarks time each job of the core on each shape and size. The "peer" benchmarks run on the
// two files, which hold raw doubles: x, y and ±1 for each point, x and y for each query.

#include "fewest_bench.h"
#include "shapes.h"

#include <separatrix/cross_validation.h>
#include <separatrix/grid.h>
#include <separatrix/lines.h>
#include <separatrix/region.h>
#include <separatrix/two_stage.h>
#include <separatrix/weight_space.h>

#include <benchmark/benchmark.h>
#include <hwy/targets.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <functional>
#include <iostream>

namespace separatrix::test {
namespace {

using benchmark::DoNotOptimize;

Outcome<Boundary> traceView(Study& study, double zoomOut) {
    const Rect view = scaled(study.frame(), zoomOut);
    return traceBoundary(*study.meanDistance(), view, quarterPixel(view));
}

/// What the window asks of the core at each mouse event of a drag, but for the error bands.
void dragOnce(Study& study) {
    const Dataset& data = study.data();
    DoNotOptimize(study.search());
    DoNotOptimize(zeroErrorRegion(data, study.frame()));
    DoNotOptimize(equalMarginFan(data));
    for (const Method method : singleLineMethods)
        DoNotOptimize(study.line(method));
    const MeanDistance& rule = *study.meanDistance();
    DoNotOptimize(rule.mistakes());
    DoNotOptimize(traceView(study, 1.1));
    DoNotOptimize(tabulateGrid(rule, study.frame(), defaultGridStep(study.frame())));
    const Outcome<RatedLine>& line = study.line(Method::Approximation);
    DoNotOptimize(
        TwoStage(rule, study.frame(), line ? std::optional(line->line) : std::nullopt).refinedArea());
}

void drawWeightSpace(Study& study) {
    const Dataset& data = study.data();
    const std::size_t allowed = study.allowance()->allowed;
    const WeightSpace space = weightSpaceFor(data, study.frame(), allowed);
    const Rect window = weightWindowFor(data, study.frame(), space, allowed);
    DoNotOptimize(allowedWeights(data, space, window, allowed));
    DoNotOptimize(equalMarginWeights(data, space, window, allowed));
    DoNotOptimize(errorMap(data, space, window, 240, 240));
}

void compareStoryMethods(Study& study) {
    for (const Method method : allMethods) {
        if (method > Method::MeanDistance)
            continue;
        DoNotOptimize(study.line(method));
        DoNotOptimize(study.score(method));
        DoNotOptimize(crossValidate(study, method, 1));
    }
}

struct Job {
    std::string name;
    std::function<void(Study&)> run;
};

Job searchJob(std::string name, const SearchSettings& settings) {
    return {std::move(name), [settings](Study& study) { DoNotOptimize(runSearch(study.data(), settings)); }};
}

std::vector<Job> wideJobs() {
    return {
        {"data set", [](Study& study) { DoNotOptimize(study.frame()); }},
        {"region", [](Study& study) { DoNotOptimize(zeroErrorRegion(study.data(), study.frame())); }},
        searchJob("default search", {}),
        searchJob("million-step search", {SearchKind::Turn, 0.0, 180.0 / maxSearchSteps}),
        searchJob("slope and intercept", {SearchKind::SlopeIntercept}),
        searchJob("perceptron", {SearchKind::Perceptron}),
        {"weight space", drawWeightSpace},
        {"boundary", [](Study& study) { DoNotOptimize(traceView(study, 1)); }},
        {"boundary zoomed out 1000x", [](Study& study) { DoNotOptimize(traceView(study, 1000)); }},
        {"training errors", [](Study& study) { DoNotOptimize(study.meanDistance()->mistakes()); }},
        {"finest grid",
         [](Study& study) {
             const GridStep step{study.frame().width() / maxGridCells, study.frame().height() / maxGridCells};
             DoNotOptimize(tabulateGrid(*study.meanDistance(), study.frame(), step));
         }},
        {"comparison of the story's nine methods", compareStoryMethods},
        {"one drag event", dragOnce},
    };
}

template <class Body>
void add(const std::string& name, Body body) {
    benchmark::RegisterBenchmark(name.c_str(), std::move(body))->Unit(benchmark::kMillisecond)->UseRealTime();
}

/// Every run starts from the bare points, so that nothing is served from an earlier one.
void repeat(benchmark::State& state, const Points& points, const std::function<void(Study&)>& run) {
    while (state.KeepRunning()) {
        Study study{Dataset(points)};
        run(study);
    }
}

void addWideBenchmarks() {
    for (const Job& job : wideJobs())
        for (const std::size_t count : {10, 10'000, 1'000'000})
            for (const BenchShape& shape : benchShapes())
                add("wide/" + job.name + "/" + std::to_string(count) + "/" + shape.name,
                    [=](benchmark::State& state) { repeat(state, shape.make(count), job.run); });
}

template <class Row>
std::vector<Row> readRows(const std::filesystem::path& path) {
    std::vector<Row> rows(std::filesystem::file_size(path) / sizeof(Row));
    std::ifstream file(path, std::ios::binary);
    file.exceptions(std::ios::failbit);
    file.read(reinterpret_cast<char*>(rows.data()), static_cast<std::streamsize>(rows.size() * sizeof(Row)));
    return rows;
}

void timeFullSum(benchmark::State& state, const Points& points, std::span<const Point> queries,
                 std::int64_t target) {
    hwy::SetSupportedTargetsForTest(target);
    const MeanDistance rule = *MeanDistance::of(Dataset(points));
    const auto some = queries.first(std::min<std::size_t>(queries.size(), 1000));
    while (state.KeepRunning())
        for (const Point query : some)
            DoNotOptimize(rule.at(query));
    state.counters["queries"] = static_cast<double>(some.size());
    hwy::SetSupportedTargetsForTest(0);
}

void addPeerBenchmarks(const Points& points, const std::vector<Point>& queries) {
    add("peer/boundary", [&points](benchmark::State& state) {
        repeat(state, points, [](Study& study) { DoNotOptimize(traceView(study, 1)); });
        const Rect frame = defaultFrame(points);
        state.counters.insert({{"x0", frame.x0}, {"x1", frame.x1}, {"y0", frame.y0}, {"y1", frame.y1}});
    });
    add("peer/classify", [&](benchmark::State& state) {
        std::vector<Verdict> verdicts;
        while (state.KeepRunning())
            verdicts = MeanDistance::of(Dataset(points))->classify(queries);
        // The peer classifies every hundredth query, and must agree.
        double checksum = 0;
        for (std::size_t i = 0; i < verdicts.size(); i += 100)
            checksum += static_cast<double>(i + 1) * static_cast<int>(verdicts[i]);
        state.counters["checksum"] = checksum;
    });
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets())
        add(std::string("peer/full/") + hwy::TargetName(target),
            [&, target](benchmark::State& state) { timeFullSum(state, points, queries, target); });
}

} // namespace
} // namespace separatrix::test

int main(int argc, char** argv) try {
    using namespace separatrix;
    benchmark::Initialize(&argc, argv);
    test::Points points;
    std::vector<Point> queries;
    if (argc == 3) {
        for (const auto& [x, y, sign] : test::readRows<std::array<double, 3>>(argv[1]))
            points.push_back({{x, y}, sign > 0 ? Label::Positive : Label::Negative});
        queries = test::readRows<Point>(argv[2]);
        test::addPeerBenchmarks(points, queries);
    } else if (benchmark::ReportUnrecognizedArguments(argc, argv)) {
        return 2;
    }
    test::addWideBenchmarks();
    test::addFewestBenchmarks();
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
    return 0;
} catch (const std::exception& error) {
    std::cerr << "core_bench: " << error.what() << '\n';
    return 1;
}
