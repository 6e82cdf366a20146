// The squared distance to a voter, less that to a fixed reference, is linear in the query, so its range over
// a box is exact and cheap. Voters whose range is wholly below the k-th's vote throughout the box, those
// wholly above never do, and only the rest are handed on to smaller boxes.

#include "neighbours/ballot.h"

#include "geometry/dataset_details.h"
#include "support/partition.h"

#include <hwy/base.h>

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

Ballot::Ballot(std::span<const Voter> voters, std::int32_t k) : candidates_(voters), seats_(k) {
    survey(Ties::Count);
}

void Ballot::narrow(const Ballot& wider, const Rect& box, const VoterMetric& metric, Ties ties) {
    const std::span<const Voter> voters = wider.candidates_;
    if (voters.size() > kept_.size()) {
        kept_.resize(voters.size());
        ranges_.resize(voters.size());
        bins_.resize(voters.size());
    }
    const Extent all = measure(wider, box, metric, ties);

    // Counting the ends of the ranges into bins brackets the k-th distance with no branch to mispredict.
    // Where the bins are too coarse the next box has fewer candidates, and so finer ones.
    constexpr int bins = 24;
    const double binsPerUnit = all.size() > 1e-290 ? (bins - 0.5) / all.size() : 0;
    const auto binOf = [&](double distance) { return static_cast<int>((distance - all.low) * binsPerUnit); };
    // The two counts share a word, so that one running sum serves both.
    constexpr unsigned highShift = 32;
    std::array<std::uint64_t, bins> ends{};
    for (std::size_t i = 0; i < voters.size(); ++i) {
        const auto count = static_cast<std::uint64_t>(voters[i].count);
        bins_[i] = {binOf(ranges_[i].low), binOf(ranges_[i].high)};
        ends[bins_[i].first] += count;
        ends[bins_[i].second] += count << highShift;
    }
    int earliest = 0;
    int latest = 0;
    std::uint64_t soFar = 0;
    HWY_UNROLL(bins)
    for (int bin = 0; bin < bins; ++bin) {
        soFar += ends[bin];
        earliest += static_cast<int>(static_cast<std::int32_t>(soFar) < wider.seats_);
        latest += static_cast<int>(static_cast<std::int32_t>(soFar >> highShift) < wider.seats_);
    }

    std::int32_t seats = wider.seats_;
    std::int32_t lead = wider.lead_;
    std::size_t kept = 0;
    for (std::size_t i = 0; i < voters.size(); ++i) {
        const auto sure = static_cast<std::int32_t>(bins_[i].second < earliest);
        const auto possible = static_cast<std::int32_t>(bins_[i].first <= latest);
        seats -= sure * voters[i].count;
        lead += sure * voters[i].lead;
        kept_[kept] = voters[i];
        kept += static_cast<std::size_t>(possible - sure);
    }
    candidates_ = std::span(kept_).first(kept);
    seats_ = seats;
    lead_ = lead;
    survey(ties);
    doubtAlongY_ = metric.weights.y * box.height() * spread_.y > metric.weights.x * box.width() * spread_.x;
}

Extent Ballot::measure(const Ballot& wider, const Rect& box, const VoterMetric& metric, Ties ties) {
    const Point reference = wider.reference_;
    const Point centre = box.centre();
    const Point reach = Point{std::abs(reference.x - centre.x), std::abs(reference.y - centre.y)} +
                        wider.spread_ + sizeOf(box);
    // Covers both the slack of votersAt() and the rounding here.
    const Point rounding = (ties == Ties::Count ? metric.rounding * 4 : Point{}) + reach * (16 * epsilon);
    const double slack = (wider.spread_.x > 0 ? metric.weights.x * rounding.x * reach.x : 0) +
                         (wider.spread_.y > 0 ? metric.weights.y * rounding.y * reach.y : 0);
    // The centre may be rounded, so the box is measured from it.
    const Point swing{2 * metric.weights.x * std::max(box.x1 - centre.x, centre.x - box.x0),
                      2 * metric.weights.y * std::max(box.y1 - centre.y, centre.y - box.y0)};
    const VoterMetric local = metric; // which the stores below cannot alias
    Extent all{infinity, -infinity};
    auto range = ranges_.begin();
    for (const Voter& voter : wider.candidates_) {
        const Point offset = voter.at - reference;
        const double distance = local.excess(voter.at, reference, centre);
        const double doubt = dot(swing, {std::abs(offset.x), std::abs(offset.y)}) + slack;
        *range++ = {distance - doubt, distance + doubt};
        all = {std::min(all.low, distance - doubt), std::max(all.high, distance + doubt)};
    }
    return all;
}

void Ballot::survey(Ties ties) {
    std::int32_t points = 0;
    std::int32_t lead = 0;
    std::int32_t largest = 0;
    Rect bounds = noBounds;
    for (const Voter& voter : candidates_) {
        points += voter.count;
        lead += voter.lead;
        largest = std::max(largest, voter.count);
        extend(bounds, voter.at);
    }
    reference_ = bounds.centre();
    spread_ = sizeOf(bounds);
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
    if (verdict_)
        return *verdict_;
    std::int32_t lead = lead_;
    for (const Voter& voter : votersAt(query, metric))
        lead += voter.lead;
    return verdictOf(lead, 0);
}

} // namespace separatrix
