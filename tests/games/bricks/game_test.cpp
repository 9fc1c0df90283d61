#include "games/bricks/model/game.h"
#include "games/bricks/model/layout_file.h"
#include "games/bricks/players.h"
#include "games/bricks/screens/controls.h"
#include "games/bricks/screens/field_screen.h"
#include "games/bricks/screens/first_hint.h"
#include "games/bricks/table.h"
#include "games/bricks/view/level_banner.h"
#include "games/bricks/view/places.h"
#include "support/command.h"
#include "support/play_throughs.h"
#include "support/scratch_folder.h"
#include "text/durations.h"

namespace quartet::bricks {
namespace {

constexpr Places places = places_in(Rect::at({}, least_room.wide));

using Phase = PointerEvent::Phase;

Result<Blocks> layout_from(const std::string& text) { return parse_layout({"a.csv", text}); }

TEST(BricksLayoutFile, ReadsTheSameWithAnySeparator) {
  const Blocks expected = Table({{{0, 1}, 5}, {{2, 1}, 200}, {{1, 2}, 7}}).state.blocks;
  for (const std::string text : {"0\n5 0 200\n. 7", ".\n\n  5  .  200  \n# note\n0 7\n",
                                 ",,\r\n5,,200\r\n,7,\r\n,,\r\n", "sep=;\n;\n\"5\";\"\";200.0\n;7",
                                 "\t\t\n5\t\t200\n\t7", "0,\n5,\t0,\t200\n0, 7,,,,,,,,,,,,,,,,,"}) {
    EXPECT_EQ(must(layout_from(text)), expected) << text;
  }
}

TEST(BricksLayoutFile, ReadsTheSameWithDecimalCommasOrPasted) {
  const Blocks expected = must(layout_from("5 10 20"));
  for (const char* text :
       {"5,0;10,0;20,0", "5,00\t10\t20,0", R"("5,0","10,0","20,0")", "5,10,20;", "5, 10; 20",
        "```csv\n5,10,20\n```", "#\n  # a\tnote\n\t\n5 10 20", "\t```\n\t5\t10\t20\n\t```"})
    EXPECT_EQ(layout_from(text).value_or(Blocks()), expected) << text;
  EXPECT_EQ(must(layout_from("5,0,10")), must(layout_from("5 0 10")));
  EXPECT_EQ(must(layout_from("1;5,5")), must(layout_from("1 5 5")));  // No block is 5.5.
}

TEST(BricksLayoutFile, NamesThePlaceAndCauseOfAMistake) {
  std::string tall;
  for (int row = 0; row < rows; ++row) tall += "1\n";
  const std::vector<std::pair<std::string, std::string>> cases{
      {"1 2\n3 x", "a.csv:2:3: a block's number is a whole one from 0 to 200, not 'x'"},
      {"1,201", "a.csv:1:3: a block's number"},
      {"1,#N/A,3", "a.csv:1:3: a block's number"},
      {"-1", "a.csv:1:1: a block's number"},
      {"1.5", "a.csv:1:1: a block's number"},
      {"1 2 3 4 5 6 7 8 9 1 2 3 4 5 6 7", "a.csv:1:31: this row is too long"},
      {tall, "a.csv:22:1: a layout has at most 21 rows"},
      {"0 0", "a.csv:1:1: the layout has no block"},
  };
  for (const auto& [text, message] : cases)
    EXPECT_THAT(error_of(layout_from(text)), StartsWith(message));
}

class BricksSim : public testing::Test {
 protected:
  Command run(const std::string& script) {
    return Command({"sim", "bricks", "--level", scratch_.write("layout", ". . . . . . . 8"),
                    "--script", scratch_.write("script", script)});
  }

