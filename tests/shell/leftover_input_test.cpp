#include "games/supaplex/screens/editor_screen.h"
#include "support/play_throughs.h"

namespace quartet {
namespace {

constexpr int ticks_between_taps = 8;

TEST(LeftoverInput, HammeringFireThroughTheLastDeathConfirmsAndTypesNothing) {
  for (const int period_ticks : {5, 15, 30}) {
    TestHost host;
    Player player(host);
    const PlayScreen& battle =
        open_new_run(player, game_named("invaders"), {.seed = 3, .players = 2});
    player.hurries = true;
    const auto hammer = [&] {
      player.tap(Key::enter);
      player.tap(Key::a);
      player.type("a");
      player.wait(period_ticks);
    };
    while (!battle.run().over()) hammer();
    for (int ticks = 0; ticks < 5 * ticks_per_second; ticks += period_ticks) hammer();
    EXPECT_TRUE(player.shell.top_screen().traits().is_typing) << "the first record asks for a name";
    player.wait(ticks_per_second);
    player.type("Ada");
    const HighScores scores = must(game_named("invaders").boards.back().table.load(host.storage()));
    EXPECT_THAT(scores.at(0).names, ElementsAre("Ada", ""));
  }
}

TEST(LeftoverInput, ADoubleTapOnSaveGameLandsOnNoSlot) {
  for (const bool by_key : {false, true}) {
    TestHost host;
    Player player(host);
    player.open(game_named("supaplex"), {.level = 1});
    player.hold(Key::right, 30);
    player.tap(Key::escape);
    player.tap(Key::down, 4);
    const auto words = player.shell.inspect();
    const Point at = std::ranges::find(words, "Save game", &DrawnText::text)->area.centre();
    const auto tap = [&] {
      if (by_key) {
        player.tap(Key::enter);
        return;
      }
      for (const auto phase : {PointerEvent::Phase::pressed, PointerEvent::Phase::released})
        player.shell.handle(TouchEvent{0, {phase, at - player.stage().corner()}});
    };
    player.hurries = true;
    tap();
    player.wait(ticks_between_taps);
    tap();
    EXPECT_THAT(host.documents_starting("supaplex/slot-"), IsEmpty());
    player.wait(ticks_per_second / 2);
    tap();
    EXPECT_EQ(host.documents_starting("supaplex/slot-").size(), 1);
  }
}

TEST(LeftoverInput, ADoubleEnterOnANameStartsNoNewGame) {
  TestHost host;
  Player player(host);
  crash_until_over(player, open_new_run(player, game_named("quantum"), {.seed = 3}));
  player.wait(200);
  give_no_name(player);
  player.click("Change the name");
  player.type("Bob");
  player.hurries = true;
  player.tap(Key::enter);
  player.wait(ticks_between_taps);
  player.tap(Key::enter);
  EXPECT_FALSE(player.shell.top_screen().traits().is_gameplay);
  EXPECT_TRUE(player.sees("Bob"));
}

TEST(LeftoverInput, QuickPressesOfDifferentKeysOrOfEscapeAllCount) {
  TestHost host;
  Player player(host);
  player.hurries = true;
  player.tap(Key::enter);
  player.tap(Key::down);
  player.tap(Key::enter);
  EXPECT_TRUE(player.sees("Empty slot"));
  player.tap(Key::escape, 2);
  EXPECT_EQ(player.shell.depth(), 1);
}

TEST(LeftoverInput, ClicksThatWonAnEditorTestPaintNothing) {
  TestHost host;
  Player player(host);
  const auto screens = must(supaplex::way_to_editor(TextFile{"map", "@*E:::\n"}, std::nullopt));
  for (const ScreenMaker& make : screens) player.shell.open(make(player.shell.context()));
  const int editor_depth = player.shell.depth();
  player.tap(Key::t);
  player.hurries = true;
  for (int click = 0; click < 30; ++click) {
    for (const auto phase : {PointerEvent::Phase::pressed, PointerEvent::Phase::released})
      player.point(phase, {250, 180});  // On the exit.
    player.wait(ticks_between_taps);
  }
  EXPECT_EQ(player.shell.depth(), editor_depth);
  EXPECT_TRUE(player.sees("It has a solution."));
}

}  // namespace
}  // namespace quartet
