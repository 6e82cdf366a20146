cmake_minimum_required(VERSION 3.25)
project(separatrix VERSION 1.1.0 LANGUAGES CXX
        DESCRIPTION "Many lines separate two classes: which one should you trust?")

option(SEPARATRIX_APP "Build the program; without it only the core library, and no Qt is needed"
       ${PROJECT_IS_TOP_LEVEL})
option(SEPARATRIX_TESTS "Build the tests" OFF)
option(SEPARATRIX_BENCHMARKS "Build the benchmarks" OFF)
option(SEPARATRIX_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL)
    if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
    endif()
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
endif()
include(GNUInstallDirs)

# The language level and warnings of every target of this project.
function(separatrix_target target)
    target_compile_features(${target} PUBLIC cxx_std_20)
    set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF COMPILE_WARNING_AS_ERROR ${SEPARATRIX_WERROR})
    if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
    endif()
endfunction()

# Sets `sources` to the .cpp files in and below `folder`, so that adding a file is all that it takes.
function(separatrix_sources_in folder)
    file(GLOB_RECURSE found CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*.cpp)
    set(sources ${found} PARENT_SCOPE)
endfunction()

add_subdirectory(core)
if(SEPARATRIX_APP)
    add_subdirectory(app)
    add_subdirectory(resources)
endif()
if(SEPARATRIX_TESTS)
    enable_testing()
endif()
if(SEPARATRIX_TESTS OR SEPARATRIX_BENCHMARKS)
    add_subdirectory(tests)
endif()
