#include "analysis/calculator.h"

#include <mutex>
#include <numeric>

namespace separatrix::app {
namespace {

/// Fine enough that the cells do not show in a pane half a screen wide.
constexpr int errorMapCells = 240;

/// The newest data set is shared by every calculator, so that its hulls and the like are found only once.
Dataset datasetOf(const Request& request) {
    static std::mutex mutex;
    static std::optional<std::pair<PointList, Dataset>> newest;
    const std::scoped_lock lock(mutex);
    if (!newest || !newest->first.isSharedWith(request.points) ||
        newest->second.metric() != request.setup.metric)
        newest.emplace(request.points, Dataset(spanOf(request.points), request.setup.metric));
    return newest->second;
}

Region regionOf(const Rect& rect, const std::vector<Polygon>& polygons) {
    return {rect, polygons, std::transform_reduce(polygons.begin(), polygons.end(), 0.0, std::plus(), area)};
}

/// A hull can have a million vertices, nearly all of them too near the chord of their neighbours to show.
std::vector<Polygon> forDrawing(std::vector<Polygon> polygons, const Rect& window) {
    constexpr std::size_t fewVertices = 100;
    constexpr double finestDetail = 1.0 / 40'000;
    for (Polygon& polygon : polygons)
        if (polygon.size() > fewVertices)
            polygon = simplified(polygon, Point{window.width(), window.height()} * finestDetail);
    return polygons;
}

WeightPicture pictureWeights(const Dataset& data, const WeightWindow& window, const std::stop_token& stop) {
    const auto drawn = [&](const std::vector<Polygon>& polygons) {
        return forDrawing(polygons, window.rect);
    };
    return {window, errorMap(data, window.space, window.rect, errorMapCells, errorMapCells, stop),
            zeroErrorWeights(data, window.space, window.rect).then<std::vector<Polygon>>(drawn),
            equalMarginWeights(data, window.space, window.rect)};
}

} // namespace

/// The study of one set of points, and the results that also depend on the view or the markers.
class Calculator::Workbench {
public:
    explicit Workbench(const Request& request)
        : points_(request.points), study_(datasetOf(request), request.setup.frame) {}

    bool serves(const Request& request) const {
        return points_.isSharedWith(request.points) && study_.data().metric() == request.setup.metric;
    }

    Analysis analyse(const Request& request, const std::stop_token& stop) {
        study_.setFrame(request.setup.frame);
        study_.setSearchSettings(request.setup.search);
        study_.setParameters(request.parameters);
        study_.setTestPoints(spanOf(request.setup.test));
        Analysis analysis{request, study_.data(), true};
        for (const Need& need : request.needs)
            std::visit([&](auto wanted) { compute(wanted, analysis, stop); }, need);
        return analysis;
    }

private:
    /// A classifier as an input to a memo. The study gives the same one for as long as it holds.
    struct SameFit {
        Outcome<Classifier> fit;

        bool operator==(const SameFit& other) const {
            return fit && other.fit ? &*fit == &*other.fit
                                    : !fit && !other.fit && fit.why() == other.fit.why();
        }
    };

    struct MethodMemos {
        Memo<Outcome<Boundary>, SameFit, Viewport> boundary;
        Memo<Outcome<Evidence>, SameFit, Viewport> evidence;
        Memo<Outcome<std::vector<Verdict>>, SameFit, QList<Point>> verdicts;
        Memo<Outcome<Explanation>, SameFit, Point> explanation;
        Memo<Outcome<CrossValidation>, SameFit, std::uint64_t> crossValidation;
    };

    void compute(MethodNeed need, Analysis& analysis, const std::stop_token& stop);
    void compute(Product product, Analysis& analysis, const std::stop_token& stop);
    Outcome<OwnLine> rateOwnLine(const Segment& handles, const std::stop_token& stop) const;

