find_package(hwy CONFIG REQUIRED)

add_executable(core_tests
    boundary_test.cpp
    cluster_test.cpp
    frame_test.cpp
    geometry_test.cpp
    grid_test.cpp
    lines_test.cpp
    mean_distance_test.cpp
    oracle.cpp
    patch_test.cpp
    region_test.cpp
    samples_test.cpp
    search_test.cpp
    sets.cpp
    small_sets_test.cpp
    study_test.cpp
    two_stage_test.cpp
    weight_space_test.cpp)
separatrix_target(core_tests)
target_include_directories(core_tests PRIVATE ${PROJECT_SOURCE_DIR}/core/src)
target_link_libraries(core_tests PRIVATE separatrix::core hwy::hwy GTest::gtest_main)
# Optimising the assertions would cost more time than it saves.
target_compile_options(core_tests PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O1 -ffp-contract=off>)
gtest_discover_tests(core_tests TEST_PREFIX core. DISCOVERY_MODE PRE_TEST PROPERTIES LABELS core)
