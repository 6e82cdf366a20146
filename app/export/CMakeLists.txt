find_package(PkgConfig REQUIRED)
pkg_check_modules(gif REQUIRED IMPORTED_TARGET cgif imagequant)

separatrix_module(export)
target_link_libraries(separatrix_export
    PUBLIC separatrix_formats separatrix_lesson separatrix_plot
    PRIVATE PkgConfig::gif Qt6::Svg)
