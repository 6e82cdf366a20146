// The verdict changes only where two voters swap the last seat. So the bisector of each pair is followed
// across the box, counting the voters that are nearer. Most pairs are ruled out first by who is nearer or
// farther throughout the box, and most of the rest by who is so at both ends of their bisector.
//
// Positions here run from −1 to 1 across the box.

#include "neighbours/small_vote.h"

#include "geometry/dataset_details.h"

#include <algorithm>
#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "neighbours/small_vote.cpp"
#include <hwy/foreach_target.h> // must come before highway.h

#include "simd/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace separatrix::HWY_NAMESPACE {
namespace {

static_assert(fewCandidates % hn::MaxLanes(Tag()) == 0);

/// A bit for each voter.
using VoterSet = std::uint32_t;

/// For the voters from `first` on.
HWY_INLINE VoterSet setOf(hn::Mask<Tag> mask, std::size_t first) {
    return bitsOf(mask) << first;
}

/// As clip(), whose care for distant origins would cost most of the time here.
HWY_INLINE Segment acrossBox(const Line& line) {
    const bool steep = std::abs(line.w0) > std::abs(line.w1);
    const Line flat = steep ? transposed(line) : line;
    const auto endAt = [&](double x) {
        const double y = -(flat.w2 + flat.w0 * x) / flat.w1;
        const double side = std::copysign(1.0, y);
        const Point end = std::abs(y) <= 1 ? Point{x, y} : Point{-(flat.w2 + flat.w1 * side) / flat.w0, side};
        return steep ? transposed(end) : end;
    };
    const double forwards = (flat.w1 > 0) == steep ? -1 : 1;
    return Segment{endAt(-forwards), endAt(forwards)};
}

class SmallVote {
public:
    SmallVote(const Ballot& ballot, const VoterMetric& metric, const Rect& box)
        : ballot_(ballot), size_(ballot.candidates().size), box_(box), everyone_((VoterSet{1} << size_) - 1) {
        const Sites sites = ballot.candidates();
        for (auto& table : votes_)
            table[0] = {};
        for (std::size_t i = 0; i < size_; ++i) {
            voters_[i] = Votes::of(sites.weights[i]);
            auto& table = votes_[i / tableBits];
            const std::size_t bit = std::size_t{1} << i % tableBits;
            for (std::size_t set = 0; set < bit; ++set)
                table[bit + set] = table[set] + voters_[i];
        }
        for (std::size_t i = 0; i < size_; ++i) {
            Rivals& rivals = rivals_[i];
            VoterSet nearer = 0;
            VoterSet farther = 0;
            for (std::size_t first = 0; first < size_; first += hn::Lanes(Tag())) {
                // VoterMetric::excess(), as a slope along each axis and a value in the middle of the box.
                const auto along = [&](double own, const double* others, double weight, double low,
                                       double side, double* slopes) HWY_ATTR {
                    const Vector other = load(others + first);
                    const Vector step = hn::Mul(all(weight), hn::Sub(all(own), other));
                    hn::StoreU(hn::Mul(step, all(side)), Tag(), slopes + first);
                    return hn::Mul(step,
                                   hn::Sub(all(side), hn::Add(all(own - low), hn::Sub(other, all(low)))));
                };
                const Vector middle = hn::Add(
                    along(sites.xs[i], sites.xs, metric.weights.x, box.x0, box.width(), rivals.w0.data()),
                    along(sites.ys[i], sites.ys, metric.weights.y, box.y0, box.height(), rivals.w1.data()));
                hn::StoreU(middle, Tag(), &rivals.w2[first]);
                const Vector steepness = rivals.steepnessAt(first);
                nearer |= setOf(hn::Le(middle, hn::Neg(steepness)), first);
                farther |= setOf(hn::Ge(middle, steepness), first);
            }
            const VoterSet others = everyone_ & ~(VoterSet{1} << i);
            rivals.order = {nearer & others, farther & others};
        }
    }

