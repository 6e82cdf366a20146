find_package(QCustomPlotQt6 REQUIRED)

separatrix_module(plot)
target_link_libraries(separatrix_plot
    PUBLIC separatrix_tools Qt6::Widgets
    PRIVATE QCustomPlotQt6::QCustomPlotQt6 Qt6::Svg)
# QCustomPlot's header uses Qt's keywords.
set_source_files_properties(axes.cpp charts/chart.cpp PROPERTIES COMPILE_OPTIONS -UQT_NO_KEYWORDS)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(separatrix_plot icons PREFIX /icons BASE ${PROJECT_SOURCE_DIR}/resources/icons FILES ${icons})
