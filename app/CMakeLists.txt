find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Concurrent Svg PrintSupport LinguistTools)

# One static library for each folder, so that the linker enforces who may use whom.
function(separatrix_module name)
    add_library(separatrix_${name} STATIC ${ARGN})
    separatrix_target(separatrix_${name})
    set_target_properties(separatrix_${name} PROPERTIES AUTOMOC ON)
    target_include_directories(separatrix_${name} PUBLIC ${PROJECT_SOURCE_DIR}/app)
    target_compile_definitions(separatrix_${name} PUBLIC QT_NO_KEYWORDS)
endfunction()

add_subdirectory(document)
add_subdirectory(formats)
add_subdirectory(tools)
add_subdirectory(plot)
add_subdirectory(lesson)
add_subdirectory(export)
add_subdirectory(window)
add_subdirectory(cli)

add_executable(separatrix main.cpp)
separatrix_target(separatrix)
target_compile_definitions(separatrix PRIVATE SEPARATRIX_VERSION="${PROJECT_VERSION}")
target_link_libraries(separatrix PRIVATE separatrix_cli separatrix_window)
