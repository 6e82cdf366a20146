separatrix_module(window)
target_link_libraries(separatrix_window PUBLIC separatrix_export Qt6::Concurrent)

file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md)
qt_add_resources(separatrix_window manual PREFIX /docs BASE ${PROJECT_SOURCE_DIR}/docs FILES ${manual})
