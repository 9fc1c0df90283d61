#include <algorithm>

#include "games/quantum/bots/bot.h"
#include "games/quantum/flights.h"
#include "games/quantum/model/game.h"
#include "games/quantum/screens/controls.h"
#include "games/quantum/screens/lessons.h"
#include "games/quantum/screens/observation.h"
#include "games/quantum/view/race_layout.h"
#include "shell/play/play_screen.h"
#include "support/phones.h"
#include "support/player.h"

namespace quartet::quantum {
namespace {

const State& race_of(Player& player) {
  return as<Rules>(dynamic_cast<const PlayScreen&>(player.shell.top_screen()).run().simulation())
      .state();
}

Point button_for(Player& player, Action action) {
  const std::vector<TouchButton> buttons = player.shell.top_screen().touch_buttons();
  return std::ranges::find(buttons, action, &TouchButton::action)->place.centre();
}

class QuantumShapes : public InEachLanguage {};
INSTANTIATE_TEST_SUITE_P(, QuantumShapes, testing::ValuesIn(languages), InEachLanguage::name);

TEST_P(QuantumShapes, FitTheTitleTheTrialsAndEveryLesson) {
  Player player(host, GetParam());
  player.open(game());
  at_every_shape(player, [&] { EXPECT_TRUE(player.sees("High scores")); });
  player.click("Trials");
  at_every_shape(player, [&] { EXPECT_TRUE(player.sees("Follow the trails: they are faster")); });
  player.click("Back");
  player.click("How to play");
  for (const Lesson& lesson : lessons) {
    at_every_shape(player, [&] { EXPECT_TRUE(player.sees(lesson.words.english())); });
    player.click("Next");
  }
}

TEST_P(QuantumShapes, KeepTheWholeFieldClearOfTheHudAndTheButtons) {
  Player player(host, GetParam());
  for (const char* mode : {"campaign", "trial"}) {
    at_every_shape(player, [&] {
      player.open(game(), {.level = 4, .mode = mode});
      const Rect field = field_on(player);
      const Size seen = Field{field, player.stage().is_upright()}.window().size();
      EXPECT_GE(seen.width, player.stage().is_upright() ? least_field_length : usual_field_length);
      EXPECT_EQ(seen.height, field_height - jungle_top);
      EXPECT_EQ(field.overlap(player.stage()), field);
      for (const TouchButton& button : player.shell.top_screen().touch_buttons())
        EXPECT_FALSE(button.place.touches(field));
    });
  }
}

TEST_P(QuantumShapes, FitTheResultsOfATrialFlownUprightWithAStick) {
  Player player(host, GetParam());
  player.take_phone({390, 844});
  player.open(game(), {.level = 3, .mode = "trial"});
  BotProfile profile = profile_of(Skill::expert);
  profile.cruise_speed = 0;
  const Pilot<Rules> bot = make_bot(profile, 1);
  while (race_of(player).outcome == Outcome::playing) {
    const Angle course = bot(race_of(player)).value_or(Input{}).course;
    player.shell.handle(StickEvent{0, towards(course + 270 * degree, 100)});
    player.wait(1);
    if (race_of(player).tick % 100 == 0) player.read();
  }
  player.shell.handle(StickEvent{0, {}});
  player.wait(2 * ticks_per_second);
  at_every_shape(player, [&] { EXPECT_TRUE(player.sees("Next trial")); });
}

TEST_P(QuantumShapes, FitTheVictoryScene) {
  Player player(host, GetParam());
  player.shell.open(make_observation(player.shell.context(), nullptr));
  player.wait(40);
  at_every_shape(player);
  player.wait(220);
  at_every_shape(player, [&] { EXPECT_TRUE(player.sees("Observed at last")); });
}

TEST(QuantumUpright, SteersTheWayThatKeysAndDragsLook) {
  Controls controls(Steering::pointing, /*is_upright=*/true);
  controls.on_pointer({PointerEvent::Phase::pressed, {100, 100}});
  controls.on_pointer({PointerEvent::Phase::moved, {150, 50}});
  EXPECT_EQ(controls.take({}).course, 45 * degree);
  controls.on_action({action::up});
  EXPECT_EQ(controls.take({}).course, 0);
  controls.on_action({action::left});
  EXPECT_EQ(controls.take({}).course, 315 * degree);
}

TEST(QuantumUpright, IsPlayedWithTheButtonsAndLosesNothingWhenThePhoneIsTurned) {
  TestHost host;
  Player player(host);
  player.take_phone({390, 844});
  player.open(game(), {.seed = 1});
  const auto hold = [&](Action action) {
    const Point at = button_for(player, action);
    player.point(PointerEvent::Phase::pressed, at);
    player.wait(12);
    player.point(PointerEvent::Phase::released, at);
    player.wait(15);
  };
  const Ship start = race_of(player).ship;
  hold(action::left);
  EXPECT_LT(race_of(player).ship.y, start.y);
  hold(faster_action(Steering::pointing));
  EXPECT_GT(race_of(player).ship.speed, start.speed);

  player.read();
  const State before = race_of(player);
  player.take_phone({844, 390});
  player.click("Continue");
  EXPECT_TRUE(race_of(player) == before);
  hold(action::down);
  EXPECT_GT(race_of(player).ship.y, before.ship.y);
}

TEST(QuantumUpright, SelectsATrialWithOneTapAndPlaysItWithASecondOrFromTheFooter) {
  TestHost host;
  Player player(host);
  player.take_phone({360, 640});
  player.open(game());
  player.click("Trials");
  for (const char* then : {"3. Tunnel", "Play"}) {
    player.click("2. Slalom");
    player.click("3. Tunnel");
    EXPECT_TRUE(player.sees("Trials"));
    EXPECT_TRUE(player.sees("Hug the wall"));
    player.click(then);
    EXPECT_EQ(race_of(player).trial, 3);
    player.click(button_for(player, action::pause));
    player.click("Leave");
  }
}

}  // namespace
}  // namespace quartet::quantum
