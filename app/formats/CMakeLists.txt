find_package(simdjson REQUIRED)
find_package(TBB CONFIG REQUIRED)
find_path(RAPIDJSON_INCLUDE_DIR rapidjson/prettywriter.h REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
find_library(MINIZIP_LIBRARY minizip REQUIRED)

separatrix_module(formats)
target_include_directories(separatrix_formats SYSTEM PRIVATE ${RAPIDJSON_INCLUDE_DIR})
target_link_libraries(separatrix_formats
    PUBLIC separatrix_language
    PRIVATE simdjson::simdjson TBB::tbb ${CSV_LIBRARY} ${MINIZIP_LIBRARY})
