separatrix_module(document
    contents.cpp
    layer_id.cpp
    samples.cpp
    wording.cpp
)
target_link_libraries(separatrix_document PUBLIC separatrix::core Qt6::Gui Qt6::Concurrent)
