#include <optional>

#include "app/games.h"
#include "hosts/sdl/desktop.h"
#include "hosts/sdl/folder_storage.h"
#include "hosts/sdl/sdl.h"
#include "support/checks.h"
#include "support/scratch_folder.h"

namespace quartet {
namespace {

// Runs the whole desktop program on SDL's dummy drivers, whose desktop is 1024 by 768.
class WindowSize : public testing::Test {
 protected:
  struct Visit {
    std::optional<Size> option;      // --size
    std::optional<Size> dragged_to;  // By the player, before they quit.
  };

  void SetUp() override {
    for (const char* driver : {"SDL_VIDEODRIVER", "SDL_AUDIODRIVER"})
      SDL_setenv(driver, "dummy", /*overwrite=*/1);
  }
  void TearDown() override {
    for (const char* driver : {"SDL_VIDEODRIVER", "SDL_AUDIODRIVER"}) unsetenv(driver);
  }

  Size size_at_start(const Visit& visit = {}) {
    Size size;
    const auto open_screens = [&](Shell& /*shell*/) {
      SDL_Window* const window = only_window();
      SDL_GetWindowSize(window, &size.width, &size.height);
      if (visit.dragged_to) drag(window, *visit.dragged_to);
      SDL_Event quit{.type = SDL_QUIT};
      SDL_PushEvent(&quit);
    };
    EXPECT_TRUE(run_on_desktop({.window_size = visit.option, .data_folder = scratch.path()},
                               all_frontends(), open_screens));
    return size;
  }

  ScratchFolder scratch;

 private:
  // SDL numbers windows from 1, and may have made a few of its own to try the drivers.
  static SDL_Window* only_window() {
    for (Uint32 id = 1; id < 100; ++id) {
      if (SDL_Window* const window = SDL_GetWindowFromID(id)) return window;
    }
    return nullptr;
  }

  static void drag(SDL_Window* window, Size size) {
    SDL_SetWindowSize(window, size.width, size.height);
    SDL_Event event{.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_RESIZED}};
    SDL_PushEvent(&event);
  }
};

TEST_F(WindowSize, IsRemembered) {
  size_at_start({.dragged_to = Size{900, 500}});
  EXPECT_EQ(size_at_start(), (Size{900, 500}));
}

TEST_F(WindowSize, FromTheCommandLineIsForOneLaunch) {
  size_at_start({.dragged_to = Size{900, 500}});
  EXPECT_EQ(size_at_start({.option = Size{300, 600}, .dragged_to = Size{310, 600}}),
            (Size{300, 600}));
  EXPECT_EQ(size_at_start(), (Size{900, 500}));
}

TEST_F(WindowSize, IsNotStoredUntilThePlayerChangesIt) {
  size_at_start();
  EXPECT_THAT(scratch.names(), Not(testing::Contains("settings.json")));
}

TEST_F(WindowSize, FromAnotherDesktopIsMadeToFitThisOne) {
  FolderStorage storage(scratch.path());
  ASSERT_TRUE(save_settings(storage, {.window_width = 3840, .window_height = 1}));
  EXPECT_EQ(size_at_start(), (Size{1024, 160}));
}

}  // namespace
}  // namespace quartet
