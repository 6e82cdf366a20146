add_executable(methods_bench methods_bench.cpp)
separatrix_target(methods_bench)
target_link_libraries(methods_bench PRIVATE separatrix::core benchmark::benchmark)
