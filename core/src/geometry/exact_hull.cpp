#include "geometry/hull.h"
#include "geometry/position_order.h"

#include <CGAL/Exact_predicates_inexact_constructions_kernel.h>
#include <CGAL/ch_graham_andrew.h>

namespace separatrix {

Polygon exactHull(std::span<const Point> points) {
    using Site = CGAL::Exact_predicates_inexact_constructions_kernel::Point_2;
    std::vector<Site> sites;
    sites.reserve(points.size());
    for (const Point p : points)
        sites.emplace_back(p.x, p.y);
    // CGAL's own sort is half of its time, so it gets only the scans of the lower and upper chain.
    sortByPosition(sites, [](const Site& site) { return Point{site.x(), site.y()}; });
    if (sites.empty() || sites.front() == sites.back())
        return points.empty() ? Polygon{} : Polygon{points.front()};
    std::vector<Site> vertices;
    CGAL::ch_graham_andrew_scan(sites.begin(), sites.end(), std::back_inserter(vertices));
    CGAL::ch_graham_andrew_scan(sites.rbegin(), sites.rend(), std::back_inserter(vertices));
    Polygon hull;
    hull.reserve(vertices.size());
    for (const Site& vertex : vertices)
        hull.push_back({vertex.x(), vertex.y()});
    return hull;
}

} // namespace separatrix
