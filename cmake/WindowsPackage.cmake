# Makes quartet.exe a program that stands alone, and `cpack` its zip.
include(cmake/Licenses.cmake)
enable_language(RC)
find_program(ICOTOOL icotool REQUIRED)

set(staged "${PROJECT_BINARY_DIR}/packaging")
configure_file(packaging/quartet.rc "${staged}/quartet.rc" @ONLY)
configure_file(packaging/quartet.manifest "${staged}/quartet.manifest" @ONLY)
set(picture "${PROJECT_SOURCE_DIR}/web/static/icon-192.png")
add_custom_command(OUTPUT "${staged}/quartet.ico"
  COMMAND "${ICOTOOL}" --create --output "${staged}/quartet.ico" "${picture}"
  DEPENDS "${picture}" VERBATIM)

add_library(resources OBJECT "${staged}/quartet.rc")
set_source_files_properties("${staged}/quartet.rc" PROPERTIES
  OBJECT_DEPENDS "${staged}/quartet.ico;${staged}/quartet.manifest")
target_link_libraries(quartet PRIVATE resources)
# As a windowed program, it opens no console.
set_target_properties(quartet PROPERTIES WIN32_EXECUTABLE ON)
target_link_options(quartet PRIVATE -static -s)

install(TARGETS quartet DESTINATION .)
install(FILES LICENSE DESTINATION . RENAME LICENSE.txt)
install_licenses(licenses libsdl2-dev mingw-w64-common gcc-mingw-w64-base)

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME quartet-${PROJECT_VERSION}-windows)
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/..")
include(CPack)
