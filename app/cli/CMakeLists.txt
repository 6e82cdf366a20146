separatrix_module(cli
    command_line.cpp
)
target_link_libraries(separatrix_cli PUBLIC separatrix_formats)
