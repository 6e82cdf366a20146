# On its own, so that ThreadSanitizer needs no more of the program built than this.
add_executable(hand_over_tests hand_over_test.cpp)
separatrix_target(hand_over_tests)
target_link_libraries(hand_over_tests PRIVATE separatrix_analysis GTest::gtest_main)
gtest_discover_tests(hand_over_tests DISCOVERY_MODE PRE_TEST)
