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

Marcher::Part marchOver(const Table& table, const Cell& cell, Marcher& marcher);

/// One cell, or two side by side or one above the other, or two rows of two.
Marcher::Part marchOver(const Table& table, std::span<const Cell> cells, Marcher& marcher) {
    if (cells.size() == 1)
        return marchOver(table, cells.front(), marcher);
    const auto low = cells.first(cells.size() / 2);
    const auto high = cells.last(cells.size() / 2);
    const Marcher::Part first = marchOver(table, low, marcher);
    const Marcher::Part second = marchOver(table, high, marcher);
    return marcher.join(first, second,
                        {{high.front().box.x0, high.front().box.y0}, {low.back().box.x1, low.back().box.y1}});
}

Marcher::Part marchOver(const Table& table, const Cell& cell, Marcher& marcher) {
    if (!cell.children.empty())
        return marchOver(table, cell.children, marcher);
    if (cell.verdict != Verdict::Tie)
        return marcher.plain(cell.verdict == Verdict::Positive);
    std::array<double, 4> scores{};
    for (std::size_t corner = 0; corner < scores.size(); ++corner)
        scores[corner] = signedScore(table, cell, corner);
    return marcher.cell(cell.box, scores, cell.slab.middle > 0);
}

} // namespace

std::vector<Polyline> contoursOf(const Table& table) {
    Marcher marcher;
    marchOver(table, table.root(), marcher);
    return marcher.curves();
}

} // namespace separatrix
