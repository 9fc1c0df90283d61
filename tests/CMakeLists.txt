find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

add_library(test_options INTERFACE)
target_include_directories(test_options INTERFACE "${CMAKE_CURRENT_SOURCE_DIR}")
target_compile_definitions(test_options INTERFACE
  QUARTET_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
target_link_libraries(test_options INTERFACE quartet_app GTest::gmock rapidcheck)
if(NOT MSVC)
  # The tests' time goes into compiling them; the code that they call stays optimised.
  target_compile_options(test_options INTERFACE -O0)
endif()

add_executable(quartet_tests main.cpp)
target_link_libraries(quartet_tests PRIVATE test_options)

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  # tests/hosts/failing_disk_test.cpp stands between the program and these calls.
  foreach(call fopen fwrite fflush fsync)
    target_link_options(quartet_tests PRIVATE "LINKER:--wrap=${call}")
  endforeach()
endif()

# add_tests(NAME FOLDER...): one unit, so that GoogleTest's headers are read once for them all.
function(add_tests name)
  add_library(${name}_tests OBJECT)
  foreach(folder ${ARGN})
    add_folder(${name}_tests ${folder})
  endforeach()
  target_link_libraries(${name}_tests PUBLIC test_options)
  target_link_libraries(quartet_tests PRIVATE ${name}_tests)
endfunction()

add_tests(engine core text run gfx audio input store ui)
add_tests(program support shell hosts app)
file(GLOB game_folders CONFIGURE_DEPENDS LIST_DIRECTORIES true "games/*")
foreach(folder ${game_folders})
  cmake_path(GET folder FILENAME game)
  add_tests(${game} ${folder})
endforeach()

gtest_discover_tests(quartet_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES)
add_test(NAME Translations.CoverEveryPhrase
  COMMAND "${PROJECT_SOURCE_DIR}/tools/translations.sh" check)
