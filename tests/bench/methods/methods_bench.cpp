// Usage: methods_bench [Google Benchmark options] POINTS
//
// POINTS holds raw doubles: x, y and ±1 for each point. Every run starts from the bare points. "boundary"
// fits and traces at the default parameters; "frame" adds the evidence and the training verdicts, as a drag
// does.

#include <separatrix/fits.h>
#include <separatrix/frame.h>

#include <benchmark/benchmark.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <functional>
#include <iostream>
#include <sstream>

namespace separatrix::test {
namespace {

struct Slider {
    std::string method;
    std::vector<double> settings; ///< the default first
    std::function<Outcome<Classifier>(const Dataset&, double)> fit;
};

std::vector<Slider> sliders() {
    using Data = const Dataset&;
    return {
        {"logistic", {1, 1e-3, 1e3}, [](Data data, double c) { return fitLogistic(data, c); }},
        {"soft-margin", {1, 1e-3, 1e3}, [](Data data, double c) { return fitSoftMargin(data, c); }},
        {"kernel-svm",
         {1, 1e-3, 1e3},
         [](Data data, double c) { return fitKernelSvm(data, c, defaultGamma(data)); }},
        {"kernel-svm-gamma",
         {10, 1e-6, 1e3, 1e6},
         [](Data data, double gamma) { return fitKernelSvm(data, 1, gamma); }},
        {"neighbours",
         {5, 1, 2, 51, 501, 999},
         [](Data data, double k) { return fitNeighbours(data, static_cast<std::size_t>(k)); }},
        {"lda", {0}, [](Data data, double) { return fitLda(data); }},
        {"qda", {0}, [](Data data, double) { return fitQda(data); }},
        {"tree", {3, 20}, [](Data data, double depth) { return fitTree(data, static_cast<int>(depth)); }},
    };
}

void timeMethod(benchmark::State& state, const std::vector<LabelledPoint>& points, const Slider& slider,
                double setting, bool wholeFrame) {
    const Rect view = defaultFrame(points);
    const Point quarterPixel{view.width() / 1280 / 4, view.height() / 800 / 4};
    std::vector<Point> positions(points.size());
    std::ranges::transform(points, positions.begin(), &LabelledPoint::at);
    Outcome<Classifier> fit;
    Outcome<Boundary> boundary;
    while (state.KeepRunning()) {
        fit = slider.fit(Dataset(points), setting);
        if (!fit)
            continue;
        boundary = fit->boundary(view, quarterPixel);
        if (wholeFrame) {
            benchmark::DoNotOptimize(fit->evidence(view, quarterPixel));
            benchmark::DoNotOptimize(fit->classify(positions));
        }
    }
    state.counters.insert({{"x0", view.x0}, {"x1", view.x1}, {"y0", view.y0}, {"y1", view.y1}});
    state.counters["exists"] = fit ? 1 : 0;
    state.counters["complete"] = fit && boundary->complete ? 1 : 0;
    if (fit && !wholeFrame)
        state.counters["positives"] =
            static_cast<double>(std::ranges::count(fit->classify(positions), Verdict::Positive));
}

void addBenchmarks(const std::vector<LabelledPoint>& points) {
    for (const Slider& slider : sliders()) {
        const auto add = [&](const std::string& name, double setting, bool wholeFrame) {
            benchmark::RegisterBenchmark(name.c_str(), timeMethod, std::cref(points), slider, setting,
                                         wholeFrame)
                ->Unit(benchmark::kMillisecond)
                ->MeasureProcessCPUTime()
                ->UseRealTime();
        };
        add("boundary/" + slider.method, slider.settings.front(), false);
        for (const double setting : slider.settings)
            add((std::ostringstream() << "frame/" << slider.method << '/' << setting).str(), setting, true);
    }
}

} // namespace
} // namespace separatrix::test

int main(int argc, char** argv) try {
    using namespace separatrix;
    benchmark::Initialize(&argc, argv);
    std::ifstream file(argc == 2 ? argv[1] : "", std::ios::binary);
    if (!file)
        throw std::runtime_error("give one file of points");
    std::vector<LabelledPoint> points;
    for (std::array<double, 3> row{}; file.read(reinterpret_cast<char*>(row.data()), sizeof row);)
        points.push_back({{row[0], row[1]}, row[2] > 0 ? Label::Positive : Label::Negative});
    test::addBenchmarks(points);
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
    return 0;
} catch (const std::exception& error) {
    std::cerr << "methods_bench: " << error.what() << '\n';
    return 1;
}