 private:
  ScratchFolder scratch_;
};

TEST_F(BricksSim, ShootsSettlesAndWinsALayoutFile) {
  const Json flying = run("1 shoot=90\n20").summary();
  EXPECT_EQ(flying["flying"], 5);
  EXPECT_EQ(flying["radius"], 2);
  const Json settled = run("1 SHOOT=90.00\nsettle\nsettle").summary();
  EXPECT_EQ(settled["flying"], 0);
  EXPECT_EQ(settled["shots"], 1);
  EXPECT_EQ(settled["cannon_x"], 105);
  EXPECT_EQ(settled["blocks"].size(), 22);
  EXPECT_EQ(settled["blocks"][1], Json::parse("[0,0,0,0,0,0,0,3,0,0,0,0,0,0,0]"));
  EXPECT_EQ(run("1 shoot=90\nsettle\n1 shoot=90\nsettle").summary()["outcome"], "won");
  EXPECT_EQ(run("1 shoot=90\n1 recall").summary()["balls"], 1);
}

TEST_F(BricksSim, TakesTenDegreesForFarRightAndRefusesWhatIsOutOfRange) {
  EXPECT_GT(run("1 shoot=85.5\nsettle").summary()["cannon_x"], 140);
  for (const std::string aim : {"9.99", "170.01", "-90", "up", "", "1e2"}) {
    EXPECT_THAT(run("1 shoot=" + aim).errors,
                HasSubstr("script:1:9: shoot takes degrees from 10 to 170"));
  }
}

class BricksControls : public testing::Test {
 protected:
  Input drag(Point from, Point to) {
    controls.on_pointer({Phase::pressed, from}, state, places);
    controls.on_pointer({Phase::moved, to}, state, places);
    EXPECT_FALSE(controls.take(state).shoot);
    const auto shown = controls.aim();
    controls.on_pointer({Phase::released, to}, state, places);
    const Input input = controls.take(state);
    EXPECT_EQ(shown, input.shoot ? std::optional(input.aim) : std::nullopt);
    return input;
  }

  void hold(const auto& press, int ticks) {
    auto release = press;
    release.down = false;
    send(press);
    for (int tick = 0; tick < ticks; ++tick) controls.take(state);
    send(release);
    controls.take(state);
  }
  void send(const auto& event) {
    if (const auto action = mapper.map(event, Controls::bindings())) controls.on_action(*action);
  }

