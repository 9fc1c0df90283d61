#include "games/quantum/model/game.h"

#include <map>

#include "games/quantum/bots/bot.h"
#include "games/quantum/flights.h"
#include "games/quantum/model/records.h"
#include "games/quantum/screens/controls.h"
#include "games/quantum/screens/lessons.h"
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
  EXPECT_EQ(controls.take({}), (Input{.pointing = true, .course = 0}));
}

TEST(QuantumControls, TurnTheShipRoundOnlyForADragBackwards) {
  const auto course_after = [](Point pull) {
    Controls controls;
    controls.on_pointer({PointerEvent::Phase::pressed, {}});
    controls.on_pointer({PointerEvent::Phase::moved, pull});
    return controls.take({}).course;
  };
  EXPECT_EQ(course_after({0, 30}), 75 * degree);
  EXPECT_EQ(course_after({-10, -30}), 285 * degree);
  EXPECT_EQ(course_after({-30, 0}), 180 * degree);
}

TEST(QuantumControls, IgnoreATremorAndPointMoreFinelyInABurst) {
  Controls controls;
  State state;
  const auto course_for = [&](int degrees) {
    controls.on_stick(towards(degrees * degree, 100));
    return controls.take(state).course;
  };
  for (const int degrees : {2, 9, -9, 8}) EXPECT_EQ(course_for(degrees), 0);
  EXPECT_EQ(course_for(12), 15 * degree);
  EXPECT_EQ(course_for(7), 15 * degree);
  state.ship.burst = 100;
  EXPECT_EQ(course_for(7), 15 * degree / 2);
}

TEST(QuantumControls, PointTheShipWithTheArrowsOrTurnItIfSoSet) {
  const auto input_for = [](Steering steering, std::initializer_list<Action> held) {
    Controls controls(steering);
    for (const Action action : held) controls.on_action({action});
    return controls.take({});
  };
  EXPECT_EQ(input_for(Steering::pointing, {action::right, action::down}),
            (Input{.pointing = true, .course = 45 * degree}));
  EXPECT_EQ(input_for(Steering::pointing, {faster_action(Steering::pointing)}),
            Input{.faster = true});
  EXPECT_EQ(input_for(Steering::turning, {action::left, action::up}),
            (Input{.left = true, .faster = true}));
}

TEST(QuantumControls, LevelTheShipWhenTheArrowsAreLetGoButNotAStick) {
  Controls controls;
  controls.on_action({action::up});
  controls.on_action({action::up, ActionEvent::Phase::released});
  EXPECT_NEAR(controls.take({}).course, 270 * degree, degree);
  EXPECT_EQ(controls.take({}), (Input{.pointing = true, .course = 0}));
  controls.on_stick({0, 90});
  controls.take({});
  controls.on_stick({});
  EXPECT_EQ(controls.take({}), Input{});
}

TEST(QuantumControls, NeverTurnTheShipBackOnItsWayFromUpToDown) {
  State state = start_under(2, {});
  Controls controls;
  Events events;
  for (const Action action : {action::up, action::down, action::up}) {
    controls.on_action({action});
    for (int tick = 0; tick < 50; ++tick) {
      Rules::step(state, controls.take(state), events);
      ASSERT_GE(towards(state.ship.heading, subpixels).x, 0);
    }
  }
}

TEST(QuantumControls, TurnForAPlayerWhoHadReboundThemUntilTheyChooseOtherwise) {
  Settings settings;
  EXPECT_EQ(steering_in(settings), Steering::pointing);
  settings.controls = {{"quantum_pointing.faster"}, {"invaders.left"}};
  EXPECT_EQ(steering_in(settings), Steering::pointing);
  settings.controls.push_back({"quantum.left"});
  EXPECT_EQ(steering_in(settings), Steering::turning);
  settings.of_games["steering"] = "point";
  EXPECT_EQ(steering_in(settings), Steering::pointing);
}

TEST(QuantumSim, CountsGrazesFromRules2On) {
  EXPECT_GT(Command({"sim", "quantum", "--bot", "expert", "--ticks", "1200"}).summary()["grazes"],
            0);
  EXPECT_EQ(Command({"sim", "quantum", "--rules", "1", "--bot", "expert", "--ticks", "1200"})
                .summary()["grazes"],
            0);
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
              HasSubstr("expected campaign, endless or trial"));
  EXPECT_THAT(Command({"sim", "quantum", "--level", "6"}).errors, HasSubstr("levels 1 to 5"));
}

