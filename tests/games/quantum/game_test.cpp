#include "games/quantum/game.h"
#include "games/quantum/bots/bot.h"
#include "games/quantum/controls.h"
#include "games/quantum/screens/race_screen.h"
#include "support/command.h"
#include "support/player.h"
#include "support/scratch_folder.h"

namespace quartet::quantum {
namespace {

TEST(QuantumControls, PointTheShipWithAStickOrTheWayADragGoes) {
  Controls controls;
  controls.on_stick({0, -90});
  EXPECT_EQ(controls.take({}), (Input{.pointing = true, .course = 270 * degree}));
  controls.on_stick({10, 10});
  EXPECT_EQ(controls.take({}), Input{});

  controls.on_pointer({PointerEvent::Phase::pressed, {100, 100}});
  controls.on_pointer({PointerEvent::Phase::moved, {300, 100}});
  EXPECT_EQ(controls.take({}), (Input{.pointing = true, .course = 0}));
  controls.on_pointer({PointerEvent::Phase::moved, {300, 128}});
  EXPECT_EQ(controls.take({}).course, 45 * degree);
  controls.on_pointer({PointerEvent::Phase::released, {300, 128}});
  EXPECT_EQ(controls.take({}), Input{});
}

TEST(QuantumSim, ReportsItsOwnFields) {
  const ScratchFolder scratch;
  const Json summary =
      Command({"sim", "quantum", "--script", scratch.write("script", "10 faster right")}).summary();
  EXPECT_EQ(summary["heading"], 45);
  EXPECT_EQ(summary["speed"], 210);
  EXPECT_EQ(summary["fuel"], 270);
  EXPECT_EQ(summary["lives"], 5);
  EXPECT_EQ(summary["position_spread"], 45);
  EXPECT_EQ(summary["speed_spread"], 60);
  EXPECT_GT(summary["y"], 180);
  EXPECT_EQ(Command({"sim", "quantum", "--ticks", "360"}).summary()["jumps"], 1);
  EXPECT_EQ(Command({"sim", "quantum", "--mode", "endless", "--level", "9000001"}).summary()["x"],
            108e9);
  EXPECT_THAT(Command({"sim", "quantum", "--mode", "zen"}).errors,
              HasSubstr("expected campaign or endless"));
  EXPECT_THAT(Command({"sim", "quantum", "--level", "6"}).errors, HasSubstr("levels 1 to 5"));
}

class QuantumScreens : public InEachLanguage {
 protected:
  void wait_for_name_entry(Player& player) {
    for (int tick = 0; tick < 30'000 && !host.typing; ++tick) player.wait(1);
    ASSERT_TRUE(host.typing);
  }
};
INSTANTIATE_TEST_SUITE_P(, QuantumScreens, testing::ValuesIn(languages), InEachLanguage::name);

TEST_P(QuantumScreens, DemonstrateTheJumpAndEachBonusLive) {
  Player player(host, GetParam());
  player.open(game());
  player.click("How to play");
  const std::vector<std::pair<std::string, std::string>> pages{{"The jump", "Δx 45"},
                                                               {"Smaller cloud", "Δx 30"},
                                                               {"Steadier speed", "Δv 45"},
                                                               {"Extra life", "Δx 45"},
                                                               {"Fuel", "Δx 45"}};
  for (const auto& [title, reading] : pages) {
    player.wait(100);
    EXPECT_TRUE(player.sees(title));
    EXPECT_TRUE(player.sees(reading));
    player.tap(Key::right);
  }
  player.click("Back");
  player.click("High scores");
  EXPECT_TRUE(player.sees("Endless"));
}

TEST_P(QuantumScreens, NameEachSector) {
  Player player(host, GetParam());
  int sector = 0;
  for (const char* name : {"The double slit", "The atom garden", "Quantum foam", "The standing sea",
                           "The spin chamber"}) {
    player.open(game(), {.level = ++sector});
    EXPECT_TRUE(player.sees(name));
  }
  player.tap(Key::escape);
  player.click("Controls");
  EXPECT_TRUE(player.sees("Point the ship"));
}

TEST_P(QuantumScreens, DropASectorsNameWhenTheShipFliesBackOutOfIt) {
  Player player(host, GetParam());
  player.open(game(), {.seed = 1, .level = 2});
  player.shell.handle(StickEvent{0, {-100, 0}});
  player.wait(60);
  EXPECT_FALSE(player.sees("The atom garden"));
}

TEST_P(QuantumScreens, DropASectorsNameThoughTheShipStaysByItsGate) {
  Player player(host, GetParam());
  for (const auto& [sector, name] :
       {std::pair(1, "The double slit"), std::pair(2, "The atom garden")}) {
    player.open(game(), {.seed = 1, .level = sector});
    player.wait(30);
    player.hold(Key::left, 4 * ticks_per_second);
    EXPECT_TRUE(player.sees(name));
    player.hold(Key::left, ticks_per_second);
    EXPECT_FALSE(player.sees(name));
  }
}

TEST_P(QuantumScreens, KeepEachModesScoresInATableOfItsOwn) {
  Player player(host, GetParam());
  player.open(game());
  player.click("Endless");
  wait_for_name_entry(player);
  player.type("Bohr");
  player.tap(Key::enter);
  EXPECT_TRUE(player.sees("A new record!"));
  EXPECT_EQ(must(score_board(Mode::endless).table.load(host.storage())).at(0).names.at(0), "Bohr");
  EXPECT_EQ(host.memory.list("quantum/scores", ".json").size(), 1);
}

TEST_P(QuantumScreens, EndInVictoryWhenTheCampaignIsFlownToTheFinishWithAGamepad) {
  Player player(host, GetParam());
  player.open(game(), {.seed = 1, .level = sector_count});
  State shadow = Rules::start({1, Mode::campaign, sector_count});
  BotProfile profile = profile_of(Skill::expert);
  profile.thinking_ticks = 15;
  const Pilot<Rules> bot = make_bot(profile, 1);
  Controls controls;
  Events events;
  while (shadow.outcome == Outcome::playing) {
    const Point tilt = towards(bot(shadow).value_or(Input{}).course, 100);
    player.shell.handle(StickEvent{0, tilt});
    player.wait(1);
    controls.on_stick(tilt);
    Rules::step(shadow, controls.take(shadow), events);
  }
  ASSERT_EQ(shadow.outcome, Outcome::won);
  player.wait(10);
  EXPECT_TRUE(player.sees("60000"));
  player.wait(130);
  EXPECT_TRUE(player.sees("Your name"));
  EXPECT_TRUE(player.sees("60000"));
}

}  // namespace
}  // namespace quartet::quantum
