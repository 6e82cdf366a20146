#include "geometry/hull.h"

#include <CGAL/Exact_predicates_inexact_constructions_kernel.h>
#include <CGAL/ch_graham_andrew.h>
#include <boost/sort/pdqsort/pdqsort.hpp>

namespace separatrix {

Polygon exactHull(std::span<const Point> points) {
    using Site = CGAL::Exact_predicates_inexact_constructions_kernel::Point_2;
    std::vector<Site> sites;
    sites.reserve(points.size());
    for (const Point p : points)
        sites.emplace_back(p.x, p.y);
    // CGAL's own sort is half of its time, so it gets only the scans of the lower and upper chain.
    boost::sort::pdqsort_branchless(sites.begin(), sites.end(), [](const Site& a, const Site& b) {
        const Point p{a.x(), a.y()};
        const Point q{b.x(), b.y()};
        return (p.x < q.x) | ((p.x == q.x) & (p.y < q.y));
    });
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
