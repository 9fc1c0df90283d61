# Builds quartet_assets: assets/, the translations and the font, as data inside the program.

set(generated "${PROJECT_BINARY_DIR}/generated")
set(baked "${generated}/assets")
file(MAKE_DIRECTORY "${baked}/fonts" "${baked}/po")

find_path(QUARTET_TERMINUS_DIR
  NAMES ter-u16b_unicode.pcf.gz ter-u16b.bdf
  PATHS /usr/share/fonts/X11/misc
  DOC "The folder of the Terminus font: Debian's .pcf.gz files, or the .bdf files of its source"
  NO_CMAKE_FIND_ROOT_PATH REQUIRED)

foreach(face u12n u16b u24b)
  set(font "${QUARTET_TERMINUS_DIR}/ter-${face}.bdf")
  if(NOT EXISTS "${font}")
    find_program(PCF2BDF pcf2bdf REQUIRED)
    set(packed "${QUARTET_TERMINUS_DIR}/ter-${face}_unicode.pcf.gz")
    set(font "${generated}/ter-${face}.bdf")
    add_custom_command(OUTPUT "${font}"
      COMMAND "${PCF2BDF}" -o "${font}" "${packed}"
      DEPENDS "${packed}" VERBATIM)
  endif()
  add_custom_command(OUTPUT "${baked}/fonts/${face}"
    COMMAND Python3::Interpreter "${PROJECT_SOURCE_DIR}/tools/bake_font.py"
      "${font}" "${baked}/fonts/${face}"
    DEPENDS "${font}" "${PROJECT_SOURCE_DIR}/tools/bake_font.py" VERBATIM)
  list(APPEND baked_files "${baked}/fonts/${face}")
endforeach()

file(GLOB translations CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/po/*.po")
foreach(po ${translations})
  cmake_path(GET po STEM language)
  add_custom_command(OUTPUT "${baked}/po/${language}.mo"
    COMMAND "${MSGFMT}" --check-format --no-hash --endianness=little
      -o "${baked}/po/${language}.mo" "${po}"
    DEPENDS "${po}" VERBATIM)
  list(APPEND baked_files "${baked}/po/${language}.mo")
endforeach()

file(GLOB_RECURSE asset_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/assets/*.txt")
add_custom_command(OUTPUT "${generated}/assets.cpp"
  COMMAND Python3::Interpreter "${PROJECT_SOURCE_DIR}/tools/embed_assets.py"
    --output "${generated}/assets.cpp" --root "${baked}" --root "${PROJECT_SOURCE_DIR}/assets"
    ${asset_files} ${baked_files}
  DEPENDS ${asset_files} ${baked_files} "${PROJECT_SOURCE_DIR}/tools/embed_assets.py"
  COMMENT "Embedding the assets" VERBATIM)

add_library(quartet_assets STATIC "${generated}/assets.cpp")
target_include_directories(quartet_assets PRIVATE "${PROJECT_SOURCE_DIR}/src")
