separatrix_module(cli
    analyze.cpp
    classify.cpp
    command.cpp
    command_line.cpp
    export.cpp
    export_options.cpp
    point_options.cpp
)
target_link_libraries(separatrix_cli PUBLIC separatrix_export)
