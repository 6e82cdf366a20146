#pragma once

#include "sets.h"

#include <functional>
#include <string>

namespace separatrix::test {

/// Gaussian clouds of deviation 1, with centres that far apart.
Points cloudsApart(double distance, std::size_t count);

struct BenchShape {
    std::string name;
    std::function<Points(std::size_t count)> make;
};

/// The shapes that every feature is timed on. The first two are plain clouds, separable and overlapping.
std::vector<BenchShape> benchShapes();

} // namespace separatrix::test
