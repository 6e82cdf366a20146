// Each cell draws its own pieces of the curve, which end at ports on its sides. Where two halves meet, their
// signs differ along a few short stretches of the seam, each between a port that leaves and one that enters.
// Linking those in order leaves no cracks, whatever the sizes of the cells.

#include "contour/marching.h"

#include <algorithm>
#include <tuple>

namespace separatrix {

std::uint32_t Marcher::addVertex(Point at) {
    vertices_.push_back({at});
    return static_cast<std::uint32_t>(vertices_.size() - 1);
}

Marcher::Part Marcher::cell(const Rect& box, const std::array<double, 4>& scores, bool positiveCentre) {
    const Part part{{scores[0] > 0, scores[1] > 0, scores[2] > 0, scores[3] > 0}, portCount()};
    const auto corners = cornersOf(box);
    for (std::uint8_t side = 0; side < 4; ++side)
        if (const std::size_t next = (side + 1) % 4; part.positive[side] != part.positive[next])
            ports_.push_back(
                {addVertex(zeroBetween(corners[side], scores[side], corners[next], scores[next])), side,
                 part.positive[next], side % 2 == 0 ? Extent{box.x0, box.x1} : Extent{box.y0, box.y1}});

    const auto own = std::span(ports_).subspan(part.firstPort);
    // At a saddle, the sign at the centre says which corners are joined.
    const std::size_t step = positiveCentre ? 1 : own.size() - 1;
    for (std::size_t i = 0; i < own.size(); ++i)
        if (!own[i].leaves)
            vertices_[own[i].vertex].next = own[(i + step) & (own.size() - 1)].vertex;
    return part;
}

Marcher::Part Marcher::join(const Part& low, const Part& high, const Segment& seam) {
    // The side of `low` that is on the seam. Each part keeps the two corners that are off it.
    const bool level = seam.from.y == seam.to.y;
    const std::uint8_t lowSide = level ? 2 : 1;
    const std::uint8_t highSide = (lowSide + 2) % 4;
    Part whole = low;
    for (const int corner : {0, 1})
        whole.positive[lowSide + corner] = high.positive[lowSide + corner];

    leaving_.clear();
    entering_.clear();
    std::size_t kept = low.firstPort;
    for (std::size_t i = low.firstPort; i < ports_.size(); ++i) {
        if (const Port port = ports_[i]; port.side == (i < high.firstPort ? lowSide : highSide))
            (port.leaves ? leaving_ : entering_).push_back(port);
        else
            ports_[kept++] = port;
    }
    ports_.resize(kept);

    // Where the halves disagree about an end of the seam, a curve passes through that very corner.
    const auto settleEnd = [&](Point end, int side, bool before, bool after) {
        if (before == after)
            return;
        const Port outer{addVertex(end), static_cast<std::uint8_t>(side % 4), after};
        ports_.push_back(outer);
        (after ? entering_ : leaving_).push_back(outer);
    };
    settleEnd(level ? seam.to : seam.from, lowSide + 3, low.positive[lowSide],
              high.positive[(highSide + 1) % 4]);
    settleEnd(level ? seam.from : seam.to, lowSide + 1, high.positive[highSide], low.positive[lowSide + 1]);

    if (leaving_.size() > 1)
        for (std::vector<Port>* ports : {&leaving_, &entering_})
            std::ranges::sort(*ports, lexicographicLess,
                              [this](const Port& p) { return vertices_[p.vertex].at; });
    for (std::size_t i = 0; i < leaving_.size(); ++i)
        link(leaving_[i], entering_[i], level ? &Point::x : &Point::y);
    return whole;
}

void Marcher::link(const Port& from, const Port& to, double Point::*along) {
    vertices_[from.vertex].next = to.vertex;
    // Where two cells have placed one crossing, the smaller has placed it better.
    const auto [finer, coarser] =
        from.reach.size() <= to.reach.size() ? std::tie(from, to) : std::tie(to, from);
    const Point better = vertices_[finer.vertex].at;
    if (from.side != to.side && !finer.reach.empty() && coarser.reach.low <= better.*along &&
        better.*along <= coarser.reach.high)
        vertices_[coarser.vertex].at = better;
}

Marcher::Part Marcher::adopt(const Marcher& other, Part part) {
    const auto offset = static_cast<std::uint32_t>(vertices_.size());
    part.firstPort = portCount();
    vertices_.insert(vertices_.end(), other.vertices_.begin(), other.vertices_.end());
    for (Vertex& vertex : std::span(vertices_).subspan(offset))
        vertex.next += vertex.next == noVertex ? 0 : offset;
    for (Port port : other.ports_) {
        port.vertex += offset;
        ports_.push_back(port);
    }
    return part;
}

std::vector<Polyline> Marcher::curves() const {
    std::vector<Polyline> curves;
    std::vector<std::uint8_t> used(vertices_.size());
    Polyline curve;
    const auto follow = [&](std::uint32_t vertex) {
        curve.assign(1, vertices_[vertex].at);
        while (used[vertex] == 0) {
            used[vertex] = 1;
            if (vertices_[vertex].next == noVertex)
                break;
            vertex = vertices_[vertex].next;
            if (vertices_[vertex].at != curve.back())
                curve.push_back(vertices_[vertex].at);
        }
        curves.push_back(curve);
    };
    // Open curves first, from where they enter; whatever is left is closed.
    for (const Port& port : ports_)
        if (!port.leaves)
            follow(port.vertex);
    for (std::uint32_t vertex = 0; vertex < vertices_.size(); ++vertex)
        if (used[vertex] == 0)
            follow(vertex);
    return curves;
}

} // namespace separatrix
