// The verdict changes only on the edges of the Voronoi diagram of order k, where two voters swap the last
// seat. Boxes are halved until the vote is settled or few candidates are left. Then the bisector of each pair
// is followed across the box, counting the voters that are nearer, which gives the edges exactly.
//
// Where very many edges crowd within the tolerance, as between two far-off clusters, halving stops at a grid
// instead, and the verdicts at its corners place the border.

#include "neighbours/vote_borders.h"

#include "contour/outlines.h"
#include "geometry/dataset_details.h"
#include "support/budget.h"

#include <deque>

namespace separatrix {
namespace {

/// The pairs of more candidates cost more than halving the box.
constexpr std::size_t fewCandidates = 12;

/// The borders in a box with few candidates. It works in coordinates that run from −1 to 1 across the box.
class SmallVote {
public:
    SmallVote(const Ballot& ballot, const VoterMetric& metric, const Rect& box)
        : ballot_(ballot), voters_(ballot.candidates()), box_(box) {
        const Point corner{box.x0, box.y0};
        for (std::size_t i = 0; i < voters_.size(); ++i) {
            auto& table = votes_[i / half];
            const std::size_t bit = std::size_t{1} << i % half;
            for (std::size_t set = 0; set < bit; ++set)
                table[bit + set] = {table[set].count + voters_[i].count, table[set].lead + voters_[i].lead};
            all_ = {all_.count + voters_[i].count, all_.lead + voters_[i].lead};
            for (std::size_t j = 0; j < i; ++j) {
                const Point step = voters_[j].at - voters_[i].at;
                const Point slope{metric.weights.x * step.x * box.width(),
                                  metric.weights.y * step.y * box.height()};
                const double atCorner = metric.excess(voters_[i].at, voters_[j].at, corner);
                excess_[i][j] = {slope.x, slope.y, atCorner + slope.x + slope.y};
                excess_[j][i] = excess_[i][j].flipped();
                const Line& line = excess_[i][j];
                const auto iNearer = static_cast<VoterSet>(line.w2 <= -steepness(line));
                const auto jNearer = static_cast<VoterSet>(line.w2 >= steepness(line));
                nearer_[j] |= iNearer << i;
                nearer_[i] |= jNearer << j;
                farther_[i] |= iNearer << j;
                farther_[j] |= jNearer << i;
            }
        }
    }

    void addBorders(std::vector<Border>& borders) const {
        // Listed first, with no branch on an answer that cannot be predicted.
        std::array<std::pair<std::size_t, std::size_t>, fewCandidates * fewCandidates / 2> pairs;
        std::size_t count = 0;
        for (std::size_t i = 0; i < voters_.size(); ++i) {
            for (std::size_t j = 0; j < i; ++j) {
                pairs[count] = {i, j};
                count += mayDecide(i, j) ? 1 : 0;
            }
        }
        for (const auto& [i, j] : std::span(pairs).first(count))
            follow(acrossBox(excess_[i][j]), j, i, borders);
    }

private:
    /// A bit for each voter.
    using VoterSet = std::uint32_t;

    /// Whether the two can swap the last seat inside the box, and that could change the verdict. On their
    /// bisector, whoever is always nearer or farther than either is so than both.
    bool mayDecide(std::size_t i, std::size_t j) const {
        const bool meet = ((nearer_[i] | farther_[i]) >> j) % 2 == 0;
        const bool differ =
            ((voters_[i].lead ^ voters_[j].lead) | (voters_[i].count ^ voters_[j].count)) != 0;
        const Votes before = votesOf(nearer_[i] | nearer_[j]);
        const Votes after = votesOf(farther_[i] | farther_[j]);
        const Votes both{voters_[i].count + voters_[j].count, voters_[i].lead + voters_[j].lead};
        const Votes open{all_.count - before.count - after.count - both.count,
                         all_.lead - before.lead - after.lead - both.lead};
        // The open voters fill all but the last few seats, and the two can then make up only so much.
        const std::int32_t seats = ballot_.seats() - before.count;
        const std::int32_t lead = ballot_.lead() + before.lead;
        const auto bestLead = [&](std::int32_t supporters) {
            return std::min(supporters, seats - 1) - std::max(seats - both.count - supporters, 0);
        };
        const std::int32_t swing =
            std::max({std::abs(voters_[i].lead), std::abs(voters_[j].lead), std::abs(both.lead)});
        const bool mayWin = lead + bestLead((open.count + open.lead) / 2) >= -swing;
        const bool mayLose = lead - bestLead((open.count - open.lead) / 2) <= swing;
        // Without branches, which here are as good as random.
        return meet & differ & (seats > 0) & (seats <= open.count + both.count) & mayWin & mayLose;
    }

    struct Votes {
        std::int32_t count = 0;
        std::int32_t lead = 0;
    };
    Votes votesOf(VoterSet set) const {
        const Votes low = votes_[0][set % votes_[0].size()];
        const Votes high = votes_[1][set / votes_[0].size()];
        return {low.count + high.count, low.lead + high.lead};
    }

