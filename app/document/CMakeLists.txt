separatrix_module(document)
target_link_libraries(separatrix_document PUBLIC separatrix::core Qt6::Gui Qt6::Concurrent)

set(translations ${PROJECT_SOURCE_DIR}/resources/translations)
qt_add_lrelease(separatrix_document QM_FILES_OUTPUT_VARIABLE compiled_translations OPTIONS -silent
    TS_FILES ${translations}/separatrix_en.ts ${translations}/separatrix_ru.ts)
qt_add_resources(separatrix_document translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR}
    FILES ${compiled_translations})
