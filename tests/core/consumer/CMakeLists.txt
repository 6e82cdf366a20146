cmake_minimum_required(VERSION 3.25)
project(consumer LANGUAGES CXX)

if(SEPARATRIX_SOURCE)
    include(FetchContent)
    FetchContent_Declare(separatrix SOURCE_DIR ${SEPARATRIX_SOURCE})
    FetchContent_MakeAvailable(separatrix)
else()
    find_package(separatrix 1.0 REQUIRED)
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE separatrix::core)
