find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
find_program(MSGFMT msgfmt REQUIRED)

# A header-only library whose CMake package is missing, or differs between its versions. Further
# arguments are other files or folders beside `header` that it needs.
function(find_header_library target header)
  string(MAKE_C_IDENTIFIER ${target} name)
  find_path(${name}_DIR ${header} PATHS /usr/include /usr/local/include /opt/homebrew/include
    PATH_SUFFIXES utf8cpp stb NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  set(folder "${${name}_DIR}")
  if(CMAKE_CROSSCOMPILING)
    # The system's own C headers must stay out of sight, so the library is linked into a folder.
    set(folder "${PROJECT_BINARY_DIR}/include")
    file(MAKE_DIRECTORY "${folder}")
    string(REGEX REPLACE "/.*" "" first_entry ${header})
    foreach(entry ${first_entry} ${ARGN})
      file(CREATE_LINK "${${name}_DIR}/${entry}" "${folder}/${entry}" SYMBOLIC)
    endforeach()
  endif()
  add_library(${target} INTERFACE IMPORTED)
  target_include_directories(${target} INTERFACE "${folder}")
endfunction()

if(CMAKE_CROSSCOMPILING)
  find_header_library(CLI11::CLI11 CLI/CLI.hpp)
  find_header_library(fmt::fmt fmt/format.h)
  find_header_library(nlohmann_json::nlohmann_json nlohmann/json.hpp)
  find_header_library(tl::expected tl/expected.hpp)
  target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)
  if(EMSCRIPTEN)
    # Nothing is formatted by locale, and C++'s locales would add 30 KB to the download.
    target_compile_definitions(fmt::fmt INTERFACE "FMT_STATIC_THOUSANDS_SEPARATOR=','")
  endif()
else()
  find_package(fmt 8 REQUIRED)
  find_package(nlohmann_json 3.10 REQUIRED)
  find_package(CLI11 2 REQUIRED)
  find_package(tl-expected REQUIRED)
endif()

if(NOT EMSCRIPTEN)
  find_package(SDL2 REQUIRED)
  find_package(Threads REQUIRED)

  # Before SDL 2.24 its CMake package may define only variables.
  if(NOT TARGET SDL2::SDL2)
    add_library(SDL2::SDL2 INTERFACE IMPORTED)
    string(STRIP "${SDL2_LIBRARIES}" SDL2_LIBRARIES)
    target_include_directories(SDL2::SDL2 INTERFACE ${SDL2_INCLUDE_DIRS})
    target_link_libraries(SDL2::SDL2 INTERFACE ${SDL2_LIBRARIES})
  endif()
endif()

if(CMAKE_CROSSCOMPILING)
  # Only the part of zlib that reads a ZIP archive, from the source that tools/setup.sh fetches.
  set(ZLIB_SOURCE "$ENV{ZLIB_SOURCE}" CACHE PATH "The folder of zlib's source")
  enable_language(C)
  set(unzip_sources adler32.c crc32.c inffast.c inflate.c inftrees.c zutil.c
    contrib/minizip/ioapi.c contrib/minizip/unzip.c)
  list(TRANSFORM unzip_sources PREPEND "${ZLIB_SOURCE}/")
  add_library(minizip STATIC ${unzip_sources})
  target_compile_definitions(minizip PRIVATE NOUNCRYPT DYNAMIC_CRC_TABLE)
  target_compile_options(minizip PRIVATE -w)
  target_include_directories(minizip SYSTEM PUBLIC "${ZLIB_SOURCE}" "${ZLIB_SOURCE}/contrib/minizip")
else()
  find_package(ZLIB REQUIRED)
  find_path(MINIZIP_INCLUDE_DIR unzip.h PATH_SUFFIXES minizip REQUIRED)
  find_library(MINIZIP_LIBRARY minizip REQUIRED)
  add_library(minizip INTERFACE IMPORTED)
  target_include_directories(minizip INTERFACE "${MINIZIP_INCLUDE_DIR}")
  target_link_libraries(minizip INTERFACE "${MINIZIP_LIBRARY}" ZLIB::ZLIB)
endif()

find_header_library(headers::utf8cpp utf8.h utf8)
find_header_library(headers::xxhash xxhash.h)
find_header_library(headers::stb stb_image_write.h stb_image.h)
target_compile_definitions(headers::xxhash INTERFACE XXH_INLINE_ALL)

# stb is a header whose code one file must ask for. Ours stay free of it, and of its warnings.
# Of stb_image we need only its zlib decoder.
file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/generated/stb.cpp" CONTENT [[
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image_write.h>
#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_PNG
#define STBI_NO_STDIO
#include <stb_image.h>
]])
add_library(stb_code STATIC "${PROJECT_BINARY_DIR}/generated/stb.cpp")
target_link_libraries(stb_code PUBLIC headers::stb)
