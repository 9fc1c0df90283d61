# Measurements and long runs. They are built with the tests so that they do not rot, and run by hand.
find_package(benchmark QUIET)
if(benchmark_FOUND)
  add_executable(quartet_bench bricks_bench.cpp scenes_bench.cpp)
  target_link_libraries(quartet_bench PRIVATE quartet_app benchmark::benchmark_main)
endif()

# add_long_run(NAME LAYER): it may share its checks with the tests.
function(add_long_run name game)
  add_executable(${name} ${name}.cpp)
  target_include_directories(${name} PRIVATE "${PROJECT_SOURCE_DIR}/tests")
  target_link_libraries(${name} PRIVATE quartet_${game})
endfunction()

add_long_run(bricks_soak bricks)
add_long_run(level_report supaplex)
add_long_run(quantum_trials quantum)

add_long_run(replay_bench app)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  add_long_run(hour_of_play app)
endif()
