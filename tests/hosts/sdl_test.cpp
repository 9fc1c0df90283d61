#ifndef _WIN32
#include <sys/resource.h>
#endif

#include <csignal>

#include "hosts/sdl/files.h"
#include "hosts/sdl/folder_storage.h"
#include "hosts/sdl/gamepads.h"
#include "hosts/sdl/speaker.h"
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

#ifndef _WIN32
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
#endif

#ifdef __linux__
// SDL's disk driver plays into a file. A write that fails loses the device, as unplugging does.
TEST(Speaker, PlaysAgainAfterItsDeviceIsLost) {
  const ScratchFolder scratch;
  const std::string second_device = scratch.write("sound.raw", "");
  SDL_setenv("SDL_AUDIODRIVER", "disk", /*overwrite=*/1);
  SDL_setenv("SDL_DISKAUDIOFILE", "/dev/full", /*overwrite=*/1);
  SDL_Init(SDL_INIT_EVENTS);
  {
    Mixer mixer;
    Speaker speaker(mixer);
    SDL_setenv("SDL_DISKAUDIOFILE", second_device.c_str(), /*overwrite=*/1);
    for (int tries = 0; tries < 2000 && std::filesystem::is_empty(second_device); ++tries) {
      for (SDL_Event event; SDL_PollEvent(&event) != 0;) speaker.handle(event.adevice);
      speaker.recover(std::chrono::steady_clock::now());
      SDL_Delay(10);
    }
  }
  EXPECT_FALSE(std::filesystem::is_empty(second_device));
  SDL_Quit();
  unsetenv("SDL_AUDIODRIVER");
}
#endif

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
