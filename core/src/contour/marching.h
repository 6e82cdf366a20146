#pragma once

#include "geometry/vectors.h"

#include <array>
#include <cstdint>

namespace separatrix {

/// Marching squares on a rectangle that is halved again and again. Show it the cells depth first, and join
/// each two halves as soon as both are done.
class Marcher {
public:
    /// A part of the rectangle whose inside is finished.
    struct Part {
        std::array<bool, 4> positive{}; ///< at the corners, in the order of cornersOf()
        std::uint32_t firstPort = 0;
    };

    /// A cell that has one sign throughout.
    Part plain(bool positive) const { return {{positive, positive, positive, positive}, portCount()}; }
    /// A cell with those scores at its corners. Its neighbours need not agree about them.
    Part cell(const Rect& box, const std::array<double, 4>& scores, bool positiveCentre);
    /// The last two parts. `low` is left of the seam, or below it where that is level.
    Part join(const Part& low, const Part& high, const Segment& seam);
    /// Takes over the one part that another marcher has made.
    Part adopt(const Marcher& other, Part part);

    /// Where the score changes sign, with the positive side on the left. Each is closed or ends on the edge.
    std::vector<Polyline> curves() const;

private:
    static constexpr std::uint32_t noVertex = UINT32_MAX;

    struct Vertex {
        Point at;
        std::uint32_t next = noVertex;
    };
    /// Where a curve crosses the outline of a part.
    struct Port {
        std::uint32_t vertex = 0;
        std::uint8_t side = 0; ///< side i runs from corner i to the next
        bool leaves = false;
        Extent reach = {}; ///< of its cell's side, over which its place was interpolated
    };

    std::uint32_t portCount() const { return static_cast<std::uint32_t>(ports_.size()); }
    std::uint32_t addVertex(Point at);
    void link(const Port& from, const Port& to, double Point::*along);

    std::vector<Vertex> vertices_;
    std::vector<Port> ports_; ///< of the parts not yet joined, in their order
    std::vector<Port> leaving_;
    std::vector<Port> entering_;
};

} // namespace separatrix
