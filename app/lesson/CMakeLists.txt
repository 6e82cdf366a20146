separatrix_module(lesson
    pages.cpp
    staging.cpp
)
target_link_libraries(separatrix_lesson PUBLIC separatrix_document)
