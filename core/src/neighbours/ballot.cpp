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

Ballot::Ballot(std::span<const Voter> voters, std::int32_t k) : candidates_(voters.size()), seats_(k) {
    Survey survey{voters.size()};
    for (std::size_t i = 0; i < voters.size(); ++i) {
        const double weight = voters[i].votes.weight();
        candidates_.set(i, voters[i].at, weight);
        extend(survey.bounds, voters[i].at);
        survey.totalWeight += weight;
        survey.largestWeight = std::max(survey.largestWeight, weight);
    }
    take(survey, Ties::Count);
}

void Ballot::narrow(const Ballot& wider, const Rect& box, const VoterMetric& metric, Ties ties) {
    const Sites voters = wider.candidates();
    const std::size_t room = voters.size + sitePadding;
    if (places_.size() < 2 * room) {
        // With some to spare, since boxes of one size have about as many.
        places_.resize(3 * room);
        candidates_ = SiteStore(2 * room);
    }
    const RangePlaces places{places_.data(), &places_[room]};
    // Counting the ends of the ranges into bins brackets the k-th distance with no branch to mispredict.
    const RangeBins bins = binRanges(voters, wider.rangesOver(box, metric, ties), places);

    // Out to the end of each bin in turn: those that may be so near, and those that surely are.
    std::size_t earliest = 0;
    std::size_t latest = 0;
    double possibleWeight = 0;
    double sureWeight = 0;
    for (; possibleWeight + bins.lows[earliest] < Votes{wider.seats_, -wider.seats_}.weight(); ++earliest) {
        possibleWeight += bins.lows[earliest];
        sureWeight += bins.highs[earliest];
    }
    const Votes seated = Votes::of(sureWeight);
    const std::int32_t mostVotes = wider.mostVotes(ties);
    std::int32_t leastLead = std::numeric_limits<std::int32_t>::min();
    std::int32_t mostLead = std::numeric_limits<std::int32_t>::max();
    for (latest = earliest;; ++latest) {
        const Votes possible = Votes::of(possibleWeight += bins.lows[latest]);
        const Votes sure = Votes::of(sureWeight += bins.highs[latest]);
        // If the last seat is nearer than this, a class has all the seats that the other cannot. If it is
        // farther, the class has at least its sure votes.
        const auto leadOf = [&](std::int32_t own, std::int32_t opposed) {
            return std::min(wider.seats_ - 2 * opposed, 2 * own - mostVotes);
        };
        leastLead = std::max(leastLead, wider.lead_ + leadOf(sure.positives(), possible.negatives()));
        mostLead = std::min(mostLead, wider.lead_ - leadOf(sure.negatives(), possible.positives()));
        if (sure.count >= wider.seats_)
            break;
    }
    if (leastLead > 0 || mostLead < 0) {
        verdict_ = leastLead > 0 ? Verdict::Positive : Verdict::Negative;
        return;
    }
    seats_ = wider.seats_ - seated.count;
    lead_ = wider.lead_ + seated.lead;
    const Extent wanted{static_cast<double>(earliest), static_cast<double>(latest + 1)};
    const Survey survey = siftRanges(voters, places, wanted, candidates_.arrays());
    candidates_.truncate(survey.size);
    take(survey, ties);
    doubtAlongY_ = metric.weights.y * box.height() * spread_.y > metric.weights.x * box.width() * spread_.x;
}

DistanceRanges Ballot::rangesOver(const Rect& box, const VoterMetric& metric, Ties ties) const {
    const Point centre = box.centre();
    const Point reach =
        Point{std::abs(reference_.x - centre.x), std::abs(reference_.y - centre.y)} + spread_ + sizeOf(box);
    // Covers both the slack of votersAt() and the rounding here.
    const Point rounding = (ties == Ties::Count ? metric.rounding * 4 : Point{}) + reach * (16 * epsilon);
    const double slack = (spread_.x > 0 ? metric.weights.x * rounding.x * reach.x : 0) +
                         (spread_.y > 0 ? metric.weights.y * rounding.y * reach.y : 0);
    // The centre may be rounded, so the box is measured from it.
    const Point swing{2 * metric.weights.x * std::max(box.x1 - centre.x, centre.x - box.x0),
                      2 * metric.weights.y * std::max(box.y1 - centre.y, centre.y - box.y0)};
    return {metric.weights, reference_, centre, swing, slack};
}

std::int32_t Ballot::mostVotes(Ties ties) const {
    return ties == Ties::Count ? votes_.count : seats_ - 1 + largest_;
}

void Ballot::take(const Survey& survey, Ties ties) {
    votes_ = Votes::of(survey.totalWeight);
    largest_ = Votes::of(survey.largestWeight).count;
    reference_ = survey.bounds.centre();
    spread_ = sizeOf(survey.bounds);
    const auto bestLead = [&](std::int32_t supporters) {
        return std::min(supporters, mostVotes(ties)) - std::max(seats_ - supporters, 0);
    };
    const Verdict highest = verdictOf(lead_ + bestLead(votes_.positives()), 0);
    const Verdict lowest = verdictOf(lead_ - bestLead(votes_.negatives()), 0);
    verdict_ = highest == lowest ? std::optional(highest) : std::nullopt;
    if (survey.size == 1)
        verdict_ = verdictOf(lead_ + votes_.lead, 0);
}

std::vector<Voter> Ballot::votersAt(Point query, const VoterMetric& metric) const {
    const Sites sites = candidates();
    std::vector<Standing> standings(sites.size);
    Point last = sites.at(0);
    // The second round measures from a voter at nearly the right distance, which keeps the small digits.
    for (int round = 0; round < 2; ++round) {
        for (std::uint32_t i = 0; i < standings.size(); ++i)
            standings[i] = {metric.excess(sites.at(i), last, query), Votes::of(sites.weights[i]).count, i};
        last = sites.at(lastSeated(standings, seats_).index);
    }
    // Distances that are equal as typed are equal, though the doubles differ.
    const auto slack = [&](Point at, double Point::*axis) {
        const double offsets = std::abs(at.*axis - query.*axis) + std::abs(last.*axis - query.*axis);
        return at.*axis == last.*axis ? 0 : metric.weights.*axis * metric.rounding.*axis * offsets;
    };
    std::vector<Voter> voters;
    voters.reserve(sites.size);
    for (std::size_t i = 0; i < sites.size; ++i)
        if (const Point at = sites.at(i);
            metric.excess(at, last, query) <= slack(at, &Point::x) + slack(at, &Point::y))
            voters.push_back({at, Votes::of(sites.weights[i])});
    return voters;
}

Verdict Ballot::verdictAt(Point query, const VoterMetric& metric) const {
    if (verdict_)
        return *verdict_;
    std::int32_t lead = lead_;
    for (const Voter& voter : votersAt(query, metric))
        lead += voter.votes.lead;
    return verdictOf(lead, 0);
}

} // namespace separatrix
