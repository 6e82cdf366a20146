#include "geometry/dataset_details.h"
#include "support/parallel.h"
#include "support/random.h"

#include <separatrix/cross_validation.h>

namespace separatrix {
namespace {

/// Deals each class out in turn, in a shuffled order (Fisher–Yates).
std::vector<std::uint8_t> dealFolds(std::span<const LabelledPoint> points, std::uint64_t seed) {
    Random random(seed);
    std::vector<std::uint8_t> folds(points.size());
    std::size_t dealt = 0;
    for (const Label label : bothLabels) {
        std::vector<std::size_t> members;
        for (std::size_t i = 0; i < points.size(); ++i)
            if (points[i].label == label)
                members.push_back(i);
        for (std::size_t left = members.size(); left > 0; --left) {
            std::swap(members[left - 1], members[random.below(left)]);
            folds[members[left - 1]] = static_cast<std::uint8_t>(dealt++ % crossValidationFolds);
        }
    }
    return folds;
}

CrossValidation testFold(const Study& study, Method method, std::span<const std::uint8_t> folds,
                         std::size_t fold, const std::stop_token& stop) {
    const auto points = study.data().points();
    std::vector<LabelledPoint> training;
    std::vector<Point> queries;
    std::vector<Verdict> wrongAnswers;
    training.reserve(points.size());
    for (std::size_t i = 0; i < points.size(); ++i) {
        if (folds[i] == fold) {
            queries.push_back(points[i].at);
            wrongAnswers.push_back(verdictFor(opposite(points[i].label)));
        } else {
            training.push_back(points[i]);
        }
    }
    if (queries.empty())
        return {};
    Study rest(Dataset(training, study.data().metric()), study.frame(), study.searchSettings());
    training = std::vector<LabelledPoint>();
    const auto verdicts = rest.classify(method, queries, stop);
    if (!verdicts)
        return {.shortfall = verdicts.why() == Absence::OneClass ? Absence::TooFewPoints : verdicts.why()};
    CrossValidation result{0, queries.size(),
                           static_cast<std::size_t>(std::ranges::count(*verdicts, Verdict::Tie))};
    for (std::size_t i = 0; i < queries.size(); ++i)
        result.errors += (*verdicts)[i] == wrongAnswers[i] ? 1 : 0;
    return result;
}

} // namespace

Outcome<CrossValidation> crossValidate(Study& study, Method method, std::uint64_t seed,
                                       const std::stop_token& stop) {
    if (const auto whole = study.classify(method, {}, stop); !whole)
        return whole.why();
    const auto folds = dealFolds(study.data().points(), seed);
    CrossValidation total;
    for (std::size_t fold = 0; fold < crossValidationFolds; ++fold) {
        throwIfStopped(stop);
        const CrossValidation result = testFold(study, method, folds, fold, stop);
        total.errors += result.errors;
        total.tested += result.tested;
        total.ties += result.ties;
        total.shortfall = total.shortfall ? total.shortfall : result.shortfall;
    }
    if (total.tested == 0)
        return *total.shortfall;
    return total;
}

} // namespace separatrix
