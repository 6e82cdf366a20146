#pragma once

#include "distance/budget.h"
#include "distance/field.h"

namespace separatrix {

/// So few queries go straight to the full sum, whose work is known beforehand.
inline constexpr std::size_t alwaysSettled = 50;

/// A point that the field can sum, and where its verdict goes.
struct Query {
    Point at;
    Verdict* verdict = nullptr; ///< holds a tie to begin with; null once the query is settled
};

/// Gives each query the verdict of Field::at(), unless the budget runs out first. It reorders them.
void settle(const Field& field, std::span<Query> queries, Budget& budget, const std::stop_token& stop);

} // namespace separatrix
