separatrix_module(window
    appearance.cpp
    application.cpp
    autosave.cpp
    caption.cpp
    clipboard.cpp
    file_chooser.cpp
    files.cpp
    main_window.cpp
    menus.cpp
    notices.cpp
    number_field.cpp
    plain_style.cpp
    preferences.cpp
    reading.cpp
    result_files.cpp
    search_edits.cpp
    stages.cpp
    task.cpp
    tool_bar.cpp
    workspace.cpp
    dialogs/column_picker.cpp
    dialogs/export_dialog.cpp
    dialogs/form_dialog.cpp
    dialogs/generator_dialog.cpp
    dialogs/help_dialog.cpp
    dialogs/preview.cpp
    dialogs/search_dialog.cpp
    dialogs/setup_dialog.cpp
    panels/compare_pane.cpp
    panels/layer_panel.cpp
    panels/lesson_panel.cpp
    panels/marker_card.cpp
    panels/point_model.cpp
    panels/point_table.cpp
    panels/side_panel.cpp
    panels/step_chart.cpp
    panels/timeline.cpp
    panels/weight_pane.cpp
)
target_link_libraries(separatrix_window PUBLIC separatrix_export)

file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md)
qt_add_resources(separatrix_window manual PREFIX /docs BASE ${PROJECT_SOURCE_DIR}/docs FILES ${manual})
