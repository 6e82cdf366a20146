// The lines that a search picks out: its first and last with no errors, and the fairest of those allowed.

#include "geometry/dataset_details.h"
#include "methods/linear_classifier.h"

#include <separatrix/study.h>

namespace separatrix {
namespace {

template <std::optional<std::size_t> (Search::*End)() const>
Outcome<Classifier> fitZeroErrorLine(Study& study, std::span<const double>, const std::stop_token& stop) {
    if (const auto reason = study.data().details().inseparable())
        return *reason;
    return study.strictSearch(stop).then<Classifier>([&](const Search& search) {
        const std::optional<std::size_t> step = (search.*End)();
        return step ? classifierOf(study.data(), search.steps[*step].line) : Absence::NoZeroErrorStep;
    });
}

Outcome<Classifier> fitFairestLine(Study& study, std::span<const double>, const std::stop_token& stop) {
    return study.search(stop).then<Classifier>([&](const Search& search) -> Outcome<Classifier> {
        if (!search.best)
            return search.allowed == 0 ? Absence::NoZeroErrorStep : Absence::NoAllowedStep;
        return classifierOf(study.data(), search.steps[*search.best].line);
    });
}

} // namespace

MethodInfo firstZeroErrorEntry() {
    return {.id = Method::FirstZeroError,
            .name = "first-zero-error",
            .fit = fitZeroErrorLine<&Search::green>,
            .usesSearch = true};
}

MethodInfo lastZeroErrorEntry() {
    return {.id = Method::LastZeroError,
            .name = "last-zero-error",
            .fit = fitZeroErrorLine<&Search::brown>,
            .usesSearch = true};
}

MethodInfo equalMarginsEntry() {
    return {.id = Method::EqualMargins, .name = "equal-margins", .fit = fitFairestLine, .usesSearch = true};
}

} // namespace separatrix
