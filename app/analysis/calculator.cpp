#include "analysis/calculator.h"

#include <mutex>

namespace separatrix::app {
namespace {

/// Fine enough that the cells do not show in a pane half a screen wide.
constexpr int errorMapCells = 240;
/// Enough to show a spread, and few enough to follow one line among them.
constexpr std::size_t wobbleCount = 12;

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

/// A hull can have a million vertices, nearly all of them too near the chord of their neighbours to show.
std::vector<Polygon> forDrawing(std::vector<Polygon> polygons, const Rect& window) {
    constexpr std::size_t fewVertices = 100;
    constexpr double finestDetail = 1.0 / 40'000;
    for (Polygon& polygon : polygons)
        if (polygon.size() > fewVertices)
            polygon = simplified(polygon, Point{window.width(), window.height()} * finestDetail);
    return polygons;
}

WeightWindow windowFor(const Dataset& data, const Rect& frame, std::size_t allowed,
                       const std::stop_token& stop) {
    const WeightSpace space = weightSpaceFor(data, frame, allowed, stop);
    return {space, weightWindowFor(data, frame, space, allowed, stop)};
}

WeightPicture pictureWeights(const Dataset& data, const WeightWindow& window, std::size_t allowed,
                             const std::stop_token& stop) {
    const auto& [space, rect] = window;
    const auto drawn = [&](const std::vector<Polygon>& polygons) {
        return forDrawing(polygons, window.rect);
    };
    const auto lines =
        allowed == 0 ? zeroErrorWeights(data, space, rect) : allowedWeights(data, space, rect, allowed, stop);
    return {window, errorMap(data, space, rect, errorMapCells, errorMapCells, stop), allowed,
            lines.then<std::vector<Polygon>>(drawn), equalMarginWeights(data, space, rect, allowed)};
}

Outcome<Bands> bandsOf(const Dataset& data, const Allowance& allowance, const Rect& rect,
                       const std::stop_token& stop) {
    // More shades of one colour than these cannot be told apart on a projector.
    constexpr std::size_t mostBands = 5;
    const std::size_t spread = allowance.allowed - allowance.fewest.errors;
    const std::size_t steps = std::min(spread, mostBands - 1);
    std::vector<std::size_t> levels{allowance.fewest.errors};
    for (std::size_t step = 1; step <= steps; ++step)
        levels.push_back(levels.front() + spread * step / steps);
    return errorBands(data, levels, rect, stop).then<Bands>([&](const auto& nested) {
        return Bands{rect, nested};
    });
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
        study_.setAllowedErrors(request.allowed);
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
        Memo<Outcome<std::vector<Boundary>>, SameFit, Viewport, std::uint64_t> wobble;
        Memo<Outcome<ErrorCurve>, Parameters, std::size_t, PointList, std::uint64_t> errorCurve;
        Memo<Outcome<CrossValidation>, SameFit, std::uint64_t> crossValidation;
    };

    void compute(MethodNeed need, Analysis& analysis, const std::stop_token& stop);
    void compute(Product product, Analysis& analysis, const std::stop_token& stop);
    Outcome<ErrorCurve> errorCurveOf(Method method, const Request& request, const std::stop_token& stop);
    Outcome<OwnLine> rateOwnLine(const Segment& handles, const std::stop_token& stop) const;

    PointList points_;
    Study study_;
    std::map<Method, MethodMemos> methods_;
    Memo<Outcome<Region>, Rect> region_;
    Memo<Outcome<Region>, Rect> frameRegion_;
    Memo<Outcome<Bands>, Rect, std::size_t> bands_;
    Memo<Outcome<Price>, Point> price_;
    Memo<Outcome<std::vector<Fan>>, std::size_t> fans_;
    Memo<Outcome<OwnLine>, Segment, PointList> ownLine_;
    Memo<Outcome<Region>, Rect> refinedArea_;
    Memo<Outcome<std::vector<Decision>>, Rect, QList<Point>> decisions_;
    Memo<Outcome<WeightPicture>, Rect, std::optional<WeightWindow>, std::size_t> weights_;
};

void Calculator::Workbench::compute(MethodNeed need, Analysis& analysis, const std::stop_token& stop) {
    const Method method = need.method;
    const Request& request = analysis.request;
    const Viewport& view = request.view;
    // The curve must not wait for a fit at every position of the slider, since it does not depend on that.
    const SameFit same{need.aspect == Aspect::ErrorCurve ? Outcome<Classifier>()
                                                         : study_.classifier(method, stop)};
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
        // It is drawn finer than a boundary, so three quarters of a pixel are near enough.
        analysis.evidence[method] = derived(
            memos.evidence,
            [&](const Classifier& fit) { return fit.evidence(view.rect, view.tolerance * 3, stop); }, view);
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
    case Aspect::Wobble: {
        // These are drawn thin and pale, so a whole pixel is near enough.
        const auto resample = [&](const Classifier&) {
            return resampledBoundaries(study_, method, wobbleCount, request.seed, view.rect,
                                       view.tolerance * 4, stop);
        };
        analysis.wobbles[method] = derived(memos.wobble, resample, view, request.seed);
        break;
    }
    case Aspect::ErrorCurve:
        analysis.errorCurves[method] = errorCurveOf(method, request, stop);
        break;
    case Aspect::CrossValidation:
        analysis.crossValidations[method] = derived(
            memos.crossValidation,
            [&](const Classifier&) { return crossValidate(study_, method, request.seed, stop); },
            request.seed);
        break;
    }
}

