#pragma once

#include <cstddef>

namespace separatrix {

/// Lets each later calculation use at most `count` threads; 0 lifts the limit. With 1, everything runs on
/// the calling thread. No result depends on it. Call it while no calculation is running.
void limitThreads(std::size_t count);

} // namespace separatrix
