# What is installed besides the core library, and the Debian package of it.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME Runtime)
install(TARGETS separatrix)
install(FILES desktop/separatrix.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES desktop/org.separatrix.Separatrix.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES desktop/separatrix.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES icons/separatrix.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES desktop/copyright ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md
              ${PROJECT_SOURCE_DIR}/LICENSE TYPE DOC)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs TYPE DOC)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS desktop/separatrix.1)
file(ARCHIVE_CREATE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/separatrix.1.gz
     PATHS ${CMAKE_CURRENT_SOURCE_DIR}/desktop/separatrix.1 FORMAT raw COMPRESSION GZip)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/separatrix.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "Separatrix maintainers <maintainers@separatrix.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "teaching tool for the lines that separate two classes")
set(CPACK_PACKAGE_DESCRIPTION "Place two classes of points, watch a search find the lines between them, and
compare those lines with the mean-distance boundary. Exports plots, animations
and boundaries, from the window or the command line.")
set(CPACK_STRIP_FILES ON)
set(CPACK_COMPONENTS_ALL Runtime)
set(CPACK_COMPONENTS_GROUPING ALL_COMPONENTS_IN_ONE)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Qt loads these as it runs, so no scan of the program finds them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-wayland, qt6-translations-l10n, fonts-dejavu-core")
include(CPack)
