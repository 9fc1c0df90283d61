# One program holds every target; tools/fuzz.sh runs them.
add_executable(quartet_fuzz fuzz.cpp)
target_link_libraries(quartet_fuzz PRIVATE quartet_app)
target_link_options(quartet_fuzz PRIVATE -fsanitize=fuzzer)
