#pragma once

namespace separatrix::test {

/// Registers the benchmarks named fewest/JOB/POINTS/SHAPE.
void addFewestBenchmarks();

} // namespace separatrix::test
