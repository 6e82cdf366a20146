separatrix_module(export)
target_link_libraries(separatrix_export
    PUBLIC separatrix_formats separatrix_lesson separatrix_plot
    PRIVATE Qt6::Svg)
