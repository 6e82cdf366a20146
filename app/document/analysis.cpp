#include "document/analysis.h"

#include <numeric>

namespace separatrix::app {
namespace {

constexpr int errorMapColumns = 240;
constexpr int errorMapRows = 240;

template <class T, class Compute>
void ensure(Outcome<T>& outcome, const Compute& compute) {
    if (!outcome.computed())
        outcome = compute();
}

/// Computes `outcome` from the value of `source`, or passes on the reason why that has none.
template <class T, class Source, class Compute>
void derive(Outcome<T>& outcome, const Outcome<Source>& source, const Compute& compute) {
    ensure(outcome, [&]() -> Outcome<T> {
        if (!source)
            return source.why();
        return compute(*source);
    });
}

template <class... Products>
void forget(Products&... products) {
    ((products = {}), ...);
}

double totalArea(const std::vector<Polygon>& polygons) {
    return std::accumulate(polygons.begin(), polygons.end(), 0.0,
                           [](double sum, const Polygon& polygon) { return sum + area(polygon); });
}

/// A hull can have a million vertices, nearly all of them too near the chord of their neighbours to show.
Outcome<std::vector<Polygon>> forDrawing(const Outcome<std::vector<Polygon>>& polygons, const Rect& window) {
    constexpr std::size_t fewVertices = 100;
    constexpr double finestDetail = 1.0 / 40'000;
    if (!polygons)
        return polygons;
    std::vector<Polygon> drawn;
    for (const Polygon& polygon : *polygons)
        drawn.push_back(polygon.size() <= fewVertices
                            ? polygon
                            : simplified(polygon, Point{window.width(), window.height()} * finestDetail));
    return drawn;
}

Outcome<RatedLine> rateOwnLine(const Dataset& data, const Setup& setup) {
    const std::optional<Line> line = lineThrough(ownLineOf(setup));
    if (const auto incomplete = data.incomplete())
        return *incomplete;
    if (!line)
        return Absence::NotALine;
    return rateBetterSide(data, *line);
}

Outcome<WeightPicture> pictureWeights(const Dataset& data, const Request& request,
                                      const std::stop_token& stop) {
    const WeightWindow window =
        request.weightWindow ? *request.weightWindow : weightWindowOf(data, request.setup.frame);
    return WeightPicture{window,
                         errorMap(data, window.space, window.rect, errorMapColumns, errorMapRows, stop),
                         forDrawing(zeroErrorWeights(data, window.space, window.rect), window.rect),
                         equalMarginWeights(data, window.space, window.rect)};
}

} // namespace

WeightWindow weightWindowOf(const Dataset& data, const Rect& frame) {
    const WeightSpace space = weightSpaceFor(data, frame);
    return {space, weightWindowFor(data, frame, space)};
}

void Needs::add(const Needs& other) {
    products.insert(other.products.begin(), other.products.end());
    lines.insert(other.lines.begin(), other.lines.end());
}

bool Request::operator==(const Request& other) const {
    const auto rest = [](const Request& r) {
        return std::tie(r.setup, r.needs, r.view, r.probe, r.weightWindow, r.seed);
    };
    return points.isSharedWith(other.points) && rest(*this) == rest(other);
}

Outcome<RatedLine> Analysis::line(Method method) const {
    const auto found = lines.find(method);
    return found == lines.end() ? Outcome<RatedLine>() : found->second;
}

Analysis Analyst::analyse(const Request& request, const std::stop_token& stop) {
    forgetStale(request);
    kept_.request = request;
    for (const Method method : request.needs.lines)
        kept_.lines[method] = study_->line(method, stop);
    for (const Product product : request.needs.products)
        compute(product, stop);
    return kept_;
}

void Analyst::forgetStale(const Request& request) {
    const Request& old = kept_.request;
    if (!study_ || !request.points.isSharedWith(old.points) || request.setup.metric != old.setup.metric) {
        forget(study_, twoStage_, kept_);
        study_ = studyOf(request.points, request.setup);
        kept_.data = study_->data();
        return;
    }
    if (request.setup.frame != old.setup.frame) {
        study_->setFrame(request.setup.frame);
        forget(twoStage_, kept_);
        kept_.data = study_->data();
    }
    if (request.setup.search != study_->searchSettings()) {
        study_->setSearchSettings(request.setup.search);
        forget(kept_.search, kept_.lines, kept_.crossValidation);
    }
    if (request.view != old.view)
        forget(kept_.region, kept_.viewBoundary);
    if (request.setup.gridStep != old.setup.gridStep)
        forget(kept_.grid, kept_.gridFit);
    if (request.setup.markers != old.setup.markers)
        forget(kept_.markers);
    if (request.setup.ownLine != old.setup.ownLine)
        forget(kept_.ownLine);
    if (request.probe != old.probe)
        forget(kept_.probe);
    if (request.weightWindow != old.weightWindow)
        forget(kept_.weights);
    if (request.seed != old.seed)
        forget(kept_.crossValidation);
}

const Outcome<TwoStage>& Analyst::twoStage(const std::stop_token& stop) {
    derive(twoStage_, study_->meanDistance(), [&](const MeanDistance& rule) {
        const Outcome<RatedLine>& line = study_->line(Method::Approximation, stop);
        return TwoStage(rule, study_->frame(), line ? std::optional(line->line) : std::nullopt, stop);
    });
    return twoStage_;
}

void Analyst::compute(Product product, const std::stop_token& stop) {
    Study& study = *study_;
    const Dataset& data = study.data();
    const Request& request = kept_.request;
    switch (product) {
    case Product::Search:
        kept_.search = study.search(stop);
        break;
    case Product::Region:
        ensure(kept_.region,
               [&] { return forDrawing(zeroErrorRegion(data, request.view.rect), request.view.rect); });
        if (!kept_.regionArea.computed())
            derive(kept_.regionArea, zeroErrorRegion(data, study.frame()), totalArea);
        break;
    case Product::Fan:
        ensure(kept_.equalMarginPivot, [&] { return equalMarginPivot(data); });
        ensure(kept_.fan, [&] { return equalMarginFan(data); });
        break;
    case Product::MaxMargin:
        ensure(kept_.maxMargin, [&] { return maxMargin(data); });
        break;
    case Product::OwnLine:
        ensure(kept_.ownLine, [&] { return rateOwnLine(data, request.setup); });
        break;
    case Product::ViewBoundary:
        derive(kept_.viewBoundary, study.meanDistance(), [&](const MeanDistance& rule) {
            return traceBoundary(rule, request.view.rect, request.view.pixel * 0.25, stop);
        });
        break;
    case Product::Sliver:
        derive(kept_.sliver, study.line(Method::Approximation, stop), [&](const RatedLine& rated) {
            const std::optional<Segment> sliver = widestSliver(*study.boundary(stop), rated.line);
            return sliver ? Outcome<Segment>(*sliver) : Absence::NoBoundary;
        });
        break;
    case Product::Mistakes:
        derive(kept_.mistakes, study.meanDistance(),
               [&](const MeanDistance& rule) { return rule.mistakes(stop); });
        break;
    case Product::Grid:
        derive(kept_.grid, study.meanDistance(), [&](const MeanDistance& rule) {
            return tabulateGrid(rule, study.frame(), gridStepOf(request.setup), stop);
        });
        derive(kept_.gridFit, kept_.grid, [&](const Grid& grid) {
            const Outcome<RatedLine>& line = study.line(Method::Approximation, stop);
            return gridFit(grid, line ? Outcome<Line>(line->line) : line.why());
        });
        break;
    case Product::RefinedArea:
        derive(kept_.refinedArea, twoStage(stop),
               [](const TwoStage& stages) { return stages.refinedArea(); });
        derive(kept_.refinedShare, kept_.refinedArea, [&](const std::vector<Polygon>& cells) {
            return totalArea(cells) / (study.frame().width() * study.frame().height());
        });
        break;
    case Product::Markers:
        derive(kept_.markers, twoStage(stop),
               [&](const TwoStage& stages) { return stages.decide(spanOf(request.setup.markers), stop); });
        if (const std::optional<Point> at = request.probe)
            derive(kept_.probe, twoStage(stop), [&](const TwoStage& stages) {
                return Probe{*at, study.meanDistance()->at(*at), stages.decide(*at)};
            });
        break;
    case Product::Weights:
        ensure(kept_.weights, [&] { return pictureWeights(data, request, stop); });
        break;
    case Product::CrossValidation:
        for (const Method method : allMethods)
            ensure(kept_.crossValidation[method],
                   [&] { return crossValidate(study, method, request.seed, stop); });
        break;
    }
}

} // namespace separatrix::app
