#include <SDL.h>
#include <gmock/gmock.h>

#include <filesystem>

int main(int argc, char** argv) {
  // Tests name their fixtures by relative paths, so that checkouts can share compiled tests.
  std::filesystem::current_path(QUARTET_ROOT);
  // Property tests use a fixed seed, unless RC_PARAMS overrides it.
  SDL_setenv("RC_PARAMS", "seed=1 max_success=60", /*overwrite=*/0);
  testing::InitGoogleMock(&argc, argv);
  return RUN_ALL_TESTS();
}
