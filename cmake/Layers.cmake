# What every target of ours is compiled with.
add_library(quartet_options INTERFACE)
target_include_directories(quartet_options INTERFACE "${PROJECT_SOURCE_DIR}/src")
if(MSVC)
  target_compile_options(quartet_options INTERFACE /W3 /utf-8)
else()
  target_compile_options(quartet_options INTERFACE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
    -Wno-missing-field-initializers)
  # Nothing reads errno or traps after arithmetic, and either would keep loops from being vectorised.
  target_compile_options(quartet_options INTERFACE -fno-math-errno -fno-trapping-math)
  # Only in CI: a newer compiler's new warning must not keep a player from building.
  if(DEFINED ENV{CI})
    target_compile_options(quartet_options INTERFACE -Werror)
  endif()
endif()
if(QUARTET_SANITIZE)
  target_compile_options(quartet_options INTERFACE
    -fsanitize=address,undefined -fno-sanitize-recover=all)
  # The counters that guide the fuzzers. They cost the tests little.
  if(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
    target_compile_options(quartet_options INTERFACE -fsanitize-coverage=inline-8bit-counters,pc-table)
  endif()
  # Its decoder reads strangers' share codes.
  target_compile_options(stb_code PRIVATE -fsanitize=address)
  target_compile_definitions(quartet_options INTERFACE _GLIBCXX_ASSERTIONS)
  target_link_options(quartet_options INTERFACE -fsanitize=address,undefined)
endif()

add_precompiled_header(layer_pch HEADERS <fmt/format.h> <tl/expected.hpp>
  LINK quartet_options fmt::fmt tl::expected)

# Adds every source file under `folder` to `target`.
function(add_folder target folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.cpp")
  target_sources(${target} PRIVATE ${sources})
  target_link_libraries(${target} PUBLIC quartet_options)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${QUARTET_UNITY} UNITY_BUILD_BATCH_SIZE 0)
endfunction()

# Makes the library quartet_NAME from the folder .../NAME. The other arguments are what it links.
function(add_layer folder)
  cmake_path(GET folder FILENAME name)
  add_library(quartet_${name} STATIC)
  add_folder(quartet_${name} ${folder})
  target_link_libraries(quartet_${name} PUBLIC ${ARGN})
  use_precompiled_header(quartet_${name} layer_pch)
endfunction()
