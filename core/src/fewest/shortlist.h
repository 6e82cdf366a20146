#pragma once

#include "fewest/tally.h"

namespace separatrix {

/// The points on which lines with at most `level` errors may disagree, and what stands for the others.
struct Shortlist {
    std::size_t level = 0;
    std::vector<LabelledPoint> points;
    std::vector<LabelledPoint> fences;
    std::size_t settledErrors = 0;

    Roll roll() const { return {points, fences, settledErrors}; }
};

/// For a level that covers the default allowance. Nothing where it would not leave out many points. It starts
/// no parallel work.
std::optional<Shortlist> shortlistOf(const Dataset::Details& data);

} // namespace separatrix
