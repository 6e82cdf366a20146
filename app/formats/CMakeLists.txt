separatrix_module(formats
    file_error.cpp
)
target_link_libraries(separatrix_formats PUBLIC separatrix_document)
