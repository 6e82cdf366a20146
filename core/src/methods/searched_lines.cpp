// The lines that a search picks out: its first and last with no errors, and its fairest.

#include "geometry/dataset_details.h"
#include "methods/linear_classifier.h"

#include <separatrix/study.h>

namespace separatrix {
namespace {

template <std::optional<std::size_t> (*Pick)(const Search&)>
Outcome<Classifier> fitSearchedLine(Study& study, std::span<const double>, const std::stop_token& stop) {
    if (const auto reason = study.data().details().inseparable())
        return *reason;
    return study.search(stop).then<Classifier>([&](const Search& search) {
        const std::optional<std::size_t> step = Pick(search);
        return step ? classifierOf(study.data(), search.steps[*step].line) : Absence::NoZeroErrorStep;
    });
}

std::optional<std::size_t> greenStep(const Search& search) {
    return search.green();
}

std::optional<std::size_t> brownStep(const Search& search) {
    return search.brown();
}

std::optional<std::size_t> fairestStep(const Search& search) {
    return search.best;
}

} // namespace

MethodInfo firstZeroErrorEntry() {
    return {.id = Method::FirstZeroError,
            .name = "first-zero-error",
            .fit = fitSearchedLine<greenStep>,
            .usesSearch = true};
}

MethodInfo lastZeroErrorEntry() {
    return {.id = Method::LastZeroError,
            .name = "last-zero-error",
            .fit = fitSearchedLine<brownStep>,
            .usesSearch = true};
}

MethodInfo equalMarginsEntry() {
    return {.id = Method::EqualMargins,
            .name = "equal-margins",
            .fit = fitSearchedLine<fairestStep>,
            .usesSearch = true};
}

} // namespace separatrix
