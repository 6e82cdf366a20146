#pragma once

#include "distance/table.h"

#include <mutex>

namespace separatrix {

/// Queries are looked up in blocks that stay in cache and repay a task.
inline constexpr std::size_t lookUpBlock = 1 << 14;

struct MeanDistance::Details {
    explicit Details(const Dataset& data) : field(data) {}

    /// The table of `frame` at exportTolerance(). The newest is kept, since the exported boundary, the two
    /// stages, the grid and the training errors all read it.
    std::shared_ptr<const Table> frameTable(const Rect& frame, const std::stop_token& stop) const;
    /// That table, if there is one yet.
    std::shared_ptr<const Table> keptTable() const;

    Field field;

private:
    mutable std::mutex mutex_;
    mutable std::shared_ptr<const Table> kept_;
};

} // namespace separatrix
