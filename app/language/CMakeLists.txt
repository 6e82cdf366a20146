separatrix_module(language)
target_link_libraries(separatrix_language PUBLIC separatrix_document)

set(translations ${PROJECT_SOURCE_DIR}/resources/translations)
qt_add_lrelease(separatrix_language QM_FILES_OUTPUT_VARIABLE compiled_translations OPTIONS -silent
    TS_FILES ${translations}/separatrix_en.ts ${translations}/separatrix_ru.ts)
qt_add_resources(separatrix_language translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR}
    FILES ${compiled_translations})
