# Benchmarks and long-running checks: `cmake --build build --target benchmarks`. The linter compiles
# them too, so that they keep building.
add_custom_target(benchmarks)

find_package(benchmark QUIET)
if(benchmark_FOUND)
  add_executable(quartet_bench EXCLUDE_FROM_ALL bricks_bench.cpp scenes_bench.cpp)
  target_link_libraries(quartet_bench PRIVATE quartet_app benchmark::benchmark_main)
  add_dependencies(benchmarks quartet_bench)
endif()

# add_long_run(NAME LAYER) adds a stand-alone program, which may include headers from tests/.
function(add_long_run name layer)
  add_executable(${name} EXCLUDE_FROM_ALL ${name}.cpp)
  target_include_directories(${name} PRIVATE "${PROJECT_SOURCE_DIR}/tests")
  target_link_libraries(${name} PRIVATE quartet_${layer})
  add_dependencies(benchmarks ${name})
endfunction()

add_long_run(bricks_soak bricks)
add_long_run(level_report supaplex)
add_long_run(bricks_levels bricks)
add_long_run(quantum_flights quantum)
add_long_run(replay_bench app)
add_long_run(backup_bench app)
add_long_run(library_bench app)
add_long_run(sound_report ui)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  add_long_run(hour_of_play app)
endif()
