find_package(Eigen3 CONFIG REQUIRED)
find_package(hwy CONFIG REQUIRED)

separatrix_sources_in(${CMAKE_CURRENT_SOURCE_DIR})
list(FILTER sources EXCLUDE REGEX ^consumer/)
add_executable(core_tests ${sources})
separatrix_target(core_tests)
target_include_directories(core_tests PRIVATE ${PROJECT_SOURCE_DIR}/core/src)
target_link_libraries(core_tests PRIVATE separatrix::core Eigen3::Eigen hwy::hwy GTest::gtest_main)
# Optimising the assertions would cost more time than it saves.
target_compile_options(core_tests PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O1 -ffp-contract=off>)
gtest_discover_tests(core_tests TEST_PREFIX core. DISCOVERY_MODE PRE_TEST PROPERTIES LABELS core)
