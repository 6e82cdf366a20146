#pragma once

#include "fewest/explorer.h"

namespace separatrix {

/// Finishes a box exactly, by turning a line about each of its undecided sites.
class BoxSweep {
public:
    /// The sites that it is given have been moved by `shift`, times the sign of their weight.
    BoxSweep(const Chart& chart, Point shift, Goal& goal, WorkBudget& budget)
        : chart_(chart), shift_(shift), goal_(goal), budget_(budget), everyCell_(goal.wantsEveryCell()) {}

    void finish(const LineBox& box, const Sites& sites, ErrorWeight limit);
    /// Whether the sites are on one line, to within their uncertainty. No box around that line would ever
    /// have fewer of them.
    bool collinear(const Sites& sites) const;
    /// finish() for such sites, in O(sites × log sites) unless the goal wants every cell.
    void finishCollinear(const LineBox& box, const Sites& sites, ErrorWeight limit);

private:
    static constexpr std::size_t noSite = std::numeric_limits<std::size_t>::max();
    /// Where, from 0 to 1 along a path of lines, a site changes sides.
    struct Crossing {
        double along = 0;
        ErrorWeight change = 0;
        std::size_t site = noSite;
    };

    template <class Heights, class Visit>
    void sweep(const Sites& sites, ErrorWeight sure, ErrorWeight limit, const Heights& heightsOf,
               const Visit& visit);
    void turnAbout(std::size_t index, const LineBox& box, const Sites& sites, ErrorWeight limit);
    Point unmoved(const Sites& sites, std::size_t index) const;

    const Chart& chart_;
    Point shift_;
    Goal& goal_;
    WorkBudget& budget_;
    bool everyCell_;
    std::vector<Crossing> crossings_;
};

} // namespace separatrix
