#pragma once

#include "fewest/explorer.h"

namespace separatrix {

/// The places in a rectangle that all the lines so far give each class.
class Agreement {
public:
    Agreement(const Dataset::Details& data, const Rect& rect);

    /// Convex and anticlockwise, or empty.
    const Polygon& on(Label label) const { return sets_[label]; }
    void clear(Label label) { sets_[label].clear(); }
    /// The intercepts of the lines with that normal that would cut neither set.
    Extent harmlessIntercepts(Point normal) const;
    /// Cuts by the line through `p`, which is relative to the centre. Returns whether anything changed.
    bool cut(Point normal, Point p);

private:
    Point centre_;
    Point rounding_;
    PerClass<Polygon> sets_;
};

struct AgreementSearch {
    const Dataset::Details& data;
    const Tally& tally;
    Point bestNormal;  ///< of a line with few errors
    WorkBudget budget; ///< for each of its two halves
    bool parallel = false;
};

/// For each of the rising `levels`, `start` cut by every line with at most that many errors. Nothing if the
/// budget ran out.
std::optional<std::vector<Agreement>>
agreementsOf(const AgreementSearch& search, std::span<const std::size_t> levels, const Agreement& start);

} // namespace separatrix
