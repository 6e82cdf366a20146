find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

# The tests, the benchmarks and the manual's pictures all work the window through this.
add_library(window_driver STATIC EXCLUDE_FROM_ALL driver.cpp)
separatrix_target(window_driver)
target_include_directories(window_driver PUBLIC .)
target_link_libraries(window_driver PUBLIC separatrix_window Qt6::Test)

add_executable(manual_pictures EXCLUDE_FROM_ALL pictures.cpp)
separatrix_target(manual_pictures)
target_link_libraries(manual_pictures PRIVATE window_driver)
