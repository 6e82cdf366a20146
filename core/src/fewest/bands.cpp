#include "fewest/agreement.h"
#include "fewest/least_errors.h"
#include "fewest/outlines.h"
#include "geometry/chords.h"

#include <separatrix/region.h>

namespace separatrix {
namespace {

/// The separating lines that cut deepest are the inner tangents, and the hull edges between them.
void cutByGap(const Dataset::Details& data, Agreement& agreement) {
    const Gap& gap = *data.gap();
    const Polygon& positive = data.hull(Label::Positive);
    agreement.cut(leftOf(gap.steps.first), positive[gap.firstTangent.positive] - data.centre);
    agreement.cut(leftOf(gap.steps.last) * -1, positive[gap.lastTangent.positive] - data.centre);
    for (const Label label : bothLabels) {
        const Polygon& hull = data.hull(label);
        const auto vertexOf = [label](VertexPair pair) {
            return label == Label::Positive ? pair.positive : pair.negative;
        };
        for (std::size_t vertex = vertexOf(gap.lastTangent); vertex != vertexOf(gap.firstTangent);) {
            const Point from = hull[vertex];
            vertex = (vertex + 1) % hull.size();
            agreement.cut(leftOf(hull[vertex] - from) * signOf(label), from - data.centre);
        }
    }
}

} // namespace

Outcome<std::vector<ErrorBand>> errorBands(const Dataset& data, std::span<const std::size_t> levels,
                                           const Rect& rect, const std::stop_token& stop) {
    if (!std::ranges::is_sorted(levels))
        throw std::invalid_argument("separatrix: the levels of error bands must ascend");
    if (const auto reason = noLinesWithin(data, levels.empty() ? maxPoints : levels.front(), stop))
        return *reason;
    std::vector<ErrorBand> bands;
    bands.reserve(levels.size());
    for (const std::size_t level : levels)
        bands.push_back({level});
    if (!hasArea(rect))
        return bands;

    Agreement start(data.details(), rect);
    if (data.separable())
        cutByGap(data.details(), start);
    const auto zeros = static_cast<std::size_t>(std::ranges::count(levels, 0));
    std::optional<std::vector<Agreement>> found;
    if (zeros < levels.size()) {
        const Dataset::Details& details = data.details();
        const Point normal = normalOf(leastErrors(data, stop).witness.value_or(Line{1, 0, 0}));
        found = agreementsOf({details, tallyFor(details, levels.back()), normal, {details, stop}, true},
                             levels.subspan(zeros), start);
        if (!found)
            return Absence::OverBudget;
    }
    const Point rounding = roundingIn(rect, data.details().tolerance);
    for (std::size_t i = 0; i < bands.size(); ++i) {
        const Agreement& agreement = i < zeros ? start : found->at(i - zeros);
        bands[i].agreed = {withoutSlivers(agreement.on(Label::Positive), rect, rounding),
                           withoutSlivers(agreement.on(Label::Negative), rect, rounding)};
        bands[i].polygons =
            i < zeros ? *zeroErrorRegion(data, rect) : areasAround(bands[i].agreed, rect, rounding);
    }
    return bands;
}

Outcome<std::vector<Polygon>> errorRegion(const Dataset& data, std::size_t errors, const Rect& rect,
                                          const std::stop_token& stop) {
    const auto bands = errorBands(data, std::array{errors}, rect, stop);
    if (!bands)
        return bands.why();
    return bands->front().polygons;
}

} // namespace separatrix
