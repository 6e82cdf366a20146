// As a line turns about the pivot, each point changes sides once in half a turn. The changes are first added
// up in sectors, and only the sectors in which the count may pass the allowance are sorted.

#include "fewest/least_errors.h"
#include "lines/fan.h"

#include <iterator>

namespace separatrix {
namespace {

/// Where the half turn starts, in units of the data's size. No typed points line up along it.
constexpr Point startOfTurn{0.9, 0.1 * std::numbers::e};

/// A place in the half turn, from 0 to 1. It rises with the angle, and costs one division.
double turnOf(Point p) {
    return (1 - p.x / (std::abs(p.x) + p.y)) / 2;
}

/// The reverse of turnOf(), in the data's units.
Point directionOfTurn(double turn, Point units) {
    const double x = 1 - 2 * turn;
    return multiplied(startOfTurn * x + leftOf(startOfTurn) * (1 - std::abs(x)), units);
}

/// The part above zero. std::max would be a branch that cannot be predicted.
std::int32_t gainOf(std::int32_t change) {
    return (change + std::abs(change)) / 2;
}

struct SideChange {
    double turn = 0;
    float doubt = 0;         ///< the line touches the point within this of `turn`
    std::int32_t errors = 0; ///< the gain for the line with the positive class on its left
};

/// The counts of that line which put it, or its flip, within the allowance.
struct AllowedCounts {
    std::int64_t most = 0;
    std::int64_t leastForFlip = 0;

    bool has(std::int64_t errors) const { return errors <= most || errors >= leastForFlip; }
    bool decides(std::int64_t low, std::int64_t high) const {
        return high <= most || low >= leastForFlip || (low > most && high < leastForFlip);
    }
};

/// The stretches of the half turn that are allowed. `errors` is the count at its start.
std::vector<Extent> allowedTurns(std::span<const SideChange> changes, std::int64_t errors,
                                 AllowedCounts allowed) {
    struct Sector {
        std::int32_t rises = 0;
        std::int32_t falls = 0;
        bool decided = false;
    };
    std::vector<Sector> sectors(changes.size() / 8 + 1);
    const auto sectorCount = static_cast<double>(sectors.size());
    const auto sectorOf = [&](const SideChange& change) {
        return std::min(static_cast<std::size_t>(static_cast<int>(change.turn * sectorCount)),
                        sectors.size() - 1);
    };
    for (const SideChange& change : changes) {
        Sector& sector = sectors[sectorOf(change)];
        sector.rises += gainOf(change.errors);
        sector.falls += gainOf(-change.errors);
    }
    std::vector<SideChange> needed;
    std::int64_t count = errors;
    for (std::size_t i = 0; i < sectors.size(); ++i) {
        Sector& sector = sectors[i];
        sector.decided = allowed.decides(count - sector.falls, count + sector.rises);
        if (sector.decided)
            needed.push_back({(static_cast<double>(i) + 0.5) / sectorCount, 0, sector.rises - sector.falls});
        count += sector.rises - sector.falls;
    }
    const auto decided = std::ssize(needed);
    std::ranges::copy_if(changes, std::back_inserter(needed),
                         [&](const SideChange& change) { return !sectors[sectorOf(change)].decided; });
    const auto order = [](const SideChange& change) { return std::pair(change.turn, change.doubt); };
    std::ranges::sort(needed.begin() + decided, needed.end(), {}, order);
    std::ranges::inplace_merge(needed, needed.begin() + decided, {}, order);
    needed.push_back({1});

    std::vector<Extent> turns;
    bool inRun = false;
    SideChange previous;
    for (const SideChange& next : needed) {
        // No line passes between points that are in line with the pivot.
        if (next.turn - previous.turn > previous.doubt + next.doubt) {
            if (allowed.has(errors) && !inRun)
                turns.push_back({previous.turn, 0});
            inRun = allowed.has(errors);
            if (inRun)
                turns.back().high = next.turn;
        }
        errors += next.errors;
        previous = next;
    }
    return turns;
}

} // namespace

std::vector<Fan> fansAbout(const Dataset::Details& data, Point pivot, double stretch, std::size_t allowed) {
    // An axis without spread gets the units of the other, or every line would count as along it.
    const Point size = sizeOf(data.bounds);
    const double longer = std::max({size.x, size.y, data.tolerance.x, data.tolerance.y});
    const Point units{size.x > data.tolerance.x ? size.x : longer,
                      size.y > data.tolerance.y ? size.y : longer};
    const Point scale = divided({1, 1}, units);
    const double touch = dot(data.tolerance, scale);
    allowed = std::min(allowed, maxPoints);
    const Tally& tally = fullTallyFor(data, allowed);
    const Sites sites = tally.store.sites();
    std::vector<SideChange> changes;
    changes.reserve(sites.size);
    std::int64_t most = static_cast<std::int64_t>(allowed) - static_cast<std::int64_t>(tally.unavoidable);
    std::int64_t errors = 0;
    std::int64_t total = 0;
    for (std::size_t i = 0; i < sites.size; ++i) {
        // More than one too many changes nothing, and sums of fences could overflow.
        const double heaviest = static_cast<double>(allowed) + 1;
        const auto weight =
            static_cast<std::int32_t>(std::min(std::max(sites.weights[i], -heaviest), heaviest));
        const Point step = sites.at(i) - (pivot - data.centre);
        // A point on the pivot ties for every line.
        if (std::abs(step.x) <= data.tolerance.x && std::abs(step.y) <= data.tolerance.y) {
            most -= std::abs(weight);
            continue;
        }
        const Point scaled = multiplied(step, scale);
        const Point p{dot(startOfTurn, scaled), cross(startOfTurn, scaled)};
        const double side = std::copysign(1.0, p.y);
        const std::int32_t change = -static_cast<std::int32_t>(side) * weight;
        errors += gainOf(-change);
        total += std::abs(weight);
        changes.push_back({turnOf(p * side),
                           static_cast<float>(touch / (std::abs(p.x) + std::abs(p.y)) + epsilon), change});
    }

    std::vector<Extent> turns = allowedTurns(changes, errors, {most, total - most});
    if (!turns.empty() && turns.front().low == 0 && turns.back().high == 1) {
        if (turns.size() == 1)
            return {{pivot, 0, 180}};
        turns.front().low = turns.back().low;
        turns.pop_back();
    }
    std::vector<Fan> fans;
    for (const Extent turn : turns) {
        const auto degreesAt = [&](double at) {
            return std::fmod(degreesOf(divided(directionOfTurn(at, units), {1, stretch})) + 360, 180);
        };
        const double from = degreesAt(turn.low);
        const double to = degreesAt(turn.high);
        // With very unequal axes, a fan may be within rounding of no turn or of half a turn.
        const double share = turn.size() + (turn.empty() ? 1 : 0);
        double width = to - from + (to < from ? 180 : 0);
        if (std::abs(to - from) < 1e-12)
            width = share > 0.5 ? 180 : 0;
        fans.push_back({pivot, from, from + width});
    }
    std::ranges::sort(fans, {}, &Fan::fromDegrees);
    return fans;
}

Outcome<std::vector<Fan>> equalMarginFans(const Dataset& data, std::size_t allowed) {
    if (const auto reason = data.incomplete())
        return *reason;
    std::vector<Fan> fans;
    if (allowed > 0)
        fans = fansAbout(data.details(), data.details().betweenCentroids(), 1, allowed);
    else if (const auto fan = equalMarginFan(data))
        fans = {*fan};
    if (fans.empty())
        return Absence::EmptyFan;
    return fans;
}

} // namespace separatrix
