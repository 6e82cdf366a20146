// In the plane, at most three planes decide the minimum. As in the dual simplex method, the highest plane
// enters that basis until none is above it. The minimum is solved from the planes' equations and not from
// their multipliers, which would cancel for a large c.

#include "solvers/cutting_planes.h"

#include "geometry/vectors.h"

namespace separatrix {

bool CuttingPlanes::add(const CuttingPlane& plane) {
    const auto known = [&plane](const CuttingPlane& other) {
        return other.height == plane.height && other.slope == plane.slope;
    };
    if (!(excess(plane, basis_.front(), minimum_) > 0) || std::ranges::any_of(planes_, known))
        return false;
    planes_.push_back(plane);
    // A few pivots do; the limit only ends a cycle that rounding has made.
    for (std::size_t pivots = 0; pivots < planes_.size(); ++pivots) {
        const auto height = [this](const CuttingPlane& p) { return excess(p, basis_.front(), minimum_); };
        const CuttingPlane& highest = *std::ranges::max_element(planes_, {}, height);
        if (!(height(highest) > 0))
            break;
        pivot(highest);
    }
    return true;
}

double CuttingPlanes::excess(const CuttingPlane& plane, const CuttingPlane& other, Point w) const {
    return plane.height - other.height - dot(plane.slope - other.slope, w) -
           dot(rounding_, {std::abs(w.x), std::abs(w.y)});
}

std::optional<Point> CuttingPlanes::minimumOn(std::span<const CuttingPlane> planes) const {
    const Point slope = planes[0].slope;
    if (planes.size() == 1)
        return slope * c_;
    // w / c must be a weighted mean of the slopes.
    const Point first = planes[1].slope - slope;
    const double firstRise = planes[1].height - planes[0].height;
    if (planes.size() == 2) {
        const double square = dot(first, first);
        if (!(square > 0 && firstRise >= c_ * dot(first, slope) &&
              firstRise <= c_ * dot(first, planes[1].slope)))
            return std::nullopt;
        return first * (firstRise / square) + leftOf(first) * (c_ * cross(planes[1].slope, slope) / square);
    }
    const Point second = planes[2].slope - slope;
    const double secondRise = planes[2].height - planes[0].height;
    const double determinant = cross(first, second);
    if (determinant == 0)
        return std::nullopt;
    const Point w = leftOf(first * secondRise - second * firstRise) * (1 / determinant);
    for (std::size_t i = 0; i < 3; ++i) {
        const Point from = planes[i].slope;
        const Point to = planes[(i + 1) % 3].slope;
        if (!((cross(from, to) + cross(to - from, w) / c_) / determinant >= 0))
            return std::nullopt;
    }
    return w;
}

void CuttingPlanes::pivot(const CuttingPlane& entering) {
    const std::vector<CuttingPlane> old = basis_;
    std::vector<CuttingPlane> trial;
    double least = infinity;
    // Each subset of at most two old planes, as bits.
    for (unsigned kept = 0; kept < std::min(1U << old.size(), 7U); ++kept) {
        trial.assign(1, entering);
        for (std::size_t i = 0; i < old.size(); ++i)
            if ((kept >> i) % 2 == 1)
                trial.push_back(old[i]);
        const std::optional<Point> w = minimumOn(trial);
        if (!w)
            continue;
        double worst = 0;
        for (std::size_t i = 0; i < old.size(); ++i)
            if ((kept >> i) % 2 == 0)
                worst = std::max(worst, excess(old[i], entering, *w));
        if (worst < least) {
            least = worst;
            basis_ = trial;
            minimum_ = *w;
        }
    }
}

} // namespace separatrix
