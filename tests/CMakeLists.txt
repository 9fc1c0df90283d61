find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

add_library(test_options INTERFACE)
target_include_directories(test_options INTERFACE "${CMAKE_CURRENT_SOURCE_DIR}")
target_compile_definitions(test_options INTERFACE QUARTET_FIXTURES="tests/fixtures")
target_link_libraries(test_options INTERFACE quartet_options GTest::gmock rapidcheck)
if(NOT MSVC)
  # The tests' time goes into compiling them; the code that they call stays optimised.
  target_compile_options(test_options INTERFACE -O0)
endif()

add_precompiled_header(test_pch
  HEADERS <fstream> <set> <sstream> <fmt/format.h> <gmock/gmock.h> <nlohmann/json.hpp>
    <rapidcheck.h> <tl/expected.hpp>
  LINK test_options fmt::fmt nlohmann_json::nlohmann_json tl::expected)

add_library(test_main OBJECT main.cpp)
target_compile_definitions(test_main PRIVATE SDL_MAIN_HANDLED QUARTET_ROOT="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_main PUBLIC test_options SDL2::SDL2)

add_library(test_support STATIC)
add_folder(test_support support)
target_link_libraries(test_support PUBLIC test_options quartet_app)
use_precompiled_header(test_support test_pch)

# add_tests(NAME LIBRARY FOLDER...): the program NAME_tests.
function(add_tests name library)
  add_executable(${name}_tests)
  foreach(folder ${ARGN})
    add_folder(${name}_tests ${folder})
  endforeach()
  target_link_libraries(${name}_tests PRIVATE test_main ${library})
  use_precompiled_header(${name}_tests test_pch)
  if(QUARTET_SANITIZE)
    # A sanitized process is slow to start and to paint the art, so one runs the whole suite.
    add_test(NAME ${name} COMMAND ${name}_tests --gtest_brief=1)
  else()
    gtest_discover_tests(${name}_tests
      DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES)
  endif()
endfunction()

# These build without the shell and the games, so they may use only the headers of support/.
set(engine_folders core text run platform gfx audio input store ui)
add_tests(engine quartet_ui ${engine_folders})

file(GLOB game_folders CONFIGURE_DEPENDS LIST_DIRECTORIES true "games/*")
foreach(folder ${game_folders})
  cmake_path(GET folder FILENAME game)
  add_tests(${game} test_support ${folder})
endforeach()

file(GLOB other_folders CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" "*")
list(FILTER other_folders EXCLUDE REGEX "\\.")
list(REMOVE_ITEM other_folders ${engine_folders} fixtures games looks support)
add_tests(program test_support ${other_folders})
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  # tests/hosts/failing_disk_test.cpp stands between the program and these calls, and
  # tests/app/limits_test.cpp between it and operator new, which is _Znwm.
  foreach(call fopen fwrite fflush fsync _Znwm)
    target_link_options(program_tests PRIVATE "LINKER:--wrap=${call}")
  endforeach()
endif()

add_test(NAME Translations.CoverEveryPhrase
  COMMAND "${PROJECT_SOURCE_DIR}/tools/translations.sh" check)

if(UNIX)
  add_test(NAME CommandLine.ReportsAWritePastTheLimitOnFileSize
    COMMAND sh -c "ulimit -f 0; \"$0\" sim bricks --record too-large.json" $<TARGET_FILE:quartet>)
  set_tests_properties(CommandLine.ReportsAWritePastTheLimitOnFileSize PROPERTIES
    PASS_REGULAR_EXPRESSION "too-large.json: cannot be written: File too large")
endif()