class QuantumScreens : public InEachLanguage {
 protected:
  static void wait_for_end_screen(Player& player) {
    for (int tick = 0; tick < 30'000 && player.shell.top_screen().traits().is_gameplay; ++tick)
      player.wait(1);
    player.wait(ticks_per_second / 2);
  }
};
INSTANTIATE_TEST_SUITE_P(, QuantumScreens, testing::ValuesIn(languages), InEachLanguage::name);

TEST(QuantumLessons, EachShowWhatTheyTeachAndNoCrash) {
  using enum Event::What;
  constexpr std::array<Event::What, lessons.size()> taught{
      jumped, threaded, landed_cleanly, took_bonus, landed_cleanly, tunnelled, took_bonus, boosted};
  for (std::size_t page = 0; page < lessons.size(); ++page) {
    std::map<std::int64_t, Chunk> chunks;
    const World world = [&](std::int64_t index) -> const Chunk& {
      return chunks.emplace(index, chunk_of_lesson(lessons[page], index)).first->second;
    };
    State state = start_of_lesson(1);
    Events events;
    while (state.tick < 300) step_in(world, state, input_of_lesson(lessons[page], state), events);
    EXPECT_THAT(events, Contains(testing::Field(&Event::what, taught[page]))) << page;
    EXPECT_GE(state.lives, starting_lives) << page;
  }
}

TEST_P(QuantumScreens, TeachTheGoalAndTheControlsFirst) {
  Player player(host, GetParam());
  player.open(game());
  player.click("How to play");
  for (const Lesson& lesson : lessons) {
    EXPECT_TRUE(player.sees(lesson.title.english()));
    player.tap(Key::right);
  }
  player.tap(Button::right);
  player.tap(Button::left);
  EXPECT_TRUE(player.sees("Fly far, and fast"));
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
    player.shell.context().change_settings(
        [](Settings& settings) { settings.of_games["steering"] = "turn"; });
    player.tap(Key::escape, 2);
    player.wait(30);
    player.hold(Key::left, 4 * ticks_per_second);
    EXPECT_TRUE(player.sees(name));
    player.hold(Key::left, ticks_per_second);
    EXPECT_FALSE(player.sees(name));
  }
}

TEST_P(QuantumScreens, CountDownBeforeARunWhateverIsPressed) {
  Player player(host, GetParam());
  player.counts_countdowns = true;
  player.open(game(), {.seed = 1});
  for (const char* number : {"3", "2", "1"}) {
    EXPECT_TRUE(player.sees(number));
    EXPECT_TRUE(player.sees("0:00.0"));
    player.hold(Key::x, 36);
  }
  player.wait(ticks_per_second);
  EXPECT_TRUE(player.sees("0:01.0"));
}

TEST_P(QuantumScreens, SwitchTheSteeringInTheMiddleOfARun) {
  Player player(host, GetParam());
  player.open(game(), {.seed = 1});
  EXPECT_TRUE(player.sees("Up"));
  player.tap(Key::escape);
  player.click("Steering");
  player.tap(Key::escape);
  EXPECT_TRUE(player.sees("Turn left"));
  player.hold(Key::up, 10);
  EXPECT_TRUE(player.sees("210"));
}

TEST_P(QuantumScreens, CheerAnEndlessRunThatPassesTheBestDistance) {
  ASSERT_TRUE(score_board(Mode::endless)
                  .table.save(host.storage(), {{.names = {"Bohr"}, .score = 170, .level = 1}}));
  Player player(host, GetParam());
  player.open(game(), {.seed = 1, .mode = "endless"});
  player.wait(50);
  EXPECT_FALSE(player.sees("Past your best!"));
  player.wait(10);
  EXPECT_TRUE(player.sees("Past your best!"));
}

TEST_P(QuantumScreens, KeepEachModesScoresInATableOfItsOwn) {
  Player player(host, GetParam());
  player.open(game());
  player.click("Endless");
  player.press(Key::right);
  wait_for_end_screen(player);
  player.release(Key::right);
  player.click("Change the name");
  player.type("Bohr");
  player.tap(Key::enter);
  EXPECT_TRUE(player.sees("A new record!"));
  EXPECT_EQ(must(score_board(Mode::endless).table.load(host.storage())).at(0).names.at(0), "Bohr");
  EXPECT_EQ(host.documents_starting("quantum/scores").size(), 1);
}

TEST_P(QuantumScreens, EndInVictoryWhenTheCampaignIsFlownToTheFinishWithAGamepad) {
  Player player(host, GetParam());
  player.open(game(), {.seed = 1, .level = sector_count});
  State shadow = start_under(3, {1, Mode::campaign, sector_count});
  BotProfile profile = profile_of(Skill::careful);
  profile.cruise_speed = 0;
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
  player.tap(Button::a);
  EXPECT_TRUE(player.sees("Your name"));
  EXPECT_TRUE(player.sees("60000"));
}

}  // namespace
}  // namespace quartet::quantum
