#pragma once

#include "document/contents.h"

#include <algorithm>
#include <functional>
#include <vector>

namespace separatrix::app {

/// `points`, less those at the ascending indices that `indexOf` reads from `removed`.
template <class Removed, class IndexOf = std::identity>
PointList without(const PointList& points, const Removed& removed, IndexOf indexOf = {}) {
    PointList kept(points.size() - std::ssize(removed));
    LabelledPoint* out = kept.data();
    qsizetype from = 0;
    for (const auto& entry : removed) {
        const qsizetype index = std::invoke(indexOf, entry);
        out = std::copy(points.constData() + from, points.constData() + index, out);
        from = index + 1;
    }
    std::copy(points.constData() + from, points.constData() + points.size(), out);
    return kept;
}

/// The difference between two point lists, so that an undo step costs what changed and no more.
class PointDelta {
public:
    /// It starts as applied: revert() and apply() then take turns.
    PointDelta(const PointList& before, const PointList& after);

    bool empty() const { return changed_.empty() && removed_.empty() && appended_.empty(); }
    std::size_t bytes() const;
    /// Turns `before` into `after`.
    void apply(PointList& points);
    /// Turns `after` back into `before`, to the bit.
    void revert(PointList& points);

private:
    struct Entry {
        qsizetype index;
        LabelledPoint point;
    };
    void swapChanged(PointList& points);

    std::vector<Entry> changed_; ///< holds whichever value is not in the list
    std::vector<Entry> removed_;
    PointList appended_;
};

} // namespace separatrix::app
