# ccache and precompiled headers.

find_program(CCACHE ccache NO_CACHE)
if(QUARTET_CCACHE AND CCACHE AND NOT MSVC AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  # Checkouts share results, so the checkout's path must reach neither the key nor the object.
  set(CMAKE_CXX_COMPILER_LAUNCHER env "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}" CCACHE_NOHASHDIR=1
    CCACHE_SLOPPINESS=pch_defines,time_macros "${CCACHE}")
  add_compile_options("-ffile-prefix-map=${PROJECT_SOURCE_DIR}/=")
endif()

set(standard_headers <algorithm> <array> <chrono> <cmath> <cstdint> <cstdlib> <deque> <filesystem>
  <functional> <map> <memory> <optional> <ranges> <span> <string> <string_view> <utility> <variant>
  <vector>)

# add_precompiled_header(NAME HEADERS <header>... LINK target...): only libraries' headers belong
# here, as a change to one of them rebuilds everything.
function(add_precompiled_header name)
  if(NOT QUARTET_PCH)
    return()
  endif()
  cmake_parse_arguments(arg "" "" "HEADERS;LINK" ${ARGN})
  file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/generated/empty.cpp" CONTENT "")
  add_library(${name} OBJECT "${PROJECT_BINARY_DIR}/generated/empty.cpp")
  target_link_libraries(${name} PRIVATE ${arg_LINK})
  target_precompile_headers(${name} PRIVATE ${standard_headers} ${arg_HEADERS})
endfunction()

function(use_precompiled_header target name)
  if(QUARTET_PCH)
    target_precompile_headers(${target} REUSE_FROM ${name})
  endif()
endfunction()