  ActionMapper mapper;
  Controls controls;
  State state = Rules::start({});
  Point cannon = places.field.corner() + on_floor(state.cannon_x);
};

TEST_F(BricksControls, ADragInTheFieldAimsAtThePointerWithinTheCannonsRange) {
  EXPECT_NEAR(drag(places.field.centre(), cannon + Point{60, -60}).aim, 45 * degree, 1);
  EXPECT_EQ(drag(places.field.centre(), cannon + Point{-90, -1}), Input::shoot_at(most_aim));
}

TEST_F(BricksControls, ADragInTheFieldIsCancelledBelowTheCannon) {
  EXPECT_FALSE(drag(places.field.centre(), cannon + Point{40, 9}).shoot);
}

TEST_F(BricksControls, ADragFromBelowIsASlingshotThatIsCancelledWhereItBegan) {
  const Point grip = cannon + Point{60, 10};
  EXPECT_NEAR(drag(grip, grip + Point{20, 20}).aim, 135 * degree, 1);
  EXPECT_FALSE(drag(grip, grip + Point{2, 3}).shoot);
}

TEST_F(BricksControls, TheMagnetRecallsAndTheScorePauses) {
  const auto tap_pauses = [this](Point at) {
    EXPECT_FALSE(controls.on_pointer({Phase::pressed, at}, state, places));
    return controls.on_pointer({Phase::released, at + Point{2, 3}}, state,
                               places);  // A finger rolls.
  };
  EXPECT_FALSE(tap_pauses(places.recall.centre()));
  EXPECT_EQ(controls.take(state), Input{.recall = true});
  EXPECT_TRUE(tap_pauses(places.score.centre()));
  EXPECT_EQ(controls.take(state), Input{});
  EXPECT_EQ(controls.aim(), straight_up);
}

TEST_F(BricksControls, ASlingshotCanBeGrippedOnTheMagnetOrTheScore) {
  for (const Point grip : {places.recall.centre(), places.score.centre()}) {
    const Input input = drag(grip, grip + Point{10, 10});
    EXPECT_TRUE(input.shoot);
    EXPECT_FALSE(input.recall);
    EXPECT_NEAR(input.aim, 135 * degree, 1);
  }
}

TEST_F(BricksControls, ASlingshotCancelledOnTheMagnetOrTheScoreIsNoTap) {
  for (const Point grip : {places.recall.centre(), places.score.centre()}) {
    EXPECT_FALSE(controls.on_pointer({Phase::pressed, grip}, state, places));
    controls.on_pointer({Phase::moved, grip + Point{10, 10}}, state, places);
    EXPECT_FALSE(controls.on_pointer({Phase::released, grip}, state, places));
    EXPECT_EQ(controls.take(state), Input{});
  }
}

TEST_F(BricksControls, KeysAndAGamepadAimByDegreesOrFinelyByTenths) {
  hold(KeyEvent{Key::a, true}, 5);
  EXPECT_EQ(controls.aim(), 9100);
  hold(ButtonEvent{0, Button::right, true}, 0);
  EXPECT_EQ(controls.aim(), 9090);
  send(KeyEvent{Key::left_shift, true});
  hold(KeyEvent{Key::right, true}, 3);
  send(KeyEvent{Key::left_shift, false});
  EXPECT_EQ(controls.aim(), 9080);
  hold(ButtonEvent{0, Button::stick_right, true}, 200);
  send(ButtonEvent{0, Button::a, true});
  EXPECT_EQ(controls.take(state), Input::shoot_at(least_aim));
}

class BricksScreens : public InEachLanguage {
 protected:
  static void lose(Player& player) {
    for (int shot = 0; shot < rows; ++shot) {
      player.tap(Key::space);
      player.wait(60);
      player.tap(Key::s);
      player.wait(1);
      if (player.sees("Play again")) break;
    }
  }
};
INSTANTIATE_TEST_SUITE_P(, BricksScreens, testing::ValuesIn(languages), InEachLanguage::name);

TEST_P(BricksScreens, TeachOneThingAtATimeInTheFirstLevel) {
  Player player(host, GetParam());
  player.take_phone({320, 480});
  player.open(game(), {.seed = 1});
  EXPECT_TRUE(player.sees("Drag to aim, and let go to shoot"));
  player.tap(Key::space);
  player.wait(400);
  EXPECT_FALSE(player.sees("Drag to aim, and let go to shoot"));
  EXPECT_TRUE(player.sees("Your next shot gets one ball for each hit, and no others"));
  for (const bool has_recalled : {false, true}) {
    player.tap(Key::space);
    player.wait(10);
    EXPECT_NE(player.sees("Tap the magnet to end a shot early"), has_recalled);
    player.tap(Key::s);
    player.wait(2);
  }
  player.tap(Key::space);
  player.wait(400);
  EXPECT_TRUE(player.sees("Get behind the blocks to earn more balls"));
}

TEST_P(BricksScreens, ShowTheHintUntilALevelIsClearedAndNeverAgain) {
  for (const bool has_cleared : {false, true}) {
    Player player(host, GetParam());
    player.open(game(), {.level_file = TextFile{"layout", has_cleared ? "2" : ". . . . . . . 1"}});
    EXPECT_NE(player.sees("Drag to aim, and let go to shoot"), has_cleared);
    player.tap(Key::space);
    player.wait(300);
  }
}

TEST_P(BricksScreens, ShowTheShotsAgainstThePar) {
  const Translator tr(GetParam());
  const State state = start_of_level(3, 2);
  for (const auto& [shots, verdict] : {std::pair(2, Phrase("Under par!")),
                                       {3, Phrase("On par!")},
                                       {4, Phrase("Level complete!")}}) {
    LevelBanner banner(state, shots);
    Canvas canvas(field_size);
    const auto words = [&] {
      std::vector<DrawnText> drawn;
      banner.draw({.canvas = canvas, .tr = tr, .record = &drawn}, canvas.bounds());
      std::string all;
      for (const DrawnText& each : drawn) all += each.fits ? each.text + "|" : "clipped|";
      return all;
    };
    EXPECT_EQ(words(), fmt::format("{}|{} · {}|", tr(verdict), tr(Phrase("Shots: {0}"), shots),
                                   tr(Phrase("Par: {0}"), 3)));
    for (int tick = 0; tick < 120; ++tick) banner.tick();
    EXPECT_THAT(words(), StartsWith(level_name(2, tr) + "|"));
  }
}

TEST_P(BricksScreens, DealANewGameOnRestartUnlessTheSeedWasChosen) {
  const auto restart_changes_the_field = [&](const SetupOptions& options) {
    TestHost fresh_host;
    Player player(fresh_host, GetParam());
    const PlayScreen& screen = open_new_run(player, game(), options);
    const auto blocks = [&] { return as<Rules>(screen.run().simulation()).state().blocks; };
    const Blocks before = blocks();
    player.wait(100);
    player.tap(Key::escape);
    player.click("Restart");
    return blocks() != before;
  };
  EXPECT_TRUE(restart_changes_the_field({.level = 1}));
  EXPECT_FALSE(restart_changes_the_field({.seed = 3}));
}

TEST_P(BricksScreens, LeadFromGameOverToTheTopTenInAnUprightWindow) {
  Player player(host, GetParam());
  player.shell.handle(WindowResized{{390, 844}});
  player.open(game(), {.seed = 3});
  lose(player);
  player.wait(20);
  EXPECT_TRUE(player.sees(level_name(1, player.shell.context().tr)));
  EXPECT_TRUE(player.sees("A block reached the bottom row"));
  player.click("High scores");
  const auto best = must(score_board().table.load(host.storage())).at(0);
  EXPECT_TRUE(player.sees(std::to_string(best.score)));
  EXPECT_TRUE(player.sees(format_day(best.day())));
  EXPECT_GT(best.shots, 0);
  EXPECT_TRUE(player.sees(fmt::format("1/{}", best.shots)));
  EXPECT_EQ(player.shell.picture().size(), (Size{390, 844}));
}

TEST_P(BricksScreens, StartAtOnceAndShowNothingButTheScoreOnBlack) {
  Player player(host, GetParam());
  retire_first_hint(player.shell.context());
  player.open(game());
  player.wait(20);
  EXPECT_THAT(player.read(), ElementsAre("0"));
  EXPECT_EQ(player.shell.picture().at({100, 100}), ink::black);
  player.click("0");
  EXPECT_TRUE(player.sees("Continue"));
}

TEST_P(BricksScreens, DoNotFinishAnInterruptedDragWithTheClickOnResume) {
  Player player(host, GetParam());
  retire_first_hint(player.shell.context());
  player.open(game(), {.seed = 3});
  player.point(Phase::pressed, places.field.centre());
  player.shell.handle(FocusLost{});
  player.click("Continue");
  player.wait(200);
  EXPECT_THAT(player.read(), ElementsAre("0"));
}

TEST_P(BricksScreens, KeepTheBestScoreAndOfferAgain) {
  Player player(host, GetParam());
  retire_first_hint(player.shell.context());
  player.open(game(), {.seed = 3});
  player.tap(Key::a);
  player.press(Key::a);
  player.wait(20);
  player.release(Key::a);
  lose(player);
  player.wait(20);
  ASSERT_TRUE(player.sees("A new record!"));
  const auto best = must(score_board().table.load(host.storage())).at(0).score;
  EXPECT_TRUE(player.sees(player.shell.context().tr(Phrase("Best: {0}"), best)));
  player.click("Play again");
  EXPECT_THAT(player.read(), ElementsAre("0"));
}

TEST_P(BricksScreens, AndTheSharedOnesFitAnUprightWindow) {
  host.memory.files["bricks/scores.json"] = "{";
  Player player(host, GetParam());
  player.shell.handle(WindowResized{{390, 844}});
  EXPECT_TRUE(player.sees("A file is damaged. It has been left as it is."));
  EXPECT_EQ(player.shell.picture().size(), (Size{390, 844}));
  player.wait(500);
  player.click("Settings");
  player.click("Back");

  player.open(game(), {.level_file = TextFile{"layout", ". . . . . . . 1"}});
  player.tap(Button::start);
  player.click("Controls");
  player.read();
  player.tap(Key::up);
  player.click("Back");
  player.shell.handle(WindowResized{{844, 390}});
  player.read();
  EXPECT_EQ(player.shell.picture().size(), (Size{844, 390}));
  player.shell.handle(WindowResized{{390, 844}});
  player.click("Continue");

  player.click(player.shell.top_screen().stage().centre());
  player.wait(300);
  EXPECT_TRUE(player.sees("Cleared!"));
  EXPECT_TRUE(player.sees("Practice is not ranked"));
}

}  // namespace
}  // namespace quartet::bricks
