#include <SDL.h>
#include <gmock/gmock.h>

int main(int argc, char** argv) {
  // Property tests use a fixed seed, so every run has the same cases, unless RC_PARAMS overrides
  // it.
  SDL_setenv("RC_PARAMS", "seed=1 max_success=60", /*overwrite=*/0);
  testing::InitGoogleMock(&argc, argv);
  return RUN_ALL_TESTS();
}
