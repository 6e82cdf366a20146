find_package(Qt6 6.4 REQUIRED COMPONENTS Svg Test)
add_subdirectory(document)
add_subdirectory(formats)
add_subdirectory(window)
