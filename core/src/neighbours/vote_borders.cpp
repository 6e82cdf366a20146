// The verdict changes only on the edges of the Voronoi diagram of order k, where two voters swap the last
// seat. Boxes are halved until the vote is settled or few candidates are left. small_vote.cpp then
// gives the edges exactly.
//
// Where very many edges crowd within the tolerance, as between two far-off clusters, halving stops at a grid
// instead, and the verdicts at its corners place the border.

#include "neighbours/vote_borders.h"

#include "contour/outlines.h"
#include "geometry/dataset_details.h"
#include "neighbours/small_vote.h"
#include "support/budget.h"

#include <deque>

namespace separatrix {
namespace {

/// What all the threads of one search share.
struct BorderSearch {
    VoterMetric metric;
    Point smallest; ///< boxes are not halved below this
    Budget& budget;
    /// For exact borders, the size below which a box also draws on `fineBudget`. Nothing for a grid.
    std::optional<Point> fine;
    Budget& fineBudget;
};

class BorderFinder {
public:
    explicit BorderFinder(const BorderSearch& search)
        : search_(search), tab_(search.budget), fineTab_(search.fineBudget) {}

    std::vector<Border> find(const Ballot& wider, const Rect& box, std::size_t depth) && {
        visit(wider, box, depth);
        return std::move(borders_);
    }

private:
    void visit(const Ballot& wider, const Rect& box, std::size_t depth) {
        const bool exact = search_.fine.has_value();
        if (!tab_.spend() || search_.fineBudget.exhausted())
            return;
        if (exact && (box.width() < search_.fine->x || box.height() < search_.fine->y))
            fineTab_.spend();
        if (ballots_.size() <= depth)
            ballots_.resize(depth + 1);
        Ballot& ballot = ballots_[depth];
        ballot.narrow(wider, box, search_.metric, exact ? Ballot::Ties::Ignore : Ballot::Ties::Count);
        if (ballot.verdict())
            return;
        if (exact && ballot.candidates().size <= fewCandidates)
            return addExactBorders(ballot, search_.metric, box, borders_);
        const bool wide = box.width() > search_.smallest.x;
        const bool tall = box.height() > search_.smallest.y;
        if (!wide && !tall) {
            // Many voters on one circle leave a speck in exact borders, which joining them bridges.
            if (!exact)
                addGridBorders(ballot, box);
            return;
        }

        const double share = exact ? 0.4927183 : 0.5; // a lattice's bisectors would lie on the middle
        std::array halves{box, box};
        if (tall && (ballot.doubtAlongY() || !wide))
            halves[0].y1 = halves[1].y0 = box.y0 + share * box.height();
        else
            halves[0].x1 = halves[1].x0 = box.x0 + share * box.width();
        constexpr std::size_t sharedLevels = 9;
        if (depth >= sharedLevels || ballot.candidates().size < 100) {
            for (const Rect& half : halves)
                visit(ballot, half, depth + 1);
            return;
        }
        std::array<std::vector<Border>, 2> found;
        forEachIndex(
            2, [&](std::size_t i) { found[i] = BorderFinder(search_).find(ballot, halves[i], depth + 1); });
        for (const std::vector<Border>& some : found)
            borders_.insert(borders_.end(), some.begin(), some.end());
    }

    /// From the middle of each side whose ends disagree to the middle of the cell.
    void addGridBorders(const Ballot& ballot, const Rect& cell) {
        const auto corners = cornersOf(cell);
        std::array<Verdict, 4> verdicts{};
        std::ranges::transform(corners, verdicts.begin(), [&](Point p) {
            atCorner_.narrow(ballot, {p.x, p.x, p.y, p.y}, search_.metric, Ballot::Ties::Count);
            return atCorner_.verdictAt(p, search_.metric);
        });
        const Point middle = cell.centre();
        const std::array<Point, 4> sides{
            {{middle.x, cell.y0}, {cell.x1, middle.y}, {middle.x, cell.y1}, {cell.x0, middle.y}}};
        for (std::size_t i = 0; i < 4; ++i)
            if (const Verdict next = verdicts[(i + 1) % 4]; verdicts[i] != next)
                borders_.push_back({{sides[i], middle}, verdicts[i], next});
    }

    const BorderSearch& search_;
    Budget::Tab tab_;
    Budget::Tab fineTab_;
    Ballot atCorner_;
    std::deque<Ballot> ballots_; ///< one for each depth
    std::vector<Border> borders_;
};

std::optional<std::vector<Border>> findBorders(const Ballot& ballot, const VoterMetric& metric,
                                               const Rect& rect, Point smallest, std::optional<Point> fine,
                                               const std::stop_token& stop) {
    Budget budget(4'000'000, stop);  // boxes: a second or two, and as many borders as a screen has pixels
    Budget fineBudget(20'000, stop); // about what a grid spends on one border across the view
    const BorderSearch search{metric, smallest, budget, fine, fineBudget};
    std::vector<Border> borders = BorderFinder(search).find(ballot, rect, 0);
    return budget.exhausted() || fineBudget.exhausted() ? std::nullopt : std::optional(std::move(borders));
}

} // namespace

std::optional<std::vector<Border>> exactVoteBorders(const Ballot& ballot, const VoterMetric& metric,
                                                    const Rect& rect, Point tolerance,
                                                    const std::stop_token& stop) {
    return findBorders(ballot, metric, rect, aboveRounding(tolerance * (1.0 / 1024), rect), tolerance * 0.25,
                       stop);
}

std::optional<std::vector<Border>> gridVoteBorders(const Ballot& ballot, const VoterMetric& metric,
                                                   const Rect& rect, Point step,
                                                   const std::stop_token& stop) {
    step = aboveRounding(step, rect);
    // An uneven margin keeps the corners off round places, which often tie.
    const Rect wider{rect.x0 - 0.071 * step.x, rect.x1 + 0.113 * step.x, rect.y0 - 0.097 * step.y,
                     rect.y1 + 0.059 * step.y};
    // Between two sizes that halving gives, so that rounding cannot make the cells unequal.
    const auto limit = [](double side, double most) {
        return 1.5 * std::ldexp(side, -static_cast<int>(std::ceil(std::log2(side / most))));
    };
    return findBorders(ballot, metric, wider, {limit(wider.width(), step.x), limit(wider.height(), step.y)},
                       std::nullopt, stop);
}

} // namespace separatrix
