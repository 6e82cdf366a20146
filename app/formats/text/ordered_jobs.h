#pragma once

#include <functional>

namespace separatrix::app {

/// Work for any thread. It returns what is then to be done with its result.
using OrderedJob = std::function<std::function<void()>()>;

/// Runs the jobs that `next` gives, until it gives an empty one, several at a time, and what they return one
/// at a time and in their order. Of several failures it throws the earliest in that order, so that an error
/// names the first bad line.
void runInOrder(const std::function<OrderedJob()>& next);

} // namespace separatrix::app
