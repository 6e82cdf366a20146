#include "distance/contour.h"

#include "contour/marching.h"

#include <numeric>

namespace separatrix {
namespace {

/// A score too small to have a sign takes that of its surroundings. Then no curve runs into a decided
/// cell, and none is drawn where the score touches 0 without crossing it.
double signedScore(const Table& table, const Cell& cell, std::size_t corner) {
    const double score = cell.cornerScores[corner];
    if (std::abs(score) > cell.cornerError)
        return score;
    const Verdict decided = table.verdictOfCellsAt(cornersOf(cell.box)[corner]);
    const double around = std::accumulate(cell.cornerScores.begin(), cell.cornerScores.end(), 0.0);
    const bool positive = decided != Verdict::Tie ? decided == Verdict::Positive : around > cell.cornerError;
    const double faint = cell.cornerError * epsilon;
    return positive ? std::max(score, faint) : std::min(score, -faint);
}

} // namespace

std::vector<Polyline> contoursOf(const Table& table) {
    std::vector<const Cell*> undecided = table.leaves();
    std::erase_if(undecided, [](const Cell* cell) { return cell->verdict != Verdict::Tie; });
    std::vector<MarchedCell> cells;
    cells.reserve(undecided.size());
    for (const Cell* cell : undecided)
        cells.push_back({cell->box, cell->slab.middle > 0, cell->cornerError});
    return marchSquares(cells, [&](std::size_t cell, std::size_t corner) {
        return signedScore(table, *undecided[cell], corner);
    });
}

} // namespace separatrix
