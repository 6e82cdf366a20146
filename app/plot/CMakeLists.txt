find_package(QCustomPlotQt6 REQUIRED)

separatrix_module(plot
    art.cpp
    axes.cpp
    callouts.cpp
    canvas.cpp
    crowd.cpp
    figure.cpp
    layers/approximation.cpp
    layers/boundary.cpp
    layers/class_colours.cpp
    layers/disagreement.cpp
    layers/equal_margins.cpp
    layers/fan.cpp
    layers/frame.cpp
    layers/grid.cpp
    layers/layer.cpp
    layers/least_squares.cpp
    layers/markers.cpp
    layers/max_margin.cpp
    layers/nearest_centroid.cpp
    layers/own_line.cpp
    layers/points.cpp
    layers/refined_area.cpp
    layers/region.cpp
    layers/search.cpp
    legend.cpp
    marks.cpp
    navigable_view.cpp
    plot_view.cpp
    scene.cpp
    theme.cpp
    ticks.cpp
    weight_scene.cpp
    weight_view.cpp
)
target_link_libraries(separatrix_plot
    PUBLIC separatrix_tools Qt6::Widgets
    PRIVATE QCustomPlotQt6::QCustomPlotQt6 Qt6::Svg)
# QCustomPlot's header uses Qt's keywords.
set_source_files_properties(axes.cpp PROPERTIES COMPILE_OPTIONS -UQT_NO_KEYWORDS)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(separatrix_plot icons PREFIX /icons BASE ${PROJECT_SOURCE_DIR}/resources/icons FILES ${icons})
