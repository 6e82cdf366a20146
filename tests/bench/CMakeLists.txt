find_package(benchmark CONFIG REQUIRED)
find_package(hwy CONFIG REQUIRED)

add_executable(core_bench core_bench.cpp ../core/sets.cpp)
separatrix_target(core_bench)
target_include_directories(core_bench PRIVATE ../core)
target_link_libraries(core_bench PRIVATE separatrix::core hwy::hwy benchmark::benchmark)
