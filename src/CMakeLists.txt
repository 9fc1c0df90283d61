# One library a layer, each on top of those before it.
add_layer(core quartet_assets fmt::fmt tl::expected headers::xxhash)
add_layer(text quartet_core headers::utf8cpp nlohmann_json::nlohmann_json stb_code minizip)
add_layer(run quartet_text)
add_layer(platform quartet_core)
add_layer(gfx quartet_text)
if(NOT MSVC)
  target_compile_options(quartet_gfx PRIVATE $<$<CONFIG:Release>:-O3>)
endif()
add_layer(audio quartet_text)
add_layer(input quartet_text)
add_layer(store quartet_run quartet_input quartet_platform)
add_layer(model quartet_store)
add_layer(ui quartet_gfx quartet_audio quartet_model)
add_layer(shell quartet_ui)

file(GLOB game_folders CONFIGURE_DEPENDS LIST_DIRECTORIES true "games/*")
foreach(folder ${game_folders})
  add_layer(${folder} quartet_shell)
  cmake_path(GET folder FILENAME game)
  list(APPEND game_libraries quartet_${game})
endforeach()

if(EMSCRIPTEN)
  add_layer(hosts/web quartet_shell)
  # No JavaScript is generated: web/ talks to the module itself.
  add_executable(quartet web_main.cpp app/games.cpp app/link.cpp app/opening.cpp app/headless_run.cpp)
  target_link_libraries(quartet PRIVATE quartet_web ${game_libraries})
  target_link_options(quartet PRIVATE --no-entry -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH
    -sSTACK_SIZE=1MB -sERROR_ON_UNDEFINED_SYMBOLS=0)
  set_target_properties(quartet PROPERTIES SUFFIX .wasm UNITY_BUILD ${QUARTET_UNITY})
  return()
endif()

add_layer(hosts/sdl quartet_shell SDL2::SDL2 Threads::Threads)
# Only one of the two is compiled, and apart, as <windows.h> defines macros with everyday names.
set_source_files_properties(hosts/sdl/os_posix.cpp hosts/sdl/os_windows.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON)
if(WIN32)
  set_source_files_properties(hosts/sdl/os_posix.cpp PROPERTIES HEADER_FILE_ONLY ON)
else()
  set_source_files_properties(hosts/sdl/os_windows.cpp PROPERTIES HEADER_FILE_ONLY ON)
endif()
target_compile_definitions(quartet_sdl PUBLIC SDL_MAIN_HANDLED)
set(QUARTET_SITE "$ENV{QUARTET_SITE}" CACHE STRING "The browser version's address. With it, Share copies a link.")
target_compile_definitions(quartet_sdl PRIVATE QUARTET_SITE="${QUARTET_SITE}")

add_layer(app quartet_sdl ${game_libraries} CLI11::CLI11)
target_compile_definitions(quartet_app PRIVATE QUARTET_VERSION="${PROJECT_VERSION}")

add_executable(quartet main.cpp)
target_link_libraries(quartet PRIVATE quartet_app)
