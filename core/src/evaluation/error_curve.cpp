#include "support/parallel.h"

#include <separatrix/cross_validation.h>
#include <separatrix/evaluation.h>

namespace separatrix {
namespace {

double shareOf(std::size_t missed, std::size_t count) {
    return static_cast<double>(missed) / static_cast<double>(count);
}

Outcome<ErrorCurve::Step> stepAt(Study& study, Method method, double value, std::uint64_t seed,
                                 const std::stop_token& stop) {
    const Outcome<Score>& training = study.score(method, stop);
    if (!training)
        return training.why();
    ErrorCurve::Step step{value, shareOf(training->missed(), training->count())};
    step.hasTies = training->ties() > 0;
    if (const Outcome<Score>& test = study.testScore(method, stop)) {
        step.heldOut = shareOf(test->missed(), test->count());
        step.hasTies = step.hasTies || test->ties() > 0;
        return step;
    }
    const Outcome<CrossValidation> folds = crossValidate(study, method, seed, stop);
    if (!folds || folds->shortfall)
        return folds ? *folds->shortfall : folds.why();
    step.heldOut = shareOf(folds->errors + folds->ties, folds->tested);
    step.hasTies = step.hasTies || folds->ties > 0;
    return step;
}

} // namespace

Outcome<ErrorCurve> errorCurve(const Study& study, Method method, std::size_t parameter, std::uint64_t seed,
                               const std::stop_token& stop) {
    const Parameter& swept = infoOf(method).parameters.at(parameter);
    if (const auto reason = study.data().incomplete())
        return *reason;
    const std::vector<double> values = swept.sweepFor(study.data());
    std::vector<Outcome<ErrorCurve::Step>> steps(values.size());
    forEachIndex(values.size(), [&](std::size_t i) {
        Parameters parameters = study.parameters();
        parameters.set(method, swept.name, values[i]);
        Study tuned = study.on(study.data());
        tuned.setParameters(parameters);
        steps[i] = stepAt(tuned, method, values[i], seed, stop);
    });
    ErrorCurve curve{.crossValidated = study.testPoints().empty()};
    for (const Outcome<ErrorCurve::Step>& step : steps)
        if (step)
            curve.steps.push_back(*step);
    if (curve.steps.empty())
        return steps.front().why();
    return curve;
}

} // namespace separatrix
