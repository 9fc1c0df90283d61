#include <array>
#include <utility>

#include "store/autosaves.h"
#include "support/player.h"
#include "text/json.h"

namespace quartet {
namespace {

constexpr std::array keypad_twins{
    std::pair{Key::up, Key::keypad_eight}, std::pair{Key::down, Key::keypad_two},
    std::pair{Key::left, Key::keypad_four}, std::pair{Key::right, Key::keypad_six}};

Json state_after_holding(const Game& game, Key key) {
  TestHost host;
  Player player(host);
  player.open(game, {.seed = 1, .level = 1});
  player.tap(Key::space);
  player.wait(5);
  player.hold(key, 30);
  player.tap(Key::space);
  player.wait(5);
  player.shell.handle(FocusLost{});
  return *load_autosaves(host.storage(), game.rule_sets).runs.at(0).save.state;
}

TEST(KeypadArrows, PlayEveryGameAsTheArrowKeysDo) {
  for (const Game* game : all_games()) {
    for (const auto& [arrow, twin] : keypad_twins) {
      EXPECT_TRUE(state_after_holding(*game, twin) == state_after_holding(*game, arrow))
          << game->id() << ' ' << us_name_of(twin);
    }
  }
}

TEST(KeypadArrows, MoveInMenus) {
  TestHost host;
  Player player(host);
  player.click("Settings");
  player.tap(Key::keypad_two, 2);
  player.tap(Key::keypad_six);
  player.tap(Key::keypad_eight);
  player.tap(Key::keypad_four);
  EXPECT_EQ(player.shell.context().settings().effects_volume, Settings{}.effects_volume + 1);
  EXPECT_EQ(player.shell.context().settings().music_volume, Settings{}.music_volume - 1);
}

TEST(KeypadArrows, GiveWayToThePlayersOwnKeys) {
  TestHost host;
  Player player(host);
  player.shell.context().change_settings([](Settings& settings) {
    settings.controls = {{"menus.back", {static_cast<std::uint16_t>(Key::keypad_four)}},
                         {"shortcuts.mute", {static_cast<std::uint16_t>(Key::keypad_two)}}};
  });
  player.click("Settings");
  player.tap(Key::keypad_two);
  EXPECT_TRUE(player.sees("Sound off"));
  player.tap(Key::keypad_four);
  EXPECT_TRUE(player.sees("Leave"));
}

TEST(Mute, IsRememberedAndAnnouncedAtTheNextStart) {
  TestHost host;
  Player(host).tap(Key::m);
  {
    Player player(host);
    EXPECT_TRUE(player.sees("Sound off"));
    player.hears_something();  // The fade.
    EXPECT_FALSE(player.hears_something());
    player.tap(Key::m);
  }
  EXPECT_TRUE(Player(host).hears_something());
}

TEST(Mute, EndsForGoodWhenAVolumeIsChanged) {
  TestHost host;
  Player(host).tap(Key::m);
  Player(host).shell.context().set_volumes(5, 5);
  EXPECT_FALSE(must(load_settings(host.storage())).muted);
}

TEST(Mute, FromTheCommandLineIsForOneLaunch) {
  TestHost host;
  Shell(host, all_frontends(), {.mute = true}).context().set_fullscreen(true);
  EXPECT_TRUE(Player(host).hears_something());
}

TEST(SystemBack, ClosesADialogPausesPlayAndNeverQuits) {
  TestHost host;
  Player player(host);
  player.shell.context().change_settings([](Settings& settings) {
    settings.controls = {{"menus.back", {static_cast<std::uint16_t>(Key::q)}}};
  });
  player.click("Settings");
  for (int press = 0; press < 3; ++press) player.shell.handle(BackPressed{});
  EXPECT_TRUE(player.sees("Leave"));
  player.open(game_named("bricks"));
  player.shell.handle(BackPressed{});
  EXPECT_TRUE(player.sees("Continue"));
}

class AskingForAKey : public InEachLanguage {
 protected:
  static void open_controls(Player& player) {
    player.open(game_named("bricks"));
    player.tap(Key::escape);
    player.click("Controls");
  }
  Rebindings stored() { return must(load_settings(host.storage())).controls; }
};
INSTANTIATE_TEST_SUITE_P(, AskingForAKey, testing::ValuesIn(languages), InEachLanguage::name);

TEST_P(AskingForAKey, IsCancelledByEscAndSaysSo) {
  for (const Size window : {Size{844, 390}, Size{390, 844}}) {
    Player player(host, GetParam());
    player.shell.handle(WindowResized{window});
    open_controls(player);
    player.tap(Key::enter);
    EXPECT_TRUE(player.sees("Esc cancels"));
    player.tap(Key::escape);
    EXPECT_TRUE(player.sees("Keyboard"));
    EXPECT_THAT(stored(), IsEmpty());
  }
}

TEST_P(AskingForAKey, TakesEscForAnActionThatHasLostIt) {
  Player player(host, GetParam());
  open_controls(player);
  player.click("Pause");
  player.tap(Key::q);
  player.wait(30);
  player.tap(Key::enter);
  EXPECT_TRUE(player.sees("Wait to cancel"));
  player.tap(Key::escape);
  EXPECT_EQ(stored().at(0).keys.at(0), static_cast<std::uint16_t>(Key::escape));
}

TEST_P(AskingForAKey, TellsAGamepadsPlayerToWait) {
  Player player(host, GetParam());
  open_controls(player);
  player.tap(Button::a);
  EXPECT_TRUE(player.sees("Wait to cancel"));
  player.wait(5 * ticks_per_second);
  EXPECT_TRUE(player.sees("Keyboard"));
}

TEST(Notice, GoesAtAPressOnceThereHasBeenTimeToReadIt) {
  TestHost host;
  Player player(host);
  player.tap(Key::v);
  player.tap(Key::escape);
  EXPECT_TRUE(player.sees("This cannot be opened."));
  player.wait(2 * ticks_per_second);
  player.tap(Key::escape);
  EXPECT_FALSE(player.sees("This cannot be opened."));
}

}  // namespace
}  // namespace quartet
