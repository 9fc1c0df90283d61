# `cmake --install`, and `cpack` for a Debian package.
include(GNUInstallDirs)
include(cmake/Licenses.cmake)
set(staged "${PROJECT_BINARY_DIR}/packaging")

install(TARGETS quartet)
install(FILES packaging/quartet.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES packaging/quartet.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
foreach(side 192 512)
  install(FILES web/static/icon-${side}.png RENAME quartet.png
    DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/${side}x${side}/apps)
endforeach()

file(MAKE_DIRECTORY "${staged}")
configure_file(packaging/quartet.6 "${staged}/quartet.6" @ONLY)
file(ARCHIVE_CREATE OUTPUT "${staged}/quartet.6.gz" PATHS "${staged}/quartet.6"
  FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)
install(FILES "${staged}/quartet.6.gz" DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)

set(documents ${CMAKE_INSTALL_DATADIR}/doc/quartet)
install(FILES LICENSE DESTINATION ${documents} RENAME copyright)
install_licenses(${documents}/licenses)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME quartet)
set(CPACK_PACKAGE_CONTACT "The Quartet project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "four pixel-art games: a puzzle, a race, a shooter and bricks")
set(CPACK_PACKAGE_DESCRIPTION "Supaplex, Quantum Race, Space Invaders: A New Threat and Bricks, in English,
Russian and Turkish. Every run can be resumed, rewound and replayed.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