Outcome<ErrorCurve> Calculator::Workbench::errorCurveOf(Method method, const Request& request,
                                                        const std::stop_token& stop) {
    const std::vector<Parameter>& parameters = infoOf(method).parameters;
    if (request.swept >= parameters.size())
        return Absence::NoParameter;
    Parameters others = request.parameters;
    others.reset(method, parameters[request.swept].name);
    const PointList test = request.testRevealed ? request.setup.test : PointList();
    const auto trace = [&] {
        Study judged = study_.on(study_.data());
        judged.setTestPoints(spanOf(test));
        return errorCurve(judged, method, request.swept, request.seed, stop);
    };
    return methods_[method].errorCurve.get(trace, others, request.swept, test, request.seed);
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
    // Whatever depends on the errors allowed comes with them, so that its words can give the count.
    const auto allowed = [&] {
        analysis.allowance = study_.allowance(stop);
        return analysis.allowance ? analysis.allowance->allowed : 0;
    };
    switch (product) {
    case Product::Allowance:
        allowed();
        break;
    case Product::Search:
        allowed();
        analysis.search = study_.search(stop);
        break;
    case Product::StrictSearch:
        analysis.strictSearch = study_.strictSearch(stop);
        break;
    case Product::Bands: {
        const std::size_t errors = allowed();
        const auto find = [&](const Allowance& allowance) {
            return bandsOf(data, allowance, request.view.rect, stop);
        };
        analysis.bands =
            bands_.get([&] { return analysis.allowance.then<Bands>(find); }, request.view.rect, errors);
        break;
    }
    case Product::Price:
        if (request.probe)
            analysis.price = price_.get([&] { return priceOf(data, *request.probe, stop); }, *request.probe);
        break;
    case Product::Region: {
        const Rect& rect = request.view.rect;
        const auto drawn = [&](const auto& polygons) { return Region::of(rect, forDrawing(polygons, rect)); };
        analysis.region = region_.get([&] { return zeroErrorRegion(data, rect).then<Region>(drawn); }, rect);
        break;
    }
    case Product::FrameRegion:
        analysis.frameRegion = frameRegion_.get(
            [&] { return zeroErrorRegion(data, frame).then<Region>(std::bind_front(Region::of, frame)); },
            frame);
        break;
    case Product::Fans: {
        const std::size_t errors = allowed();
        analysis.equalMarginPivot = equalMarginPivot(data);
        analysis.fans = fans_.get([&] { return equalMarginFans(data, errors); }, errors);
        break;
    }
    case Product::StrictFan:
        analysis.equalMarginPivot = equalMarginPivot(data);
        analysis.strictFan = equalMarginFan(data);
        break;
    case Product::OwnLine:
        analysis.ownLine =
            ownLine_.get([&] { return rateOwnLine(ownLineOf(setup), stop); }, ownLineOf(setup), setup.test);
        break;
    case Product::Sliver:
        analysis.sliver = study_.sliver(stop);
        analysis.frameBoundary = study_.boundary(stop);
        break;
    case Product::Grid:
        analysis.grid = study_.grid(gridStepOf(setup), stop);
        analysis.gridFit = study_.gridFit(gridStepOf(setup), stop);
        break;
    case Product::RefinedArea: {
        const auto refined = [&](const TwoStage& stages) { return Region::of(frame, stages.refinedArea()); };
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
        const std::size_t errors = allowed();
        const auto picture = [&] {
            return pictureWeights(
                data, request.weightWindow ? *request.weightWindow : windowFor(data, frame, errors, stop),
                errors, stop);
        };
        analysis.weights = weights_.get(picture, frame, request.weightWindow, errors);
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

WeightWindow weightWindowOf(Request request, const std::stop_token& stop) {
    request.needs = {Product::Allowance};
    const Analysis analysis = Calculator().analyse(request, stop);
    return windowFor(analysis.data, request.setup.frame, analysis.allowance ? analysis.allowance->allowed : 0,
                     stop);
}

} // namespace separatrix::app
