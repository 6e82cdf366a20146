separatrix_module(tools
    brushes.cpp
    drag.cpp
    lasso.cpp
    place_tool.cpp
    select_tool.cpp
    selection_edits.cpp
    tool.cpp
)
target_link_libraries(separatrix_tools PUBLIC separatrix_document)
