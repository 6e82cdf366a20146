#include "fewest/box_sweep.h"

namespace separatrix {
namespace {

/// What a site costs in a sweep, against its test in a box.
constexpr std::size_t sweepCost = 16;

/// Narrows `part` of the path from 0 to 1 to where a linear quantity is not negative.
void keepWhereNotNegative(Extent& part, double atStart, double atEnd) {
    if (atStart < 0 && atEnd < 0)
        part = {};
    else if (atStart < 0)
        part.low = std::max(part.low, atStart / (atStart - atEnd));
    else if (atEnd < 0)
        part.high = std::min(part.high, atStart / (atStart - atEnd));
}

} // namespace

/// `heightsOf` gives a site's height above the first line of a path and above the last. `visit` gets the ends
/// and the errors of each stretch that is within `limit`.
template <class Heights, class Visit>
void BoxSweep::sweep(const Sites& sites, ErrorWeight sure, ErrorWeight limit, const Heights& heightsOf,
                     const Visit& visit) {
    if (!budget_.spend(sweepCost * sites.size))
        return;
    crossings_.resize(std::max(crossings_.size(), sites.size + 1));
    std::size_t count = 0;
    ErrorWeight errors = sure;
    ErrorWeight least = sure;
    for (std::size_t i = 0; i < sites.size; ++i) {
        const auto [first, last] = heightsOf(sites.at(i));
        const double weight = sites.weights[i];
        const ErrorWeight before = std::abs(weight) * static_cast<int>(weight * first > 0);
        const ErrorWeight after = std::abs(weight) * static_cast<int>(weight * last > 0);
        errors += before;
        least += std::min(before, after);
        crossings_[count] = {0, after - before, i};
        count += before != after ? 1 : 0;
    }
    if (least > limit)
        return;
    const auto crossings = std::span(crossings_).first(count);
    for (Crossing& crossing : crossings) {
        const auto [first, last] = heightsOf(sites.at(crossing.site));
        crossing.along = first / (first - last);
    }
    std::ranges::sort(crossings, [](const Crossing& a, const Crossing& b) {
        return a.along < b.along || (a.along == b.along && a.site < b.site);
    });
    crossings_[count] = {1, 0, noSite};
    Crossing previous;
    for (const Crossing& next : std::span(crossings_).first(count + 1)) {
        if (errors <= limit && previous.along < next.along)
            visit(previous, next, errors);
        errors += next.change;
        previous = next;
    }
}

Point BoxSweep::unmoved(const Sites& sites, std::size_t index) const {
    return sites.at(index) - shift_ * std::copysign(1.0, sites.weights[index]);
}

void BoxSweep::turnAbout(std::size_t index, const LineBox& box, const Sites& sites, ErrorWeight limit) {
    // Steps from a far-off marker would lose the data's digits, and each cell has an edge at a point too.
    if (std::abs(sites.weights[index]) == markerWeight)
        return;
    const Point pivot = sites.at(index);
    const double first = pivot.y - box.slopes.low * pivot.x;
    const double last = pivot.y - box.slopes.high * pivot.x;
    Extent part{0, 1};
    keepWhereNotNegative(part, first - box.intercepts[0].low, last - box.intercepts[1].low);
    keepWhereNotNegative(part, box.intercepts[0].high - first, box.intercepts[1].high - last);
    if (part.empty())
        return;
    const Extent slopes{box.slopes.low + part.low * box.slopes.size(),
                        box.slopes.low + part.high * box.slopes.size()};
    const auto heightsOf = [&](Point p) {
        const Point step = p - pivot;
        return std::pair(step.y - slopes.low * step.x, step.y - slopes.high * step.x);
    };
    // Sites an ulp apart may have been moved to one place, where they change sides together.
    double weight = sites.weights[index];
    if (everyCell_)
        for (std::size_t i = 0; i < sites.size; ++i)
            weight += i != index && sites.at(i) == pivot ? sites.weights[i] : 0;
    const auto visit = [&](const Crossing& from, const Crossing& to, ErrorWeight errors) {
        const Point site = unmoved(sites, index);
        const auto slopeAt = [&](const Crossing& end) { return slopes.low + end.along * slopes.size(); };
        const auto directionTo = [&](const Crossing& end) {
            if (end.site != noSite) {
                // Sites hardly farther apart than they are uncertain give no direction.
                const Point step = unmoved(sites, end.site) - site;
                if (std::abs(step.x) > 32 * std::abs(shift_.x) || std::abs(step.y) > 32 * std::abs(shift_.y))
                    return step * std::copysign(1.0, sites.xs[end.site] - pivot.x);
            }
            return Point{1, slopeAt(end)};
        };
        goal_.take(chart_, {site,
                            pivot,
                            weight,
                            errors,
                            {slopeAt(from), slopeAt(to)},
                            {directionTo(from), directionTo(to)}});
    };
    sweep(sites, box.sure, limit, heightsOf, visit);
}

void BoxSweep::finish(const LineBox& box, const Sites& sites, ErrorWeight limit) {
    for (std::size_t index = 0; index < sites.size; ++index)
        turnAbout(index, box, sites, limit);
}

bool BoxSweep::collinear(const Sites& sites) const {
    const Point doubt{std::abs(shift_.x), std::abs(shift_.y)};
    const auto inLine = [&](std::size_t i, std::size_t j, std::size_t k) {
        const Point a = unmoved(sites, j) - unmoved(sites, i);
        const Point b = unmoved(sites, k) - unmoved(sites, i);
        return std::abs(cross(a, b)) <= doubt.x * std::max(std::abs(a.y), std::abs(b.y)) +
                                            doubt.y * std::max(std::abs(a.x), std::abs(b.x));
    };
    // A few sites settle nearly every case.
    for (std::size_t eighths = 1; eighths < 8; ++eighths)
        if (!inLine(0, sites.size - 1, sites.size * eighths / 8))
            return false;
    const auto farthestFrom = [&](std::size_t from) {
        std::size_t farthest = from;
        double most = 0;
        for (std::size_t i = 0; i < sites.size; ++i) {
            const Point step = divided(sites.at(i) - sites.at(from), doubt);
            if (dot(step, step) > most) {
                most = dot(step, step);
                farthest = i;
            }
        }
        return farthest;
    };
    const std::size_t first = farthestFrom(0);
    const std::size_t last = farthestFrom(first);
    for (std::size_t i = 0; i < sites.size; ++i)
        if (!inLine(first, last, i))
            return false;
    return true;
}

// The lines through collinear sites meet in one point of the chart, so every cell reaches the box's outline.
// A sweep along that finds the sites that are worth turning about.
void BoxSweep::finishCollinear(const LineBox& box, const Sites& sites, ErrorWeight limit) {
    const auto corners = box.corners();
    std::vector<std::size_t> pivots;
    for (std::size_t side = 0; side < corners.size(); ++side) {
        const Point start = corners[side];
        const Point end = corners[(side + 1) % corners.size()];
        const auto heightsOf = [&](Point p) {
            return std::pair(p.y - start.x * p.x - start.y, p.y - end.x * p.x - end.y);
        };
        ErrorWeight best = infinity;
        const std::size_t known = pivots.size();
        const auto visit = [&](const Crossing& from, const Crossing& to, ErrorWeight errors) {
            if (!everyCell_) {
                if (errors >= best)
                    return;
                best = errors;
                pivots.resize(known);
            }
            for (const Crossing& crossing : {from, to})
                if (crossing.site != noSite && (!everyCell_ || errors + std::abs(crossing.change) > limit))
                    pivots.push_back(crossing.site);
        };
        sweep(sites, box.sure, limit, heightsOf, visit);
    }
    std::ranges::sort(pivots);
    pivots.erase(std::unique(pivots.begin(), pivots.end()), pivots.end());
    for (const std::size_t index : pivots)
        turnAbout(index, box, sites, limit);
}

} // namespace separatrix
