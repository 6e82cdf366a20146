separatrix_module(document)
target_link_libraries(separatrix_document PUBLIC separatrix::core Qt6::Gui)