    static double steepness(const Line& line) { return std::abs(line.w0) + std::abs(line.w1); }

    /// As clip(), whose care for distant origins would cost most of the time here.
    static Segment acrossBox(const Line& line) {
        const bool steep = std::abs(line.w0) > std::abs(line.w1);
        const Line flat = steep ? transposed(line) : line;
        const auto endAt = [&](double x) {
            const double y = -(flat.w2 + flat.w0 * x) / flat.w1;
            const double side = std::copysign(1.0, y);
            const Point end =
                std::abs(y) <= 1 ? Point{x, y} : Point{-(flat.w2 + flat.w1 * side) / flat.w0, side};
            return steep ? transposed(end) : end;
        };
        const double forwards = (flat.w1 > 0) == steep ? -1 : 1;
        return Segment{endAt(-forwards), endAt(forwards)};
    }

    /// Voter `left` is the nearer on the left of `bisector`.
    void follow(const Segment& bisector, std::size_t left, std::size_t right,
                std::vector<Border>& borders) const {
        struct Passing {
            double share; ///< of the way along; until that is needed, the excess at the start
            double atEnd;
            std::int32_t count;
            std::int32_t lead;
        };
        std::array<Passing, fewCandidates> passings;
        std::size_t passes = 0;
        std::int32_t mayLeave = 0;
        std::int32_t mayEnter = 0;
        std::int32_t seats = ballot_.seats();
        std::int32_t lead = ballot_.lead();
        for (std::size_t other = 0; other < voters_.size(); ++other) {
            if (other == left || other == right)
                continue;
            // The two agree on the bisector, but the closer voter's has the smaller rounding.
            const auto& lines = excess_[other];
            const Line& line = lines[steepness(lines[left]) < steepness(lines[right]) ? left : right];
            const double atStart = line.valueAt(bisector.from);
            const double atEnd = line.valueAt(bisector.to);
            const Voter& voter = voters_[other];
            const auto nearer = static_cast<std::int32_t>(atStart < 0);
            seats -= nearer * voter.count;
            lead += nearer * voter.lead;
            const std::int32_t change = static_cast<std::int32_t>(atEnd < 0) - nearer;
            passings[passes] = {atStart, atEnd, change * voter.count, change * voter.lead};
            passes += static_cast<std::size_t>(change != 0);
            mayLeave += static_cast<std::int32_t>(change < 0) * voter.count;
            mayEnter += static_cast<std::int32_t>(change > 0) * voter.count;
        }
        if (seats + mayLeave <= 0 || seats - mayEnter > voters_[left].count + voters_[right].count)
            return;
        for (Passing& passing : std::span(passings).first(passes))
            passing.share /= passing.share - passing.atEnd;
        passings[passes++] = {1, 0, 0, 0};
        double from = 0;
        for (std::size_t next = 0; next < passes; ++next) {
            const auto ahead = std::span(passings).subspan(next, passes - next);
            std::swap(ahead.front(), *std::ranges::min_element(ahead, {}, &Passing::share));
            const Passing& passing = ahead.front();
            const auto verdictWith = [&](const Voter& first, const Voter& second) {
                return verdictOf(lead + first.lead + (seats > first.count ? second.lead : 0), 0);
            };
            if (seats > 0 && seats <= voters_[left].count + voters_[right].count) {
                const Verdict onLeft = verdictWith(voters_[left], voters_[right]);
                const Verdict onRight = verdictWith(voters_[right], voters_[left]);
                if (onLeft != onRight && from < passing.share)
                    borders.push_back(
                        {{placeOn(bisector, from), placeOn(bisector, passing.share)}, onLeft, onRight});
            }
            from = passing.share;
            seats -= passing.count;
            lead += passing.lead;
        }
    }

    Point placeOn(const Segment& bisector, double share) const {
        const Point p = bisector.from + (bisector.to - bisector.from) * share;
        return {box_.x0 + (p.x + 1) / 2 * box_.width(), box_.y0 + (p.y + 1) / 2 * box_.height()};
    }

    const Ballot& ballot_;
    std::span<const Voter> voters_;
    Rect box_;
    /// [i][j] is the squared distance to voter i less that to voter j.
    std::array<std::array<Line, fewCandidates>, fewCandidates> excess_;
    /// For each voter, those that are nearer, or farther, throughout the box.
    std::array<VoterSet, fewCandidates> nearer_{};
    std::array<VoterSet, fewCandidates> farther_{};
    static constexpr std::size_t half = fewCandidates / 2;
    /// Of each set of the first half of the voters, and of the second.
    std::array<std::array<Votes, 1U << half>, 2> votes_;
    Votes all_;
};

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
        if (exact && ballot.candidates().size() <= fewCandidates)
            return SmallVote(ballot, search_.metric, box).addBorders(borders_);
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
        if (depth >= sharedLevels || ballot.candidates().size() < 100) {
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
