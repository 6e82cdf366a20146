find_package(PkgConfig REQUIRED)
pkg_check_modules(gif REQUIRED IMPORTED_TARGET cgif imagequant)
find_package(simdjson REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)

separatrix_module(formats)
target_link_libraries(separatrix_formats
    PUBLIC separatrix_document
    PRIVATE PkgConfig::gif simdjson::simdjson ${CSV_LIBRARY}
)
