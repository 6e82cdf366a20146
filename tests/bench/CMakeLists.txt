find_package(benchmark CONFIG REQUIRED)
find_package(hwy CONFIG REQUIRED)

add_executable(core_bench core_bench.cpp fewest_bench.cpp shapes.cpp ../core/sets.cpp)
separatrix_target(core_bench)
target_include_directories(core_bench PRIVATE ../core)
target_link_libraries(core_bench PRIVATE separatrix::core hwy::hwy benchmark::benchmark)

add_subdirectory(methods)

if(SEPARATRIX_APP)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets PrintSupport)
    find_package(QCustomPlotQt6 REQUIRED)

    add_executable(window_bench window_bench.cpp shapes.cpp ../core/sets.cpp)
    target_include_directories(window_bench PRIVATE ../core)
    target_link_libraries(window_bench PRIVATE window_driver)

    add_executable(start_separatrix ${PROJECT_SOURCE_DIR}/app/main.cpp quit_on_paint.cpp)
    target_compile_definitions(start_separatrix PRIVATE SEPARATRIX_VERSION="${PROJECT_VERSION}")
    target_link_libraries(start_separatrix PRIVATE separatrix_cli separatrix_window)

    add_executable(start_empty_plot empty_plot.cpp quit_on_paint.cpp)
    target_link_libraries(start_empty_plot PRIVATE QCustomPlotQt6::QCustomPlotQt6)

    foreach(target window_bench start_separatrix start_empty_plot)
        separatrix_target(${target})
    endforeach()
endif()
