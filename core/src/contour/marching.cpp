// Marching squares on cells of unequal size. A cell's outline takes in the corners of its smaller neighbours,
// so that both sides of an edge see the same crossings and the curve has no cracks.

#include "contour/marching.h"

#include "geometry/vectors.h"

#include <boost/sort/pdqsort/pdqsort.hpp>

#include <numeric>
#include <utility>

namespace separatrix {
namespace {

using Index = std::uint32_t;
constexpr Index noIndex = std::numeric_limits<Index>::max();

/// The corners of the cells, each once, with a score that is never 0.
class Nodes {
public:
    Nodes(std::span<const MarchedCell> cells, const CornerScore& scoreAt) : ofCorner_(4 * cells.size()) {
        struct Corner {
            Point at;
            Index index;
        };
        std::vector<Corner> corners;
        corners.reserve(ofCorner_.size());
        for (const MarchedCell& cell : cells)
            for (const Point at : cornersOf(cell.box))
                corners.push_back({at, static_cast<Index>(corners.size())});
        boost::sort::pdqsort_branchless(corners.begin(), corners.end(), [](const Corner& a, const Corner& b) {
            return (a.at.x < b.at.x) | ((a.at.x == b.at.x) & (a.at.y < b.at.y));
        });
        const auto rankOf = [cells](const Corner& corner) {
            return std::pair(cells[corner.index / 4].cornerError, corner.index);
        };
        for (std::size_t i = 0; i < corners.size();) {
            Corner best = corners[i];
            for (; i < corners.size() && corners[i].at == best.at; ++i) {
                ofCorner_[corners[i].index] = static_cast<Index>(positions_.size());
                if (rankOf(corners[i]) < rankOf(best))
                    best = corners[i];
            }
            positions_.push_back(best.at);
            scores_.push_back(scoreAt(best.index / 4, best.index % 4));
        }
        byRow_.resize(size());
        std::iota(byRow_.begin(), byRow_.end(), Index{0});
        boost::sort::pdqsort_branchless(byRow_.begin(), byRow_.end(), [this](Index a, Index b) {
            const double first = positions_[a].y;
            const double second = positions_[b].y;
            return (first < second) | ((first == second) & (a < b));
        });
        rowRank_.resize(size());
        for (Index rank = 0; rank < size(); ++rank)
            rowRank_[byRow_[rank]] = rank;
    }

    std::size_t size() const { return positions_.size(); }
    bool positive(Index node) const { return scores_[node] > 0; }

    /// Calls `visit(from, to, edge)` for each step between neighbouring nodes, anticlockwise round cell
    /// `cell`. Edge 2n goes up from node n, and edge 2n + 1 goes right from it.
    template <class Visit>
    void walkRound(std::size_t cell, const Visit& visit) const {
        const Index* corner = &ofCorner_[4 * cell];
        for (Index rank = rowRank_[corner[0]]; rank < rowRank_[corner[1]]; ++rank)
            visit(byRow_[rank], byRow_[rank + 1], 2 * byRow_[rank] + 1);
        for (Index node = corner[1]; node < corner[2]; ++node)
            visit(node, node + 1, 2 * node);
        for (Index rank = rowRank_[corner[2]]; rank > rowRank_[corner[3]]; --rank)
            visit(byRow_[rank], byRow_[rank - 1], 2 * byRow_[rank - 1] + 1);
        for (Index node = corner[3]; node > corner[0]; --node)
            visit(node, node - 1, 2 * (node - 1));
    }

    Point crossingOn(Index edge) const {
        const Index from = edge / 2;
        const Index to = edge % 2 == 0 ? from + 1 : byRow_[rowRank_[from] + 1];
        return zeroBetween(positions_[from], scores_[from], positions_[to], scores_[to]);
    }

private:
    std::vector<Point> positions_; ///< column by column
    std::vector<double> scores_;
    std::vector<Index> ofCorner_;
    std::vector<Index> byRow_;
    std::vector<Index> rowRank_;
};

/// For each edge that the curve crosses, the edge that it crosses next.
std::vector<Index> linkCrossings(const Nodes& nodes, std::span<const MarchedCell> cells) {
    std::vector<Index> next(2 * nodes.size(), noIndex);
    struct Crossing {
        Index edge;
        bool leavesPositive;
    };
    std::vector<Crossing> crossings;
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
        crossings.clear();
        nodes.walkRound(cell, [&](Index from, Index to, Index edge) {
            if (nodes.positive(from) != nodes.positive(to))
                crossings.push_back({edge, nodes.positive(from)});
        });
        // At a saddle, the sign at the centre says which corners are joined.
        const std::size_t step = cells[cell].positiveCentre ? 1 : crossings.size() - 1;
        for (std::size_t i = 0; i < crossings.size(); ++i)
            if (crossings[i].leavesPositive)
                next[crossings[i].edge] = crossings[(i + step) % crossings.size()].edge;
    }
    return next;
}

} // namespace

std::vector<Polyline> marchSquares(std::span<const MarchedCell> cells, const CornerScore& scoreAt) {
    const Nodes nodes(cells, scoreAt);
    std::vector<Index> next = linkCrossings(nodes, cells);
    std::vector<bool> reached(next.size());
    for (const Index edge : next)
        if (edge != noIndex)
            reached[edge] = true;
    std::vector<Polyline> curves;
    // Open curves first, from their starts; whatever is left is closed.
    for (const bool closed : {false, true}) {
        for (Index start = 0; start < next.size(); ++start) {
            if (next[start] == noIndex || reached[start] != closed)
                continue;
            Polyline& curve = curves.emplace_back();
            for (Index edge = start; edge != noIndex; edge = std::exchange(next[edge], noIndex))
                curve.push_back(nodes.crossingOn(edge));
        }
    }
    return curves;
}

} // namespace separatrix
