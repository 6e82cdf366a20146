#include "evaluation/splits.h"
#include "geometry/dataset_details.h"
#include "support/parallel.h"

#include <separatrix/cross_validation.h>
#include <separatrix/evaluation.h>

namespace separatrix {

struct Fold {
    Dataset training;
    std::vector<LabelledPoint> test;
    /// Of a method that another rests on. Its fit would be too large to keep.
    std::unique_ptr<LastResult<Method, CrossValidation>> byProduct =
        std::make_unique<LastResult<Method, CrossValidation>>();
};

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

Fold foldOf(const Dataset& data, std::span<const std::uint8_t> folds, std::size_t fold) {
    const auto points = data.points();
    const auto tested = static_cast<std::size_t>(std::ranges::count(folds, fold));
    // Each point is written to both, and stays in one: a branch here could not be predicted.
    std::vector<LabelledPoint> training(points.size() - tested + 1);
    std::vector<LabelledPoint> test(tested + 1);
    for (std::size_t i = 0, held = 0; i < points.size(); ++i) {
        training[i - held] = test[held] = points[i];
        held += folds[i] == fold ? 1 : 0;
    }
    training.pop_back();
    test.pop_back();
    return {Dataset(training, data.metric()), std::move(test)};
}

CrossValidation scoreFold(Study& rest, Method method, const Fold& fold, const std::stop_token& stop) {
    const Outcome<Classifier>& classifier = rest.classifier(method, stop);
    if (!classifier)
        return {.shortfall =
                    classifier.why() == Absence::OneClass ? Absence::TooFewPoints : classifier.why()};
    const Outcome<Score> score = scoreOf(*classifier, fold.test, stop);
    if (!score)
        return {.shortfall = score.why()};
    return {score->errors(), score->count(), score->ties()};
}

CrossValidation testFold(const Study& study, Method method, const Fold& fold, const std::stop_token& stop) {
    if (fold.test.empty())
        return {};
    if (const auto known = fold.byProduct->find(method))
        return *known;
    Study rest = study.on(fold.training);
    const CrossValidation result = scoreFold(rest, method, fold, stop);
    if (const std::optional<Method> base = infoOf(method).restsOn; base && !fold.byProduct->find(*base))
        fold.byProduct->keep(*base, std::make_shared<CrossValidation>(scoreFold(rest, *base, fold, stop)));
    return result;
}

} // namespace

/// The folds of one data set and seed, each made on first use.
class Folds {
public:
    const Fold& at(std::size_t fold, const Dataset& data, std::uint64_t seed) const {
        const auto deal = [&] { return dealFolds(data.points(), seed); };
        return folds_.at(fold).get([&] { return foldOf(data, dealt_.get(deal), fold); });
    }

private:
    Lazy<std::vector<std::uint8_t>> dealt_;
    std::array<Lazy<Fold>, crossValidationFolds> folds_;
};

Outcome<CrossValidation> crossValidate(Study& study, Method method, std::uint64_t seed,
                                       const std::stop_token& stop) {
    if (const Outcome<Classifier>& whole = study.classifier(method, stop); !whole)
        return whole.why();
    // Each fold would spend the same budget in vain.
    if (infoOf(method).usesSearch && !study.allowance(stop)->fewest.exact())
        return Absence::OverBudget;
    const auto folds = study.data().details().folds.keep(seed, std::make_shared<Folds>());
    std::array<CrossValidation, crossValidationFolds> results;
    forEachIndex(results.size(), [&](std::size_t fold) {
        throwIfStopped(stop);
        results[fold] = testFold(study, method, folds->at(fold, study.data(), seed), stop);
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