    PointList points_;
    Study study_;
    std::map<Method, MethodMemos> methods_;
    Memo<Outcome<Region>, Rect> region_;
    Memo<Outcome<Region>, Rect> frameRegion_;
    Memo<Outcome<Fan>> fan_;
    Memo<Outcome<OwnLine>, Segment, PointList> ownLine_;
    Memo<Outcome<Region>, Rect> refinedArea_;
    Memo<Outcome<std::vector<Decision>>, Rect, QList<Point>> decisions_;
    Memo<Outcome<WeightPicture>, Rect, std::optional<WeightWindow>> weights_;
};

void Calculator::Workbench::compute(MethodNeed need, Analysis& analysis, const std::stop_token& stop) {
    const Method method = need.method;
    const Request& request = analysis.request;
    const Viewport& view = request.view;
    const SameFit same{study_.classifier(method, stop)};
    MethodMemos& memos = methods_[method];
    const auto derived = [&]<class T, class... Inputs>(Memo<Outcome<T>, SameFit, Inputs...>& memo,
                                                       const auto& derive, const auto&... inputs) {
        return memo.get([&] { return same.fit.then<T>(derive); }, same, inputs...);
    };
    switch (need.aspect) {
    case Aspect::Line:
        analysis.lines[method] = study_.line(method, stop);
        break;
    case Aspect::Score:
        analysis.scores[method] = study_.score(method, stop);
        analysis.testScores[method] = study_.testScore(method, stop);
        break;
    case Aspect::Boundary:
        analysis.boundaries[method] = derived(
            memos.boundary,
            [&](const Classifier& fit) { return fit.boundary(view.rect, view.tolerance, stop); }, view);
        break;
    case Aspect::Evidence:
        analysis.evidence[method] = derived(
            memos.evidence,
            [&](const Classifier& fit) { return fit.evidence(view.rect, view.tolerance, stop); }, view);
        break;
    case Aspect::Verdicts:
        analysis.verdicts[method] = derived(
            memos.verdicts,
            [&](const Classifier& fit) {
                return fit.classifyWithinBudget(spanOf(request.setup.markers), stop);
            },
            request.setup.markers);
        break;
    case Aspect::Explanation:
        if (request.probe)
            analysis.explanations[method] = derived(
                memos.explanation, [&](const Classifier& fit) { return fit.explain(*request.probe); },
                *request.probe);
        break;
    case Aspect::CrossValidation:
        analysis.crossValidations[method] = derived(
            memos.crossValidation,
            [&](const Classifier&) { return crossValidate(study_, method, request.seed, stop); },
            request.seed);
        break;
    }
}

Outcome<OwnLine> Calculator::Workbench::rateOwnLine(const Segment& handles,
                                                    const std::stop_token& stop) const {
    return study_.lineThrough(handles).then<OwnLine>([&](const Classifier& fit) {
        const auto test = study_.testPoints();
        return OwnLine{rate(study_.data(), *fit.line()), *scoreOf(fit, study_.data().points(), stop),
                       test.empty() ? Outcome<Score>(Absence::NoTestPoints) : scoreOf(fit, test, stop)};
    });
}

void Calculator::Workbench::compute(Product product, Analysis& analysis, const std::stop_token& stop) {
    const Dataset& data = study_.data();
    const Request& request = analysis.request;
    const Setup& setup = request.setup;
    const Rect& frame = setup.frame;
    switch (product) {
    case Product::Search:
        analysis.search = study_.search(stop);
        break;
    case Product::Region: {
        const Rect& rect = request.view.rect;
        const auto drawn = [&](const auto& polygons) { return regionOf(rect, forDrawing(polygons, rect)); };
        analysis.region = region_.get([&] { return zeroErrorRegion(data, rect).then<Region>(drawn); }, rect);
        break;
    }
    case Product::FrameRegion:
        analysis.frameRegion = frameRegion_.get(
            [&] { return zeroErrorRegion(data, frame).then<Region>(std::bind_front(regionOf, frame)); },
            frame);
        break;
    case Product::Fan:
        analysis.equalMarginPivot = equalMarginPivot(data);
        analysis.fan = fan_.get([&] { return equalMarginFan(data); });
        break;
    case Product::OwnLine:
        analysis.ownLine =
            ownLine_.get([&] { return rateOwnLine(ownLineOf(setup), stop); }, ownLineOf(setup), setup.test);
        break;
    case Product::Sliver:
        analysis.sliver = study_.sliver(stop);
        break;
    case Product::Grid:
        analysis.grid = study_.grid(gridStepOf(setup), stop);
        analysis.gridFit = study_.gridFit(gridStepOf(setup), stop);
        break;
    case Product::RefinedArea: {
        const auto refined = [&](const TwoStage& stages) { return regionOf(frame, stages.refinedArea()); };
        analysis.refinedArea =
            refinedArea_.get([&] { return study_.twoStage(stop).then<Region>(refined); }, frame);
        break;
    }
    case Product::Decisions: {
        const auto decide = [&](const TwoStage& stages) {
            return stages.decideWithinBudget(spanOf(setup.markers), stop);
        };
        analysis.decisions = decisions_.get(
            [&] { return study_.twoStage(stop).then<std::vector<Decision>>(decide); }, frame, setup.markers);
        break;
    }
    case Product::Weights: {
        const auto picture = [&] {
            return pictureWeights(
                data, request.weightWindow ? *request.weightWindow : weightWindowOf(request, stop), stop);
        };
        analysis.weights = weights_.get(picture, frame, request.weightWindow);
        break;
    }
    }
}

Calculator::Calculator() = default;
Calculator::Calculator(Calculator&&) noexcept = default;
Calculator& Calculator::operator=(Calculator&&) noexcept = default;
Calculator::~Calculator() = default;

Analysis Calculator::analyse(const Request& request, const std::stop_token& stop) {
    if (!workbench_ || !workbench_->serves(request)) {
        // The old results go first, since two sets of them can be large.
        workbench_.reset();
        workbench_ = std::make_unique<Workbench>(request);
    }
    return workbench_->analyse(request, stop);
}

Analysis analyse(const Contents& contents, Needs needs, const std::stop_token& stop) {
    return Calculator().analyse(requestFor(contents, std::move(needs)), stop);
}

WeightWindow weightWindowOf(const Request& request, const std::stop_token&) {
    const Dataset data = datasetOf(request);
    const WeightSpace space = weightSpaceFor(data, request.setup.frame);
    return {space, weightWindowFor(data, request.setup.frame, space)};
}

} // namespace separatrix::app
