#pragma once

// Lines with few errors by brute force. Coordinates must be whole numbers, and small enough that products of
// their differences are exact.

#include "sets.h"

#include <separatrix/fewest_errors.h>

namespace separatrix::test {

class ErrorOracle {
public:
    explicit ErrorOracle(Points points);

    std::size_t fewest() const { return fewest_; }
    /// The places in `rect` that all lines with at most `errors` errors give that class.
    Polygon agreed(std::size_t errors, Label label, const Rect& rect) const;
    double regionArea(std::size_t errors, const Rect& rect) const;
    Price priceOf(Point marker) const;
    /// The widest margin of a line with the fewest errors, to the points that it gets right, in `units` of
    /// each axis; nothing if all such lines miss the data.
    std::optional<double> widestMargin(Point units) const;

private:
    /// An oriented line through two points, and the errors of its best small turn.
    struct PairLine {
        Point from;
        Point to;
        std::size_t errors = 0;
    };

    Points points_;
    std::vector<PairLine> lines_;
    std::size_t fewest_ = 0;
};

/// `count` points of both classes at whole coordinates from 0 to `side`. The greater `lean` is, the less the
/// classes overlap.
Points overlappingLattice(Dice& dice, int count, int side, double lean);

} // namespace separatrix::test
