#include "methods/linear_classifier.h"

#include <separatrix/study.h>

namespace separatrix {
namespace {

const Rect& checkedFrame(const Rect& frame) {
    if (!isValidFrame(frame))
        throw std::invalid_argument("separatrix: the frame is empty, not finite or too large");
    return frame;
}

} // namespace

Study::Study(const Dataset& data) : Study(data, defaultFrame(data.points())) {}

Study::Study(Dataset data, const Rect& frame, const SearchSettings& search)
    : data_(std::move(data)), frame_(checkedFrame(frame)), searchSettings_(search) {}

Study Study::on(Dataset other) const {
    Study study(std::move(other), frame_, searchSettings_);
    study.test_ = test_;
    study.parameters_ = parameters_;
    study.allowed_ = allowed_;
    return study;
}

void Study::setFrame(const Rect& frame) {
    frame_ = checkedFrame(frame);
}

void Study::setTestPoints(std::span<const LabelledPoint> points) {
    if (std::ranges::equal(points, testPoints()))
        return;
    test_ = Dataset(points);
    for (auto& [method, fitted] : fitted_)
        fitted.testScore = {};
}

Study::FitInputs Study::inputsOf(Method method) const {
    const MethodInfo& info = infoOf(method);
    return {parameters_.argumentsOf(method, data_), info.usesFrame ? frame_ : Rect(),
            info.usesSearch ? searchSettings_ : SearchSettings(), info.usesSearch ? allowed_ : std::nullopt};
}

const Outcome<Classifier>& Study::classifier(Method method, const std::stop_token& stop) {
    const FitInputs inputs = inputsOf(method);
    const auto fit = [&]() -> Outcome<Classifier> {
        if (const auto reason = data_.incomplete())
            return *reason;
        return infoOf(method).fit(*this, inputs.arguments, stop);
    };
    return fitted_[method].classifier.get(fit, inputs);
}

const Outcome<RatedLine>& Study::line(Method method, const std::stop_token& stop) {
    const auto rated = [&]() -> Outcome<RatedLine> {
        if (infoOf(method).bends)
            return data_.incomplete().value_or(Absence::NotALine);
        return classifier(method, stop).then<RatedLine>([&](const Classifier& fit) {
            return rate(data_, *fit.line());
        });
    };
    return fitted_[method].line.get(rated, inputsOf(method));
}

const Outcome<Boundary>& Study::boundary(Method method, const std::stop_token& stop) {
    const auto trace = [&](const Classifier& fit) {
        return fit.boundary(frame_, exportTolerance(frame_), stop);
    };
    return fitted_[method].boundary.get([&] { return classifier(method, stop).then<Boundary>(trace); },
                                        inputsOf(method), frame_);
}

const Outcome<Score>& Study::score(Method method, const std::stop_token& stop) {
    const auto count = [&](const Classifier& fit) { return scoreOf(fit, data_.points(), stop); };
    return fitted_[method].score.get([&] { return classifier(method, stop).then<Score>(count); },
                                     inputsOf(method));
}

const Outcome<Score>& Study::testScore(Method method, const std::stop_token& stop) {
    const auto count = [&](const Classifier& fit) { return scoreOf(fit, testPoints(), stop); };
    return fitted_[method].testScore.get(
        [&] {
            return testPoints().empty() ? Absence::NoTestPoints : classifier(method, stop).then<Score>(count);
        },
        inputsOf(method));
}

Outcome<std::vector<Verdict>> Study::classify(Method method, std::span<const Point> queries,
                                              const std::stop_token& stop) {
    return classifier(method, stop).then<std::vector<Verdict>>([&](const Classifier& fit) {
        return fit.classify(queries, stop);
    });
}

Outcome<Classifier> Study::lineThrough(const Segment& handles) const {
    if (const auto reason = data_.incomplete())
        return *reason;
    const std::optional<Line> through = separatrix::lineThrough(handles);
    if (!through)
        return Absence::NoDirection;
    return classifierOf(data_, rateBetterSide(data_, *through).line);
}

Outcome<Allowance> Study::allowance(const std::stop_token& stop) const {
    return fewestErrorCount(data_, stop).then<Allowance>([&](const ErrorBounds& fewest) {
        return Allowance{fewest, std::max(fewest.errors, allowed_.value_or(defaultAllowance(fewest.errors))),
                         std::min(data_.count(Label::Positive), data_.count(Label::Negative))};
    });
}

const Outcome<Search>& Study::search(const std::stop_token& stop) {
    const Outcome<Allowance> limit = allowance(stop);
    if (!limit || limit->allowed == 0)
        return strictSearch(stop);
    return search_.get([&] { return runSearch(data_, searchSettings_, limit->allowed, stop); },
                       searchSettings_, limit->allowed);
}

const Outcome<Search>& Study::strictSearch(const std::stop_token& stop) {
    return strictSearch_.get([&] { return runSearch(data_, searchSettings_, stop); }, searchSettings_);
}

const Outcome<MeanDistance>& Study::meanDistance() {
    return meanDistance_.get([this] { return MeanDistance::of(data_); });
}

const Outcome<Boundary>& Study::boundary(const std::stop_token& stop) {
    return boundary(Method::MeanDistance, stop);
}

Outcome<Segment> Study::sliver(const std::stop_token& stop) {
    return line(Method::Approximation, stop).then<Segment>([&](const RatedLine& rated) {
        const std::optional<Segment> widest = widestSliver(*boundary(stop), rated.line);
        return widest ? Outcome<Segment>(*widest) : Absence::NoBoundary;
    });
}

const Outcome<TwoStage>& Study::twoStage(const std::stop_token& stop) {
    const auto tabulate = [&](const MeanDistance& rule) {
        const Outcome<Classifier>& approximation = classifier(Method::Approximation, stop);
        return TwoStage(rule, frame_, approximation ? approximation->line() : std::nullopt, stop);
    };
    return twoStage_.get([&] { return meanDistance().then<TwoStage>(tabulate); }, frame_);
}

const Outcome<Grid>& Study::grid(GridStep step, const std::stop_token& stop) {
    const auto tabulate = [&](const MeanDistance& rule) { return tabulateGrid(rule, frame_, step, stop); };
    return grid_.get([&] { return meanDistance().then<Grid>(tabulate); }, frame_, step);
}

Outcome<Line> Study::gridFit(GridStep step, const std::stop_token& stop) {
    return grid(step, stop).then<Line>([&](const Grid& nodes) {
        const auto lineOf = [](const Classifier& fit) { return *fit.line(); };
        return separatrix::gridFit(nodes, classifier(Method::Approximation, stop).then<Line>(lineOf));
    });
}

} // namespace separatrix
