find_package(SDL2 REQUIRED)
find_package(fmt 8 REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(CLI11 2 REQUIRED)
find_package(tl-expected REQUIRED)
find_package(Threads REQUIRED)
find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
find_program(MSGFMT msgfmt REQUIRED)

# Before SDL 2.24 its CMake package may define only variables.
if(NOT TARGET SDL2::SDL2)
  add_library(SDL2::SDL2 INTERFACE IMPORTED)
  string(STRIP "${SDL2_LIBRARIES}" SDL2_LIBRARIES)
  target_include_directories(SDL2::SDL2 INTERFACE ${SDL2_INCLUDE_DIRS})
  target_link_libraries(SDL2::SDL2 INTERFACE ${SDL2_LIBRARIES})
endif()

# A header-only library whose CMake package is missing, or differs between its versions.
function(find_header_library name header)
  find_path(${name}_INCLUDE_DIR ${header} PATH_SUFFIXES ${name} REQUIRED)
  add_library(headers::${name} INTERFACE IMPORTED)
  target_include_directories(headers::${name} INTERFACE "${${name}_INCLUDE_DIR}")
endfunction()

find_header_library(utf8cpp utf8.h)
find_header_library(xxhash xxhash.h)
find_header_library(stb stb_image_write.h)
target_compile_definitions(headers::xxhash INTERFACE XXH_INLINE_ALL)

# stb is a header whose code one file must ask for. Ours stay free of it, and of its warnings.
file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/generated/stb.cpp"
  CONTENT "#define STB_IMAGE_WRITE_IMPLEMENTATION\n#include <stb_image_write.h>\n")
add_library(stb_image_write STATIC "${PROJECT_BINARY_DIR}/generated/stb.cpp")
target_link_libraries(stb_image_write PUBLIC headers::stb)
