#pragma once

#include "fewest/explorer.h"

namespace separatrix {

/// Bounds the errors in each of some parallel strips that cover a box, from one pass over its sites.
class Strips {
public:
    /// `settled` counts the errors of the sites that `sites` lacks. The strips follow the lines through
    /// x = `pivot`, and a site within `rounding` of one is undecided there. Without `boundsAbove`, the most
    /// errors of each strip are those of the box.
    Strips(const LineBox& box, const Sites& sites, ErrorWeight settled, double pivot, double rounding,
           bool boundsAbove);

    /// The box less the strips at either end that have more errors than `limit`, or that `goal` drops.
    /// Nothing if that is all of them.
    std::optional<LineBox> trimmed(const Chart& chart, Goal& goal, ErrorWeight limit) const;

private:
    /// Finer strips trim more closely, but the goal is asked about each.
    static constexpr std::size_t sitesPerStrip = 4;
    static constexpr std::size_t fewestStrips = 12;
    static constexpr std::size_t mostStrips = 64;

    /// The intercepts, at the box's two slopes, of the edge below that strip.
    Point edgeBelow(std::size_t strip) const;

    const LineBox& box_;
    std::size_t count_;
    Point pivotHeights_; ///< the pivot times the two slopes
    double base_ = 0;    ///< the height of the lowest edge at the pivot
    double width_ = 0;
    std::array<ErrorWeight, mostStrips> least_;
    std::array<ErrorWeight, mostStrips> most_;
};

} // namespace separatrix
