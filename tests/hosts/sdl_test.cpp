#include <sys/resource.h>

#include <csignal>

#include "hosts/sdl/files.h"
#include "hosts/sdl/folder_storage.h"
#include "hosts/sdl/gamepads.h"
#include "support/checks.h"
#include "support/scratch_folder.h"

namespace quartet {
namespace {

TEST(FolderStorage, MakesItsFoldersOnlyOnAWriteAndLeavesNoTemporaryFile) {
  const ScratchFolder scratch;
  FolderStorage storage(scratch.path("data"));
  EXPECT_EQ(must(storage.read("game/a.json")), std::nullopt);
  EXPECT_THAT(scratch.names(), IsEmpty());
  EXPECT_TRUE(storage.write("game/a.json", "one"));
  EXPECT_TRUE(storage.write("game/a.json", "two"));
  EXPECT_EQ(must(storage.read("game/a.json")), "two");
  EXPECT_THAT(scratch.names(), ElementsAre("data", "data/game", "data/game/a.json"));
}

TEST(FolderStorage, LeavesTheOldFileWholeWhenAWriteFailsHalfWay) {
  const ScratchFolder scratch;
  FolderStorage storage(scratch.path());
  ASSERT_TRUE(storage.write("a.json", "old"));

  // A limit on file size fails a write just as a full disk does.
  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit tight{100, usual.rlim_max};
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &tight);
  const Result<> written = storage.write("a.json", std::string(1000, 'n'));
  setrlimit(RLIMIT_FSIZE, &usual);
  static_cast<void>(std::signal(SIGXFSZ, handler));

  EXPECT_THAT(error_of(written), StartsWith("cannot be written"));
  EXPECT_EQ(must(storage.read("a.json")), "old");
  EXPECT_THAT(scratch.names(), ElementsAre("a.json"));
}

class VirtualGamepads : public testing::Test {
 protected:
  void SetUp() override {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    ASSERT_EQ(SDL_Init(SDL_INIT_GAMECONTROLLER), 0) << SDL_GetError();
    if (SDL_NumJoysticks() > 0) GTEST_SKIP() << "a real gamepad is plugged in";
  }
  void TearDown() override {
    pads_ = {};
    SDL_Quit();
  }

  std::vector<DeviceEvent> events() {
    std::vector<DeviceEvent> translated;
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
      if (const auto each = pads_.translate(event)) translated.push_back(*each);
    }
    return translated;
  }

  SDL_Joystick* plug_in() {
    const int index = SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
    events();
    return SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
  }

  int number_of(SDL_Joystick* pad) {
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_Y, SDL_PRESSED);
    const auto press = std::get<ButtonEvent>(events().at(0));
    EXPECT_EQ(press.button, Button::y);
    return press.pad;
  }

 private:
  Gamepads pads_;
};

TEST_F(VirtualGamepads, ReturnToTheirPlayerWhenPluggedBackIn) {
  EXPECT_EQ(number_of(plug_in()), 0);
  EXPECT_EQ(number_of(plug_in()), 1);
  SDL_JoystickDetachVirtual(0);
  EXPECT_EQ(std::get<PadUnplugged>(events().back()).pad, 0);
  EXPECT_EQ(number_of(plug_in()), 0);
}

TEST_F(VirtualGamepads, ReportTheirStickInPercent) {
  SDL_JoystickSetVirtualAxis(plug_in(), SDL_CONTROLLER_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MIN);
  EXPECT_EQ(std::get<StickEvent>(events().back()).tilt, (Point{0, -100}));
}

}  // namespace
}  // namespace quartet
