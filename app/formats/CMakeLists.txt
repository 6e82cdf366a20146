find_package(PkgConfig REQUIRED)
pkg_check_modules(gif REQUIRED IMPORTED_TARGET cgif imagequant)
find_package(simdjson REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)

separatrix_module(formats
    arff.cpp
    atomic_write.cpp
    boundaries.cpp
    cell_text.cpp
    class_names.cpp
    clipboard_text.cpp
    column_roles.cpp
    delimited.cpp
    delimited_header.cpp
    delimited_rows.cpp
    document_reader.cpp
    document_writer.cpp
    file_error.cpp
    format.cpp
    gathered_points.cpp
    gif_encoder.cpp
    input.cpp
    json_text.cpp
    libsvm.cpp
    number_text.cpp
    orange_tab.cpp
    reader.cpp
    recovery.cpp
    result_tables.cpp
    row_writer.cpp
    survey.cpp
    table.cpp
    table_reader.cpp
    text_blocks.cpp
)
target_link_libraries(separatrix_formats
    PUBLIC separatrix_document
    PRIVATE PkgConfig::gif simdjson::simdjson ${CSV_LIBRARY}
)
