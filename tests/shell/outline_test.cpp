#include "support/player.h"

namespace quartet {
namespace {

using Kind = OutlineItem::Kind;

// Uses the program as a screen reader does: through the outline alone.
class ScreenReader : public testing::Test {
 protected:
  std::vector<std::string> labels(Kind kind) {
    std::vector<std::string> found;
    for (const OutlineItem& item : player.shell.outline().items) {
      if (item.kind == kind) found.push_back(item.label);
    }
    return found;
  }

  std::string selection() {
    const auto items = player.shell.outline().items;
    const auto selected = std::ranges::find(items, true, &OutlineItem::is_selected);
    return selected == items.end() ? "" : selected->label;
  }

  // Works the first button whose label starts that way. Returns false if there is none.
  bool press(std::string_view start) {
    host.pass_time(std::chrono::seconds(1));
    for (const OutlineItem& item : player.shell.outline().items) {
      if (item.kind != Kind::button || !item.label.starts_with(start)) continue;
      for (const DeviceEvent& event : item.events) player.shell.handle(event);
      return true;
    }
    return false;
  }

  TestHost host;
  Player player{host};
};

TEST_F(ScreenReader, ReadsTheLauncherAndFollowsItsSelection) {
  EXPECT_THAT(labels(Kind::title), ElementsAre("Quartet"));
  EXPECT_THAT(labels(Kind::button), testing::IsSupersetOf({"Settings", "Paste a code"}));
  EXPECT_THAT(labels(Kind::text), IsEmpty());
  EXPECT_THAT(selection(), StartsWith("Supaplex"));
  player.tap(Key::right);
  EXPECT_THAT(selection(), StartsWith("Quantum Race"));
}

TEST_F(ScreenReader, AdjustsASettingBothWaysAtEveryShape) {
  for (const Size window : {Size{1280, 720}, Size{390, 844}}) {
    player.take_phone(window);
    ASSERT_TRUE(press("Settings"));
    EXPECT_THAT(labels(Kind::title), ElementsAre("Settings"));
    EXPECT_TRUE(press("Music, 7"));
    EXPECT_TRUE(press("Music, 8, Previous value"));
    EXPECT_EQ(selection(), "Music, 7");
    player.tap(Key::escape);
  }
}

TEST_F(ScreenReader, ReachesEveryRowOfAListThatScrolls) {
  ASSERT_TRUE(press("Settings") && press("Controls") && press("Level editor"));
  std::string heard;
  const auto listen = [&] {
    for (const OutlineItem& item : player.shell.outline().items) heard += item.label + "\n";
  };
  EXPECT_FALSE(press("Page up"));
  for (listen(); press("Page down");) listen();
  for (const ControlSet& set : player.shell.context().control_sets) {
    if (player.shell.context().tr(set.name) != "Level editor") continue;
    for (const Binding& row : with_shortcuts(set.bindings))
      EXPECT_THAT(heard, HasSubstr(player.shell.context().tr(row.label)));
  }
  EXPECT_TRUE(press("Page up"));
}

TEST_F(ScreenReader, HearsAParagraphWholeAndANoticeApart) {
  ASSERT_TRUE(press("Settings") && press("Controls") && press("Menus") && press("Defaults"));
  player.tap(Key::m);
  EXPECT_THAT(labels(Kind::text),
              ElementsAre("All the keys and buttons in this table go back to their defaults."));
  EXPECT_THAT(labels(Kind::notice), ElementsAre("Sound off"));
}

TEST_F(ScreenReader, FindsATitleAndASelectionInEveryGamesMenu) {
  for (const Game* game : all_games()) {
    const std::string name = player.shell.context().tr(game->full_name);
    ASSERT_TRUE(press(name));
    if (!player.shell.outline().takes_keys) {
      EXPECT_THAT(labels(Kind::title), ElementsAre(name));
      EXPECT_NE(selection(), "") << name;
      player.tap(Key::escape);
    }
  }
}

TEST_F(ScreenReader, IsNotRefreshedByPlay) {
  player.open(game_named("invaders"), {.seed = 1});
  EXPECT_TRUE(player.shell.outline().takes_keys);
  const int before = player.shell.revision();
  player.hold(Key::space, 30);
  EXPECT_EQ(player.shell.revision(), before);
  player.tap(Key::escape);
  EXPECT_NE(player.shell.revision(), before);
}

TEST_F(ScreenReader, LeavesTheWipeAsItIs) {
  const auto picture_after_opening = [](bool is_read) {
    TestHost own_host;
    Player viewer(own_host);
    viewer.shell.frame({});
    viewer.tap(Key::enter);
    if (is_read) viewer.shell.outline();
    EXPECT_TRUE(viewer.shell.frame({}));
    return viewer.shell.picture();
  };
  EXPECT_TRUE(picture_after_opening(true) == picture_after_opening(false));
}

}  // namespace
}  // namespace quartet