    void addBorders(std::vector<Border>& borders) const {
        // Listed first, with no branch on an answer that cannot be predicted.
        std::array<Pair, fewCandidates * fewCandidates / 2> pairs;
        std::size_t count = 0;
        for (std::uint8_t right = 0; right < size_; ++right) {
            const Order order = rivals_[right].order;
            for (VoterSet met = ((VoterSet{1} << right) - 1) & ~(order.nearer | order.farther); met != 0;
                 met &= met - 1) {
                const auto left = static_cast<std::uint8_t>(std::countr_zero(met));
                pairs[count] = {left, right};
                count += ((voters_[left].lead ^ voters_[right].lead) |
                          (voters_[left].count ^ voters_[right].count)) != 0;
            }
        }
        std::size_t kept = 0;
        for (const Pair pair : std::span(pairs).first(count)) {
            pairs[kept] = pair;
            kept += mayDecide(pair, orderInBox(pair)) ? 1 : 0;
        }
        for (const Pair pair : std::span(pairs).first(kept))
            follow(pair, borders);
    }

private:
    /// Voter `left` is the nearer on the left of their bisector.
    struct Pair {
        std::uint8_t left;
        std::uint8_t right;
    };
    /// Those who are nearer, and those who are farther, throughout some place.
    struct Order {
        VoterSet nearer;
        VoterSet farther;
    };
    /// For one voter, the squared distance to each of the others less its own, as a line.
    struct Rivals {
        std::array<double, fewCandidates> w0;
        std::array<double, fewCandidates> w1;
        std::array<double, fewCandidates> w2;
        Order order;

        HWY_INLINE Vector steepnessAt(std::size_t first) const {
            return hn::Add(hn::Abs(load(&w0[first])), hn::Abs(load(&w1[first])));
        }
    };

    HWY_INLINE Votes votesIn(VoterSet set) const {
        Votes votes{};
        for (std::size_t i = 0; i < votes_.size(); ++i)
            votes = votes + votes_[i][(set >> i * tableBits) % votes_[i].size()];
        return votes;
    }

    VoterSet othersThan(Pair pair) const {
        return everyone_ & ~(VoterSet{1} << pair.left | VoterSet{1} << pair.right);
    }

    /// On their bisector, whoever is always nearer or farther than either is so than both.
    Order orderInBox(Pair pair) const {
        const Order left = rivals_[pair.left].order;
        const Order right = rivals_[pair.right].order;
        return {left.nearer | right.nearer, left.farther | right.farther};
    }

    /// Whether the two can swap the last seat where `order` holds, and that could change the verdict.
    HWY_INLINE bool mayDecide(Pair pair, Order order) const {
        const Votes before = votesIn(order.nearer);
        const Votes open = votesIn(othersThan(pair) & ~(order.nearer | order.farther));
        const Votes both = voters_[pair.left] + voters_[pair.right];

        // The open voters fill all but the last few seats, and the two can then make up only so much.
        const std::int32_t seats = ballot_.seats() - before.count;
        const std::int32_t lead = ballot_.lead() + before.lead;
        const auto bestLead = [&](std::int32_t supporters) {
            return std::min(supporters, seats - 1) - std::max(seats - both.count - supporters, 0);
        };
        const std::int32_t swing =
            std::max(std::max(std::abs(voters_[pair.left].lead), std::abs(voters_[pair.right].lead)),
                     std::abs(both.lead));
        const std::int32_t toWin = swing + lead + bestLead(open.positives());
        const std::int32_t toLose = swing - lead + bestLead(open.negatives());
        // All must be at least 0. Branches here would be as good as random.
        return ((seats - 1) | (open.count + both.count - seats) | toWin | toLose) >= 0;
    }

