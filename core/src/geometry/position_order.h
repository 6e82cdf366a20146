#pragma once

#include <separatrix/geometry.h>

#include <boost/sort/pdqsort/pdqsort.hpp>

#include <functional>

namespace separatrix {

/// By x and then y, with equal positions in any order. It has no branch on the order, which is a coin toss.
template <class Item, class PositionOf>
void sortByPosition(std::vector<Item>& items, PositionOf positionOf) {
    boost::sort::pdqsort_branchless(items.begin(), items.end(), [&](const Item& a, const Item& b) {
        const Point p = std::invoke(positionOf, a);
        const Point q = std::invoke(positionOf, b);
        return (p.x < q.x) | ((p.x == q.x) & (p.y < q.y));
    });
}

} // namespace separatrix
