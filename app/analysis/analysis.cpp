#include "analysis/analysis.h"

namespace separatrix::app {
namespace {

template <class T>
void takeIfComputed(Outcome<T>& own, const Outcome<T>& other) {
    if (other.computed())
        own = other;
}

template <class T>
void takeIfComputed(PerMethod<T>& own, const PerMethod<T>& other) {
    for (const Method method : allMethods)
        takeIfComputed(own[method], other[method]);
}

} // namespace

void Analysis::take(const Analysis& other) {
    const auto takeEach = [&](auto... results) { (takeIfComputed(this->*results, other.*results), ...); };
    takeEach(&Analysis::lines, &Analysis::scores, &Analysis::testScores, &Analysis::boundaries,
             &Analysis::evidence, &Analysis::verdicts, &Analysis::explanations, &Analysis::crossValidations,
             &Analysis::search, &Analysis::region, &Analysis::frameRegion, &Analysis::equalMarginPivot,
             &Analysis::fan, &Analysis::ownLine, &Analysis::sliver, &Analysis::grid, &Analysis::gridFit,
             &Analysis::refinedArea, &Analysis::decisions, &Analysis::weights);
}

std::optional<std::size_t> shownStep(const Presentation& presentation, const Outcome<Search>& search) {
    if (!search || !presentation.step)
        return std::nullopt;
    return std::min(*presentation.step, search->last());
}

} // namespace separatrix::app
