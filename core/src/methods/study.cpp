#include "lines/gauge.h"
#include "lines/search_steps.h"
#include "support/parallel.h"

#include <separatrix/frame.h>
#include <separatrix/lines.h>
#include <separatrix/study.h>

namespace separatrix {
namespace {

/// In the order of allMethods.
constexpr std::array<std::string_view, allMethods.size()> methodNames{
    "first-zero-error", "last-zero-error",  "equal-margins", "perceptron",   "least-squares",
    "max-margin",       "nearest-centroid", "approximation", "mean-distance"};

const Rect& checkedFrame(const Rect& frame) {
    if (!isValidFrame(frame))
        throw std::invalid_argument("separatrix: the frame is empty, not finite or too large");
    return frame;
}

Outcome<Line> searchedLine(Study& study, Method method, const std::stop_token& stop) {
    if (const auto reason = study.data().details().inseparable())
        return *reason;
    const Outcome<Search>& search = study.search(stop);
    if (!search)
        return search.why();
    const auto step = method == Method::FirstZeroError  ? search->green()
                      : method == Method::LastZeroError ? search->brown()
                                                        : search->best;
    if (!step)
        return Absence::NoZeroErrorStep;
    return search->steps[*step].line;
}

Outcome<Line> fittedLine(Study& study, Method method, const std::stop_token& stop) {
    const Dataset& data = study.data();
    if (const auto reason = data.incomplete())
        return *reason;
    switch (method) {
    case Method::FirstZeroError:
    case Method::LastZeroError:
    case Method::EqualMargins:
        return searchedLine(study, method, stop);
    case Method::Perceptron:
        return perceptronLines(data.details(), stop).back();
    case Method::LeastSquares:
        return leastSquares(data);
    case Method::MaxMargin: {
        const auto widest = maxMargin(data);
        return widest ? Outcome<Line>(widest->line) : widest.why();
    }
    case Method::NearestCentroid:
        return nearestCentroid(data);
    case Method::Approximation: {
        const Outcome<Boundary>& boundary = study.boundary(stop);
        return boundary ? approximatedLine(*study.meanDistance(), *boundary) : boundary.why();
    }
    case Method::MeanDistance:
        break;
    }
    return Absence::NotALine;
}

} // namespace

std::string_view nameOf(Method method) {
    return methodNames.at(static_cast<std::size_t>(method));
}

std::optional<Method> methodNamed(std::string_view name) {
    const auto* const found = std::ranges::find(allMethods, name, nameOf);
    return found == allMethods.end() ? std::nullopt : std::optional(*found);
}

Study::Study(const Dataset& data) : Study(data, defaultFrame(data.points())) {}

Study::Study(Dataset data, const Rect& frame, const SearchSettings& search)
    : data_(std::move(data)), frame_(checkedFrame(frame)), searchSettings_(search) {}

void Study::setFrame(const Rect& frame) {
    if (checkedFrame(frame) == frame_)
        return;
    frame_ = frame;
    boundary_ = {};
    lines_.erase(Method::Approximation);
}

void Study::setSearchSettings(const SearchSettings& search) {
    if (search == searchSettings_)
        return;
    searchSettings_ = search;
    search_ = {};
    for (const Method method : {Method::FirstZeroError, Method::LastZeroError, Method::EqualMargins})
        lines_.erase(method);
}

const Outcome<Search>& Study::search(const std::stop_token& stop) {
    if (!search_.computed())
        search_ = runSearch(data_, searchSettings_, stop);
    return search_;
}

const Outcome<MeanDistance>& Study::meanDistance() {
    if (!meanDistance_.computed())
        meanDistance_ = MeanDistance::of(data_);
    return meanDistance_;
}

const Outcome<Boundary>& Study::boundary(const std::stop_token& stop) {
    if (!boundary_.computed()) {
        const Outcome<MeanDistance>& rule = meanDistance();
        boundary_ = rule ? traceBoundary(*rule, frame_, exportTolerance(frame_), stop) : rule.why();
    }
    return boundary_;
}

const Outcome<RatedLine>& Study::line(Method method, const std::stop_token& stop) {
    Outcome<RatedLine>& kept = lines_[method];
    if (!kept.computed()) {
        const Outcome<Line> fitted = fittedLine(*this, method, stop);
        kept = fitted ? Outcome<RatedLine>(rate(data_, *fitted)) : fitted.why();
    }
    return kept;
}

Outcome<std::vector<Verdict>> Study::classify(Method method, std::span<const Point> queries,
                                              const std::stop_token& stop) {
    if (method == Method::MeanDistance) {
        const Outcome<MeanDistance>& rule = meanDistance();
        if (!rule)
            return rule.why();
        return rule->classify(queries, stop);
    }
    const Outcome<RatedLine>& rated = line(method, stop);
    if (!rated)
        return rated.why();
    throwIfStopped(stop);
    const Gauge gauge(data_.details(), rated->line);
    std::vector<Verdict> verdicts(queries.size());
    std::ranges::transform(queries, verdicts.begin(), [&gauge](Point query) { return gauge.sideOf(query); });
    return verdicts;
}

} // namespace separatrix
