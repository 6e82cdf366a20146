#include "cli/point_options.h"
#include "formats/atomic_write.h"
#include "formats/json_text.h"

#include <separatrix/grid.h>
#include <separatrix/region.h>

#include <numeric>

namespace separatrix::app {
namespace {

constexpr double defaultSlopeStep = 0.1;

std::string classesJson(const Dataset& data, const Names& names) {
    return json::array(std::array{Label::Positive, Label::Negative}, [&](Label label) {
        return json::object(
            {{"name", json::string(names.of(label))}, {"count", json::integer(data.count(label))}});
    });
}

std::string slopeSearchJson(const Search& search) {
    const auto slope = [&](std::size_t step) { return json::number(search.steps[step].parameter); };
    const auto zeroErrorStep = [&](std::size_t step) {
        return json::object(
            {{"slope", slope(step)}, {"margin_gap", json::number(search.steps[step].marginGap)}});
    };
    return json::object({{"step", json::number(search.plan.sweep.step)},
                         {"zero_error", json::array(search.zeroError, zeroErrorStep)},
                         {"best_slope", json::orNull(search.best, slope)}});
}

std::string equalMarginsJson(const Dataset& data) {
    const auto degrees = [](const Fan& fan) { return json::pair(fan.fromDegrees, fan.toDegrees); };
    return json::object({{"pivot", json::orNull(equalMarginPivot(data), json::point)},
                         {"fan_degrees", json::orNull(equalMarginFan(data), degrees)}});
}

std::string regionJson(const std::vector<Polygon>& polygons) {
    const double total = std::transform_reduce(polygons.begin(), polygons.end(), 0.0, std::plus(), area);
    return json::object({{"area", json::number(total)}, {"polygons", json::array(polygons, json::points)}});
}

std::string linesJson(Study& study) {
    json::Members lines;
    for (const Method method : singleLineMethods) {
        lines.emplace_back(nameOf(method), json::orNull(study.line(method), [&](const RatedLine& rated) {
                               json::Members line{{"w", json::weights(rated.line)},
                                                  {"errors", json::integer(rated.errors)},
                                                  {"ties", json::integer(rated.ties)}};
                               if (method == Method::MaxMargin)
                                   line.emplace_back("margin", json::number(rated.margin));
                               return json::object(line);
                           }));
    }
    return json::tallObject(lines, 1);
}

std::string boundaryJson(Study& study) {
    return json::orNull(study.boundary(), [&](const Boundary& boundary) {
        const Mistakes mistakes = study.meanDistance()->mistakes();
        return json::object({{"errors", json::integer(mistakes.count)},
                             {"ties", json::integer(mistakes.ties)},
                             {"complete", json::boolean(boundary.complete)},
                             {"curves", json::array(boundary.curves, json::points)}});
    });
}

std::string gridJson(Study& study, GridStep step) {
    return json::orNull(tabulateGrid(*study.meanDistance(), study.frame(), step), [&](const Grid& grid) {
        const auto fit = [](const Line& line) { return json::object({{"w", json::weights(line)}}); };
        const Outcome<RatedLine>& rated = study.line(Method::Approximation);
        const Outcome<Line> approximation = rated ? Outcome<Line>(rated->line) : Outcome<Line>(rated.why());
        return json::object(
            {{"step", json::pair(grid.step.x, grid.step.y)},
             {"separating_points", json::array(std::array{grid.positiveRow, grid.negativeRow}, json::points)},
             {"fit", json::orNull(gridFit(grid, approximation), fit)}});
    });
}

void runAnalyze(const QCommandLineParser& parser) {
    const double step = parser.isSet("step") ? numbersOf(parser, "step", {1}).front() : defaultSlopeStep;
    if (step <= 0)
        throw UsageError{"--step must be above 0."};
    const Contents contents = loadPoints(parser).contents;
    Study study = completeStudyOf(parser, contents);
    study.setSearchSettings({.kind = SearchKind::Slope, .step = step});
    if (!study.search() && study.search().why() == Absence::BadRange)
        throw UsageError{"--step is so small that the search would take more than 1,000,000 steps."};

    const Dataset& data = study.data();
    const json::Members report{
        {"classes", classesJson(data, contents.setup.names)},
        {"frame", json::rect(study.frame())},
        {"separable", json::boolean(data.separable())},
        {"slope_search", json::orNull(study.search(), slopeSearchJson)},
        {"equal_margins", equalMarginsJson(data)},
        {"zero_error_region", json::orNull(zeroErrorRegion(data, study.frame()), regionJson)},
        {"lines", linesJson(study)},
        {"boundary", boundaryJson(study)},
        {"grid", gridJson(study, gridStepOf(contents.setup))},
    };
    writeStandardOutput([&](QIODevice& out) { writeBytes(out, json::tallObject(report, 0) + '\n'); });
}

} // namespace

Command analyzeCommand() {
    return {.name = "analyze",
            .summary = "Print what every method makes of the points, as one JSON object.",
            .options = {{"step", "The step of the slope search; 0.1 unless given.", "S"}},
            .run = runAnalyze};
}

} // namespace separatrix::app
