#include "analysis/calculator.h"
#include "cli/method_options.h"
#include "cli/point_options.h"
#include "document/method_styles.h"
#include "formats/text/json_writer.h"

namespace separatrix::app {
namespace {

constexpr double defaultSlopeStep = 0.1;

/// The methods that give a line without a search.
std::vector<Method> reportedLines() {
    std::vector<Method> methods;
    std::ranges::copy_if(allMethods, std::back_inserter(methods), [](Method method) {
        return !infoOf(method).bends && !infoOf(method).usesSearch &&
               styleOf(method).group != MethodStyle::Group::Search;
    });
    return methods;
}

Needs reportNeeds() {
    Needs needs = needsOf(Method::MeanDistance, {Aspect::Boundary, Aspect::Score});
    needs.insert({Product::StrictSearch, Product::StrictFan, Product::Fans, Product::Bands,
                  Product::FrameRegion, Product::Grid});
    for (const Method method : reportedLines())
        needs.insert(MethodNeed{method, Aspect::Line});
    return needs;
}

class Report {
public:
    Report(JsonWriter& json, const Analysis& analysis) : json_(json), analysis_(analysis) {}

    void writeMembers() {
        json_.key("classes");
        json_.array(std::array{Label::Positive, Label::Negative}, [&](Label label) {
            json_.object([&] {
                json_.member("name", analysis_.request.setup.names.of(label));
                json_.member("count", analysis_.data.count(label));
            });
        });
        json_.member("frame", analysis_.request.setup.frame);
        json_.member("separable", analysis_.data.separable());
        object("slope_search", analysis_.strictSearch, &Report::writeSearch);
        object("equal_margins", analysis_.equalMarginPivot, &Report::writeFan);
        object("zero_error_region", analysis_.frameRegion, &Report::writeRegion);
        object("fewest_errors", analysis_.allowance, &Report::writeFewest);
        json_.key("lines");
        json_.object([&] { writeLines(); });
        object("boundary", analysis_.boundaries[Method::MeanDistance], &Report::writeBoundary);
        object("grid", analysis_.grid, &Report::writeGrid);
    }

private:
    /// A member that is null, or else an object whose members `write` gives.
    template <class T>
    void object(std::string_view name, const Outcome<T>& outcome, void (Report::*write)(const T&)) {
        json_.member(name, outcome, [&](const T& value) { json_.object([&] { (this->*write)(value); }); });
    }

    void writeSearch(const Search& search) {
        json_.member("step", search.plan.sweep.step);
        json_.key("zero_error");
        json_.array(search.zeroError, [&](std::size_t index) {
            json_.object([&] {
                json_.member("slope", search.steps[index].parameter);
                json_.member("margin_gap", search.steps[index].marginGap);
            });
        });
        json_.member("best_slope", search.best,
                     [&](std::size_t index) { json_.value(search.steps[index].parameter); });
    }

    void writeFan(const Point& pivot) {
        json_.member("pivot", pivot);
        json_.member("fan_degrees", analysis_.strictFan, [&](const Fan& fan) {
            json_.value(std::array{fan.fromDegrees, fan.toDegrees});
        });
        json_.member("allowed_fan_degrees", analysis_.fans, [&](const std::vector<Fan>& fans) {
            json_.array(fans, [&](const Fan& fan) {
                json_.value(std::array{fan.fromDegrees, fan.toDegrees});
            });
        });
    }

    void writeFewest(const Allowance& allowance) {
        const ErrorBounds& fewest = allowance.fewest;
        json_.member("errors", fewest.exact() ? std::optional(fewest.errors) : std::nullopt);
        json_.member("between", std::array{fewest.atLeast, fewest.errors});
        json_.member("allowed", allowance.allowed);
        json_.member("covers_guessing", allowance.coversGuessing());
        object("region", analysis_.bands.then<Region>([](const Bands& bands) {
            return Region::of(bands.rect, bands.nested.back().polygons);
        }),
               &Report::writeRegion);
    }

    void writeRegion(const Region& region) {
        json_.member("area", region.area);
        json_.member("polygons", region.polygons);
    }

    void writeLines() {
        for (const Method method : reportedLines())
            json_.member(nameOf(method), analysis_.lines[method], [&](const RatedLine& rated) {
                json_.object([&] {
                    json_.member("w", rated.line);
                    json_.member("errors", rated.errors);
                    json_.member("ties", rated.ties);
                    if (styleOf(method).merit == MethodStyle::Merit::Margin)
                        json_.member("margin", rated.clearance);
                });
            });
    }

    void writeBoundary(const Boundary& boundary) {
        const Outcome<Score>& score = analysis_.scores[Method::MeanDistance];
        json_.member("errors", score, [&](const Score& known) { json_.value(known.errors()); });
        json_.member("ties", score, [&](const Score& known) { json_.value(known.ties()); });
        json_.member("complete", boundary.complete);
        json_.member("curves", boundary.curves);
    }

    void writeGrid(const Grid& grid) {
        json_.member("step", Point{grid.step.x, grid.step.y});
        json_.member("separating_points", std::array{grid.positiveRow, grid.negativeRow});
        json_.member("fit", analysis_.gridFit,
                     [&](const Line& line) { json_.object([&] { json_.member("w", line); }); });
    }

    JsonWriter& json_;
    const Analysis& analysis_;
};

void runAnalyze(const QCommandLineParser& parser) {
    const double step = parser.isSet("step") ? numbersOf(parser, "step", {1}).front() : defaultSlopeStep;
    if (step <= 0)
        throw UsageError{"--step must be above 0."};
    Contents contents = loadPoints(parser).contents;
    requireBothClasses(parser, contents);
    checkAllowance(parser, contents);
    noteSwamping(contents, allMethods);
    contents.setup.search = {.kind = SearchKind::Slope, .step = step};
    const Analysis analysis = analyse(contents, reportNeeds());
    if (!analysis.strictSearch && analysis.strictSearch.why() == Absence::BadRange)
        throw UsageError{"--step is so small that the search would take more than 1,000,000 steps."};
    writeStandardOutput([&](QIODevice& out) {
        JsonWriter::document(
            out, [&](JsonWriter& json) { json.object([&] { Report(json, analysis).writeMembers(); }); });
    });
}

} // namespace

Command analyzeCommand() {
    return {.name = "analyze",
            .summary = "Print what every method makes of the points, as one JSON object.",
            .options = {{"step", "The step of the slope search; 0.1 unless given.", "S"}},
            .run = runAnalyze};
}

} // namespace separatrix::app
