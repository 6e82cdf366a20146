#pragma once

#include <separatrix/geometry.h>

#include <functional>

namespace separatrix {

/// A cell of a subdivided rectangle that a curve may pass through.
struct MarchedCell {
    Rect box;
    bool positiveCentre = false;
    double cornerError = 0; ///< of the cells that share a corner, the one with the least is asked its score
};

/// The score, never 0, at a corner of a cell, in the order of cornersOf(). It is asked once for each place.
using CornerScore = std::function<double(std::size_t cell, std::size_t corner)>;

/// The curves where the score changes sign, with the positive side on the left.
std::vector<Polyline> marchSquares(std::span<const MarchedCell> cells, const CornerScore& scoreAt);

} // namespace separatrix
