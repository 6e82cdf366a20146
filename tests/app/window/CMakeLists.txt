separatrix_sources_in(${CMAKE_CURRENT_SOURCE_DIR})
add_executable(window_tests ${sources})
separatrix_target(window_tests)
target_compile_definitions(window_tests PRIVATE
    SEPARATRIX_FORMAT_TESTS="${CMAKE_CURRENT_SOURCE_DIR}/../formats"
    SEPARATRIX_PROGRAM="$<TARGET_FILE:separatrix>"
)
target_link_libraries(window_tests PRIVATE window_driver separatrix_cli GTest::gtest Qt6::Svg)
# Optimising the tests themselves would take longer than running them.
target_compile_options(window_tests PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
add_dependencies(window_tests separatrix)
gtest_discover_tests(window_tests DISCOVERY_MODE PRE_TEST)
