#include "analysis/analysis.h"

#include <numeric>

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

Region Region::of(const Rect& rect, const std::vector<Polygon>& polygons) {
    return {rect, polygons,
            std::transform_reduce(polygons.begin(), polygons.end(), 0.0, std::plus(), separatrix::area)};
}

void Analysis::take(const Analysis& other) {
    const auto takeEach = [&](auto... results) { (takeIfComputed(this->*results, other.*results), ...); };
    takeEach(&Analysis::lines, &Analysis::scores, &Analysis::testScores, &Analysis::boundaries,
             &Analysis::evidence, &Analysis::verdicts, &Analysis::explanations, &Analysis::crossValidations,
             &Analysis::search, &Analysis::region, &Analysis::frameRegion, &Analysis::equalMarginPivot,
             &Analysis::fans, &Analysis::strictFan, &Analysis::allowance, &Analysis::strictSearch,
             &Analysis::bands, &Analysis::price, &Analysis::wobbles, &Analysis::errorCurves,
             &Analysis::frameBoundary, &Analysis::ownLine, &Analysis::sliver, &Analysis::grid,
             &Analysis::gridFit, &Analysis::refinedArea, &Analysis::decisions, &Analysis::weights);
}

std::optional<std::size_t> shownStep(const Presentation& presentation, const Outcome<Search>& search) {
    if (!search || !presentation.step)
        return std::nullopt;
    return std::min(*presentation.step, search->last());
}

} // namespace separatrix::app