    void follow(Pair pair, std::vector<Border>& borders) const {
        const Rivals& left = rivals_[pair.left];
        const Rivals& right = rivals_[pair.right];
        const Segment bisector = acrossBox({left.w0[pair.right], left.w1[pair.right], left.w2[pair.right]});
        std::array<double, fewCandidates> atStart;
        std::array<double, fewCandidates> atEnd;
        VoterSet nearerAtStart = 0;
        VoterSet nearerAtEnd = 0;
        for (std::size_t first = 0; first < size_; first += hn::Lanes(Tag())) {
            // The two agree on the bisector, but the closer voter's line has the smaller rounding.
            const auto closer = hn::Lt(left.steepnessAt(first), right.steepnessAt(first));
            const auto pick = [&](auto weight) HWY_ATTR {
                return hn::IfThenElse(closer, load(&(left.*weight)[first]), load(&(right.*weight)[first]));
            };
            const auto nearerAt = [&](Point p, std::array<double, fewCandidates>& values) HWY_ATTR {
                const Vector value = hn::Add(
                    hn::Add(hn::Mul(pick(&Rivals::w0), all(p.x)), hn::Mul(pick(&Rivals::w1), all(p.y))),
                    pick(&Rivals::w2));
                hn::StoreU(value, Tag(), &values[first]);
                return setOf(hn::Lt(value, all(0)), first);
            };
            nearerAtStart |= nearerAt(bisector.from, atStart);
            nearerAtEnd |= nearerAt(bisector.to, atEnd);
        }
        const VoterSet others = othersThan(pair);
        if (!mayDecide(pair, {others & nearerAtStart & nearerAtEnd, others & ~(nearerAtStart | nearerAtEnd)}))
            return;

        // Each passing goes straight to its rank, since sorting so few would be mostly mispredicted branches.
        std::array<double, fewCandidates> shares;
        std::array<Votes, fewCandidates> changes;
        std::size_t count = 0;
        for (VoterSet passing = others & (nearerAtStart ^ nearerAtEnd); passing != 0;
             passing &= passing - 1, ++count) {
            const auto voter = static_cast<std::size_t>(std::countr_zero(passing));
            const std::int32_t sign = static_cast<std::int32_t>((nearerAtEnd >> voter) % 2) * 2 - 1;
            shares[count] = atStart[voter] / (atStart[voter] - atEnd[voter]);
            changes[count] = {sign * voters_[voter].count, sign * voters_[voter].lead};
        }
        std::array<Passing, fewCandidates> passings;
        for (std::size_t i = 0; i < count; ++i) {
            std::size_t rank = 0;
            for (std::size_t j = 0; j < count; ++j)
                rank += static_cast<std::size_t>(std::bit_cast<std::int64_t>(std::abs(shares[j])) <
                                                 std::bit_cast<std::int64_t>(std::abs(shares[i])) +
                                                     (j < i ? 1 : 0));
            passings[rank] = {shares[i], changes[i]};
        }
        passings[count] = {1, {}};
        addStretches(pair, bisector, votesIn(others & nearerAtStart), std::span(passings).first(count + 1),
                     borders);
    }

    /// Where another voter becomes nearer or farther than the pair.
    struct Passing {
        double share; ///< of the way along the bisector
        Votes change;
    };

    /// `nearer` are the votes at the start of the bisector, and the last passing is at its end.
    HWY_INLINE void addStretches(Pair pair, const Segment& bisector, Votes nearer,
                                 std::span<const Passing> passings, std::vector<Border>& borders) const {
        const Votes left = voters_[pair.left];
        const Votes right = voters_[pair.right];
        double from = 0;
        for (const auto& [share, change] : passings) {
            const std::int32_t seats = ballot_.seats() - nearer.count;
            const auto verdictWith = [&](Votes first, Votes second) {
                return verdictOf(
                    ballot_.lead() + nearer.lead + first.lead + (seats > first.count ? second.lead : 0), 0);
            };
            const Verdict onLeft = verdictWith(left, right);
            const Verdict onRight = verdictWith(right, left);
            const bool lastSeat =
                static_cast<std::uint32_t>(seats - 1) < static_cast<std::uint32_t>(left.count + right.count);
            if ((lastSeat & (onLeft != onRight)) && from < share)
                borders.push_back({{placeOn(bisector, from), placeOn(bisector, share)}, onLeft, onRight});
            from = share;
            nearer = nearer + change;
        }
    }

    Point placeOn(const Segment& bisector, double share) const {
        const Point p = bisector.from + (bisector.to - bisector.from) * share;
        return {box_.x0 + (p.x + 1) / 2 * box_.width(), box_.y0 + (p.y + 1) / 2 * box_.height()};
    }

    const Ballot& ballot_;
    std::size_t size_;
    Rect box_;
    VoterSet everyone_;
    std::array<Votes, fewCandidates> voters_;
    std::array<Rivals, fewCandidates> rivals_;
    static constexpr std::size_t tableBits = fewCandidates / 4;
    /// The votes of each set of the first quarter of the voters, and so on.
    std::array<std::array<Votes, 1U << tableBits>, 4> votes_;
};

} // namespace

void addExactBorders(const Ballot& ballot, const VoterMetric& metric, const Rect& box,
                     std::vector<Border>& borders) {
    SmallVote(ballot, metric, box).addBorders(borders);
}

} // namespace separatrix::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace separatrix {

HWY_EXPORT(addExactBorders);

void addExactBorders(const Ballot& ballot, const VoterMetric& metric, const Rect& box,
                     std::vector<Border>& borders) {
    HWY_DYNAMIC_DISPATCH(addExactBorders)(ballot, metric, box, borders);
}

} // namespace separatrix
#endif
