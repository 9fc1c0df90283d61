#include <algorithm>
#include <array>

#include "games/invaders/battle.h"
#include "games/invaders/model/game.h"
#include "games/invaders/screens/homecoming.h"
#include "games/invaders/screens/practice_screen.h"
#include "games/invaders/screens/title_screen.h"
#include "games/invaders/view/battle_layout.h"
#include "run/simulation_of.h"
#include "support/play_throughs.h"

namespace quartet::invaders {
namespace {

using Phase = PointerEvent::Phase;

const State& state_of(const PlayScreen& play) { return as<Rules>(play.run().simulation()).state(); }

Rect field_on(Player& player) {
  const std::vector<DrawnText> drawn = player.shell.inspect();
  const auto field = std::ranges::find(drawn, DrawnText::Role::field, &DrawnText::role);
  return field == drawn.end() ? Rect{} : field->area;
}

class InvadersOnAPhone : public testing::Test {
 protected:
  const PlayScreen& open(int players) {
    player.take_phone({390, 844});
    const PlayScreen& play = open_new_run(player, game(), {.seed = 1, .players = players});
    player.point(Phase::pressed, {100, 10});
    player.point(Phase::released, {100, 10});
    return play;
  }
  void touch(int finger, Phase phase, Point at) {
    player.shell.handle(TouchEvent{finger, {phase, at}});
  }

  TestHost host;
  Player player{host};
};

TEST_F(InvadersOnAPhone, AThumbAnywhereBelowTheFieldLeadsTheFighterAndFires) {
  const PlayScreen& play = open(1);
  EXPECT_TRUE(player.sees("Drag to move and fire"));
  const Rect field = field_on(player);
  EXPECT_EQ(field.width, play.stage().width);
  player.wait(10);
  EXPECT_EQ(state_of(play).shots_fired, 0);

  touch(0, Phase::pressed, {200, field.bottom() + 1});
  touch(0, Phase::moved, {100, field.y});
  player.wait(60);
  EXPECT_NEAR(to_px(state_of(play).fighters[0].x), 200, 2);
  touch(0, Phase::released, {100, field.y});
  const auto shots = state_of(play).shots_fired;
  EXPECT_GT(shots, 2);
  player.wait(60);
  EXPECT_EQ(state_of(play).shots_fired, shots);
}

TEST_F(InvadersOnAPhone, TwoThumbsKeepTheirFightersWhenTheyCross) {
  const PlayScreen& play = open(2);
  const int first_y = play.targets().at(0).centre().y;
  const int second_y = play.targets().at(1).centre().y;
  touch(7, Phase::pressed, {200, second_y});
  touch(8, Phase::pressed, {100, first_y});
  touch(7, Phase::moved, {120, first_y});
  touch(8, Phase::moved, {220, second_y});
  player.wait(100);
  EXPECT_NEAR(to_px(state_of(play).fighters[0].x), 440, 2);
  EXPECT_NEAR(to_px(state_of(play).fighters[1].x), 240, 2);
  for (const Fighter& fighter : state_of(play).fighters) EXPECT_GT(fighter.reload_ticks, 0);
}

TEST_F(InvadersOnAPhone, TurningItPausesAndLeavesNoTriggerHeld) {
  const PlayScreen& play = open(1);
  touch(0, Phase::pressed, play.targets().at(0).centre());
  player.wait(30);
  EXPECT_FALSE(player.sees("Continue"));
  const State before = state_of(play);
  player.take_phone({844, 390});
  player.wait(30);
  EXPECT_TRUE(state_of(play) == before);
  player.click("Continue");
  player.wait(30);
  EXPECT_GT(state_of(play).tick, before.tick);
  EXPECT_EQ(state_of(play).shots_fired, before.shots_fired);
}

TEST(InvadersAutoFire, FiresForBothPlayersAndLeavesTheRunRanked) {
  TestHost host;
  Player player(host);
  player.shell.context().change_settings([](Settings& settings) { settings.auto_fire = true; });
  player.open(game());
  player.tap(Key::two);
  const auto& play = dynamic_cast<const PlayScreen&>(player.shell.top_screen());
  player.wait(300);
  for (const Fighter& fighter : state_of(play).fighters) EXPECT_GT(fighter.score, 0);
  EXPECT_TRUE(play.run().flags().sets_record());
}

class InvadersShapes : public InEachLanguage {
 protected:
  // Calls `visit` with a player at each shape of window, by touch and by keys.
  static void at_each_shape(const auto& visit) {
    for (const Size size : std::to_array<Size>({{320, 480},
                                                {375, 553},
                                                {390, 844},
                                                {820, 1180},
                                                {640, 360},
                                                {844, 390},
                                                {1024, 768},
                                                {2560, 1080}})) {
      for (const bool by_touch : {true, false}) {
        SCOPED_TRACE(fmt::format("{}×{}, touch {}", size.width, size.height, by_touch));
        TestHost own_host;
        Player player(own_host, GetParam());
        by_touch ? player.take_phone(size) : player.shell.handle(WindowResized{size});
        visit(player);
      }
    }
  }

  // Reading fails the test if any text is clipped or overlaps.
  static void expect_whole_picture(Player& player) {
    player.read();
    EXPECT_EQ(std::ranges::count(player.shell.picture().pixels(), Color{}), 0);
  }
};
INSTANTIATE_TEST_SUITE_P(, InvadersShapes, testing::ValuesIn(languages), InEachLanguage::name);

TEST_P(InvadersShapes, TheMenusAndTheHomecomingFitAndKeepTheLegend) {
  at_each_shape([](Player& player) {
    Context& context = player.shell.context();
    player.open(game());
    player.wait(30);
    for (const char* words : {"High scores", "50", "Reversed controls"})
      EXPECT_TRUE(player.sees(words));
    player.shell.open(make_practice_screen(context, {.level = boss_level, .hard_level = 1}));
    player.wait(30);
    expect_whole_picture(player);
    player.shell.open(make_homecoming(context, 2, make_title_screen));
    player.wait(300);
    expect_whole_picture(player);
  });
}

TEST_P(InvadersShapes, TheControlsKeepClearOfTheField) {
  at_each_shape([](Player& player) {
    for (const int players : {1, 2}) {
      const PlayScreen& play = open_new_run(player, game(), {.seed = 1, .players = players});
      player.wait(60);
      expect_whole_picture(player);
      const Rect field = field_on(player);
      for (const Rect target : player.shell.targets()) {
        EXPECT_FALSE(target.touches(field));
        EXPECT_GE(std::min(target.width, target.height), play.stage().least_target);
      }
    }
  });
}

}  // namespace
}  // namespace quartet::invaders
