# The command line's tests are here too: one executable links and lints faster than two.
file(GLOB sources CONFIGURE_DEPENDS *_test.cpp ../cli/*_test.cpp)
add_executable(formats_tests main.cpp ${sources})
separatrix_target(formats_tests)
target_compile_definitions(formats_tests PRIVATE
    SEPARATRIX_FORMAT_TESTS="${CMAKE_CURRENT_SOURCE_DIR}"
    SEPARATRIX_PROGRAM="$<TARGET_FILE:separatrix>"
)
target_link_libraries(formats_tests PRIVATE separatrix_window GTest::gtest Qt6::Test)
add_dependencies(formats_tests separatrix)
gtest_discover_tests(formats_tests DISCOVERY_MODE PRE_TEST TEST_FILTER -*DISABLED_*)

option(SEPARATRIX_FUZZ "Build the libFuzzer target for the readers; it needs clang" OFF)
if(SEPARATRIX_FUZZ)
    add_executable(fuzz_readers fuzz_readers.cpp)
    separatrix_target(fuzz_readers)
    target_compile_options(separatrix_formats PRIVATE -fsanitize=fuzzer-no-link)
    target_link_options(fuzz_readers PRIVATE -fsanitize=fuzzer)
    target_link_libraries(fuzz_readers PRIVATE separatrix_formats)
endif()
