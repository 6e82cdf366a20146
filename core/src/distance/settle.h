#pragma once

#include "distance/field.h"

namespace separatrix {

/// A point within the field's reach, and where its verdict goes.
struct Query {
    Point at;
    Verdict* verdict = nullptr;
};

/// Gives each query the verdict of Field::at(), splitting patches only where queries remain. It reorders
/// them.
void settle(const Field& field, std::span<Query> queries, const std::stop_token& stop);

} // namespace separatrix
