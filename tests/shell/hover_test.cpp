#include "support/play_throughs.h"
#include "ui/style.h"

// The pointer crosses other rows on its way to the footer, whose buttons act on the selected one.

namespace quartet {
namespace {

void sweep_the_screen(Player& player) {
  for (int y = 0; y < player.stage().footer().y; y += 8) {
    for (int x = 0; x < player.stage().width; x += 40)
      player.point(PointerEvent::Phase::moved, {x, y});
  }
}

TEST(Hovering, DoesNotChangeWhichReplayIsWatched) {
  TestHost host;
  host.memory.files["supaplex/replays/1.json"] = fixture("v1/replays/supaplex.json");
  host.memory.files["supaplex/replays/2.json"] = fixture("v1/short-replays/supaplex.json");
  Player player(host);
  player.click("Replays");
  player.click("Watch the replay");
  const std::vector<std::string> first = player.read();
  player.tap(Key::escape);
  sweep_the_screen(player);
  player.click("Watch the replay");
  EXPECT_EQ(player.read(), first);
}

TEST(Hovering, DoesNotChangeWhichRecordOfAScoreTableIsWatched) {
  TestHost host;
  Player player(host);
  player.shell.context().change_settings([](Settings& settings) { settings.names = {"Ann"}; });
  const Game& race = game_named("quantum");
  for (const std::uint32_t seed : {3, 4})
    crash_until_over(player, open_new_run(player, race, {.seed = seed}));
  player.open(race);
  player.click("High scores");
  player.click("Watch the replay");
  const std::vector<std::string> first = player.read();
  player.tap(Key::escape);
  sweep_the_screen(player);
  player.click("Watch the replay");
  EXPECT_EQ(player.read(), first);
}

TEST(Hovering, DoesNotChangeWhichSlotIsSavedToOrLoaded) {
  TestHost host;
  Player player(host);
  player.open(game_named("supaplex"), {.level = 1});
  player.hold(Key::right, 30);
  player.tap(Key::f2);
  sweep_the_screen(player);
  player.click("Save");
  EXPECT_THAT(host.documents_starting("supaplex/slot-"), ElementsAre("supaplex/slot-1.json"));

  player.hold(Key::right, 30);
  player.tap(Key::escape);
  player.click("Load game");
  sweep_the_screen(player);
  player.click("Load");
  EXPECT_TRUE(player.sees("0:00.5"));
}

TEST(Hovering, DoesNotChangeWhichKeyIsCleared) {
  const auto cleared = [](bool sweeps) {
    TestHost host;
    Player player(host);
    player.open(game_named("supaplex"), {.level = 1});
    player.tap(Key::escape);
    player.click("Controls");
    if (sweeps) sweep_the_screen(player);
    player.click("Clear");
    return host.memory.files.at("settings.json");
  };
  EXPECT_EQ(cleared(true), cleared(false));
}

}  // namespace
}  // namespace quartet
