// These tests count allocated bytes, which, unlike time, do not depend on the machine or its load.

#if defined(__linux__) && defined(__LP64__)

#include <cstddef>
#include <string>

#include "games/supaplex/adapters/adapter.h"
#include "games/supaplex/levels/moves.h"
#include "games/supaplex/screens/editor_screen.h"
#include "store/document.h"
#include "store/replays.h"
#include "support/player.h"
#include "text/json.h"

namespace quartet {
namespace {

thread_local std::size_t allocated_bytes = 0;

}  // namespace
}  // namespace quartet

// `_Znwm` is `operator new(std::size_t)`.
// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): the linker's names.
extern "C" {
void* __real__Znwm(std::size_t size);
void* __wrap__Znwm(std::size_t size) {
  quartet::allocated_bytes += size;
  return __real__Znwm(size);
}
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)

namespace quartet {
namespace {

std::size_t bytes_allocated_by(const auto& work) {
  const std::size_t before = allocated_bytes;
  work();
  return allocated_bytes - before;
}

TEST(HugeJson, IsRefusedBeforeItsValuesAreBuilt) {
  std::string text = "[0";
  while (text.size() + 3 <= max_stored_bytes) text += ",0";
  text += ']';
  const std::size_t bytes = bytes_allocated_by([&] { EXPECT_FALSE(parse_replay({"a", text})); });
  EXPECT_GE(bytes, text.size()) << "the decoded copy was not counted";
  EXPECT_LT(bytes, 3 * text.size());
}

class HugeTitle : public testing::Test {
 protected:
  static constexpr std::size_t title_bytes = 1'000'000;

  static std::string level_text() { return "title: " + std::string(title_bytes, 'x') + "\n@*E"; }
  static supaplex::Level level() { return must(supaplex::parse_level({"a", level_text()})); }

  // A frame that decodes or copies the whole title even once needs at least the title's size.
  void expect_cheap_frames() {
    const auto frame = [this] { EXPECT_TRUE(player.shell.frame(std::chrono::milliseconds(20))); };
    player.wait(ticks_per_second);
    frame();  // The first one makes the pictures.
    EXPECT_LT(bytes_allocated_by(frame), title_bytes / 4);
  }

  TestHost host;
  Player player{host};
};

TEST_F(HugeTitle, IsNotGoneThroughInEachFrameOfTheViewer) {
  const Replay replay =
      supaplex::solution_run({.setup = level().setup, .solution = std::string(30, '.') + "RR"})
          .replay(0);
  player.shell.handle(FileEvent{TextFile{"replay", print_replay(replay)}});
  expect_cheap_frames();
  EXPECT_TRUE(player.sees("Verified"));
}

TEST_F(HugeTitle, IsNotGoneThroughInEachFrameOfMyLevels) {
  host.memory.files["supaplex/levels/a.txt"] = level_text();
  player.open(game_named("supaplex"));
  player.click("Level editor");
  expect_cheap_frames();
}

TEST_F(HugeTitle, IsNotGoneThroughInEachFrameOfTheEditorOrItsTitleDialog) {
  player.shell.open(supaplex::make_editor(player.shell.context(), level()));
  expect_cheap_frames();
  player.tap(Key::escape);
  player.click("Title and author");
  expect_cheap_frames();
}

}  // namespace
}  // namespace quartet

#endif
