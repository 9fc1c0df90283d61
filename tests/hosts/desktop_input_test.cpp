#include <string>
#include <vector>

#include "app/opening.h"
#include "games/supaplex/editor/editor_layout.h"
#include "hosts/sdl/desktop.h"
#include "hosts/sdl/sdl.h"
#include "support/player.h"
#include "support/scratch_folder.h"

namespace quartet {
namespace {

// Sends SDL's own events to the editor in the whole desktop program, on SDL's dummy drivers.
class DesktopEditor : public testing::Test {
 protected:
  void SetUp() override {
    for (const char* driver : {"SDL_VIDEODRIVER", "SDL_AUDIODRIVER"})
      SDL_setenv(driver, "dummy", /*overwrite=*/1);
  }
  void TearDown() override {
    for (const char* driver : {"SDL_VIDEODRIVER", "SDL_AUDIODRIVER"}) unsetenv(driver);
  }

  void tap(SDL_Scancode place, SDL_Keycode symbol, Uint16 modifiers = KMOD_NONE) {
    const SDL_Keysym key{.scancode = place, .sym = symbol, .mod = modifiers};
    events_.push_back({.key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = key}});
    events_.push_back({.key = {.type = SDL_KEYUP, .state = SDL_RELEASED, .keysym = key}});
  }

  void right_click(Point at) {
    SDL_MouseButtonEvent click{.type = SDL_MOUSEBUTTONDOWN,
                               .button = SDL_BUTTON_RIGHT,
                               .state = SDL_PRESSED,
                               .x = at.x,
                               .y = at.y};
    events_.push_back({.button = click});
    click.type = SDL_MOUSEBUTTONUP;
    click.state = SDL_RELEASED;
    events_.push_back({.button = click});
  }

  // Edits a file that holds `map` with the events so far, and returns what it holds afterwards.
  std::string file_after_editing(const std::string& map) {
    const std::string file = scratch_.write("own.txt", map);
    events_.push_back({.type = SDL_QUIT});
    const auto open_screens = [&](Shell& shell) {
      must(prepare_editing(TextFile{file, map}, file))(shell);
      for (SDL_Event& event : events_) SDL_PushEvent(&event);
    };
    EXPECT_TRUE(
        run_on_desktop({.window_size = LeastSize().wide, .data_folder = scratch_.path("data")},
                       all_frontends(), open_screens));
    return contents_of(file);
  }

 private:
  ScratchFolder scratch_;
  std::vector<SDL_Event> events_;
};

// Space draws a wall on the last cell. A German keyboard has Z and Y in each other's places.
TEST_F(DesktopEditor, UndoesRedoesAndSavesByTheLettersOfAGermanKeyboard) {
  tap(SDL_SCANCODE_SPACE, SDLK_SPACE);
  tap(SDL_SCANCODE_LEFT, SDLK_LEFT);
  tap(SDL_SCANCODE_SPACE, SDLK_SPACE);
  for (int time = 0; time < 2; ++time) tap(SDL_SCANCODE_Y, SDLK_z, KMOD_LCTRL);
  tap(SDL_SCANCODE_Y, SDLK_z, KMOD_LCTRL | KMOD_LSHIFT);
  tap(SDL_SCANCODE_S, SDLK_s, KMOD_LCTRL);
  EXPECT_EQ(file_after_editing("@E::"), "@E:#\n");
}

TEST_F(DesktopEditor, ErasesWithTheRightButton) {
  right_click(supaplex::editor_layout({Rect::at({}, LeastSize().wide)}).map.centre());
  tap(SDL_SCANCODE_F2, SDLK_F2);
  EXPECT_EQ(file_after_editing("@:::E"), "@:.:E\n");
}

}  // namespace
}  // namespace quartet
