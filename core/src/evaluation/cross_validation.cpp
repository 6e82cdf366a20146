#include "evaluation/splits.h"
#include "geometry/dataset_details.h"
#include "support/parallel.h"

#include <separatrix/cross_validation.h>
#include <separatrix/evaluation.h>

namespace separatrix {
namespace {

/// Deals each class out in turn, in a shuffled order.
std::vector<std::uint8_t> dealFolds(std::span<const LabelledPoint> points, std::uint64_t seed) {
    Random random(seed);
    std::vector<std::uint8_t> folds(points.size());
    std::size_t dealt = 0;
    for (const Label label : bothLabels) {
        std::vector<std::size_t> members = membersOf(points, label);
        shuffle(members, random);
        for (auto member = members.rbegin(); member != members.rend(); ++member)
            folds[*member] = static_cast<std::uint8_t>(dealt++ % crossValidationFolds);
    }
    return folds;
}

CrossValidation testFold(const Study& study, Method method, std::span<const std::uint8_t> folds,
                         std::size_t fold, const std::stop_token& stop) {
    const auto points = study.data().points();
    Split split;
    split.training.reserve(points.size());
    for (std::size_t i = 0; i < points.size(); ++i)
        (folds[i] == fold ? split.test : split.training).push_back(points[i]);
    if (split.test.empty())
        return {};
    Study rest = study.on(Dataset(std::exchange(split.training, {}), study.data().metric()));
    const Outcome<Classifier>& classifier = rest.classifier(method, stop);
    if (!classifier)
        return {.shortfall =
                    classifier.why() == Absence::OneClass ? Absence::TooFewPoints : classifier.why()};
    const Outcome<Score> score = scoreOf(*classifier, split.test, stop);
    if (!score)
        return {.shortfall = score.why()};
    return {score->errors(), score->count(), score->ties()};
}

} // namespace

Outcome<CrossValidation> crossValidate(Study& study, Method method, std::uint64_t seed,
                                       const std::stop_token& stop) {
    if (const Outcome<Classifier>& whole = study.classifier(method, stop); !whole)
        return whole.why();
    const auto folds = dealFolds(study.data().points(), seed);
    std::array<CrossValidation, crossValidationFolds> results;
    forEachIndex(results.size(), [&](std::size_t fold) {
        throwIfStopped(stop);
        results[fold] = testFold(study, method, folds, fold, stop);
    });
    CrossValidation total;
    for (const CrossValidation& result : results) {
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
