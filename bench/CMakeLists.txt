# Measurements and long runs. They are built with the tests so that they do not rot, and run by hand.
find_package(benchmark QUIET)
if(benchmark_FOUND)
  add_executable(quartet_bench bricks_bench.cpp)
  target_link_libraries(quartet_bench PRIVATE quartet_bricks benchmark::benchmark_main)
endif()

add_executable(bricks_soak bricks_soak.cpp)
target_include_directories(bricks_soak PRIVATE "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(bricks_soak PRIVATE quartet_bricks)
