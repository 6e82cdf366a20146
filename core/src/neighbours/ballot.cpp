// The squared distance to a voter, less that to a fixed reference, is linear in the query, so its range over
// a box is exact and cheap. Voters whose range is wholly below the k-th's vote throughout the box, those
// wholly above never do, and only the rest are handed on to smaller boxes.

#include "neighbours/ballot.h"

#include "geometry/dataset_details.h"
#include "support/partition.h"

namespace separatrix {

// Quickselect, by weight.
Ballot::Standing Ballot::lastSeated(std::span<Standing> standings, std::int32_t seats) {
    const auto pointsIn = [](std::span<const Standing> some) {
        std::int32_t points = 0;
        for (const Standing& standing : some)
            points += standing.count;
        return points;
    };
    for (std::uint64_t dice = 1;;) {
        // A scattered pivot, since the voters are sorted and their distances fall and then rise.
        dice = dice * 6364136223846793005U + 1442695040888963407U;
        std::swap(standings[(dice >> 32) * standings.size() >> 32], standings.back());
        const Standing pivot = standings.back();
        const std::span<Standing> others = standings.first(standings.size() - 1);
        const std::span<Standing> nearer = moveToFront(others, [pivot](const Standing& s) {
            return (s.distance < pivot.distance) | ((s.distance == pivot.distance) & (s.index < pivot.index));
        });
        const std::int32_t taken = pointsIn(nearer);
        if (seats <= taken) {
            standings = nearer;
            continue;
        }
        seats -= taken + pivot.count;
        if (seats <= 0)
            return pivot;
        standings = others.subspan(nearer.size());
    }
}

void Ballot::narrow(const Ballot& wider, const Rect& box, const VoterMetric& metric, Ties ties) {
    const std::span<const Voter> voters = wider.candidates_;
    const std::size_t count = voters.size();
    if (count > standings_.size()) {
        standings_.resize(count);
        doubts_.resize(count);
        kept_.resize(count);
    }
    Point sum;
    Point spread;
    for (const Voter& voter : voters) {
        const Point offset = voter.at - voters.front().at;
        sum = sum + offset;
        spread = {std::max(spread.x, std::abs(offset.x)), std::max(spread.y, std::abs(offset.y))};
    }
    const Point reference = voters.front().at + sum * (1 / static_cast<double>(count));
    const Point centre = box.centre();
    const Point reach =
        Point{std::abs(reference.x - centre.x), std::abs(reference.y - centre.y)} + spread * 2 + sizeOf(box);
    // Covers both the slack of votersAt() and the rounding here.
    const Point rounding = (ties == Ties::Count ? metric.rounding * 4 : Point{}) + reach * (16 * epsilon);
    const double slack = (spread.x > 0 ? metric.weights.x * rounding.x * reach.x : 0) +
                         (spread.y > 0 ? metric.weights.y * rounding.y * reach.y : 0);
    // The centre may be rounded, so the box is measured from it.
    const Point swing{2 * metric.weights.x * std::max(box.x1 - centre.x, centre.x - box.x0),
                      2 * metric.weights.y * std::max(box.y1 - centre.y, centre.y - box.y0)};
    for (std::uint32_t i = 0; i < count; ++i) {
        const Point offset = voters[i].at - reference;
        standings_[i] = {metric.excess(voters[i].at, reference, centre), voters[i].count, i};
        doubts_[i] = dot(swing, {std::abs(offset.x), std::abs(offset.y)}) + slack;
    }

    const std::span<Standing> standings = std::span(standings_).first(count);
    const double last = lastSeated(standings, wider.seats_).distance;
    Extent lastSeat{infinity, -infinity};
    for (const auto& [distance, points, index] : standings) {
        constexpr std::array<double, 2> unless{infinity, 0}; // a branch here would be a coin toss
        lastSeat.low = std::min(lastSeat.low, distance - doubts_[index] + unless[distance >= last]);
        lastSeat.high = std::max(lastSeat.high, distance + doubts_[index] - unless[distance <= last]);
    }
    std::int32_t seats = wider.seats_;
    std::int32_t lead = wider.lead_;
    std::size_t kept = 0;
    for (const auto& [distance, points, index] : standings) {
        const auto sure = static_cast<std::int32_t>(distance + doubts_[index] < lastSeat.low);
        const auto possible = static_cast<std::int32_t>(distance - doubts_[index] <= lastSeat.high);
        seats -= sure * points;
        lead += sure * voters[index].lead;
        kept_[kept] = voters[index];
        kept += static_cast<std::size_t>(possible - sure);
    }
    candidates_ = std::span(kept_).first(kept);
    seats_ = seats;
    lead_ = lead;
    doubtAlongY_ = swing.y * spread.y > swing.x * spread.x;
    settle(ties);
}

void Ballot::settle(Ties ties) {
    std::int32_t points = 0;
    std::int32_t lead = 0;
    std::int32_t largest = 0;
    for (const Voter& voter : candidates_) {
        points += voter.count;
        lead += voter.lead;
        largest = std::max(largest, voter.count);
    }
    const std::int32_t mostVotes = ties == Ties::Count ? points : seats_ - 1 + largest;
    const auto bestLead = [&](std::int32_t supporters) {
        return std::min(supporters, mostVotes) - std::max(seats_ - supporters, 0);
    };
    const Verdict highest = verdictOf(lead_ + bestLead((points + lead) / 2), 0);
    const Verdict lowest = verdictOf(lead_ - bestLead((points - lead) / 2), 0);
    verdict_ = highest == lowest ? std::optional(highest) : std::nullopt;
    if (candidates_.size() == 1)
        verdict_ = verdictOf(lead_ + lead, 0);
}

std::vector<Voter> Ballot::votersAt(Point query, const VoterMetric& metric) const {
    std::vector<Standing> standings(candidates_.size());
    Point last = candidates_.front().at;
    // The second round measures from a voter at nearly the right distance, which keeps the small digits.
    for (int round = 0; round < 2; ++round) {
        for (std::uint32_t i = 0; i < standings.size(); ++i)
            standings[i] = {metric.excess(candidates_[i].at, last, query), candidates_[i].count, i};
        last = candidates_[lastSeated(standings, seats_).index].at;
    }
    // Distances that are equal as typed are equal, though the doubles differ.
    const auto slack = [&](Point at, double Point::*axis) {
        const double offsets = std::abs(at.*axis - query.*axis) + std::abs(last.*axis - query.*axis);
        return at.*axis == last.*axis ? 0 : metric.weights.*axis * metric.rounding.*axis * offsets;
    };
    std::vector<Voter> voters;
    voters.reserve(candidates_.size());
    for (const Voter& voter : candidates_)
        if (metric.excess(voter.at, last, query) <= slack(voter.at, &Point::x) + slack(voter.at, &Point::y))
            voters.push_back(voter);
    return voters;
}

Verdict Ballot::verdictAt(Point query, const VoterMetric& metric) const {
    std::int32_t lead = lead_;
    for (const Voter& voter : votersAt(query, metric))
        lead += voter.lead;
    return verdictOf(lead, 0);
}

} // namespace separatrix
