#include <set>

#include "games/invaders/battle.h"
#include "games/invaders/bots/bot.h"
#include "games/invaders/model/game.h"
#include "games/invaders/rules/interlude.h"
#include "games/invaders/screens/homecoming.h"
#include "games/invaders/screens/practice_screen.h"
#include "games/invaders/screens/title_screen.h"
#include "games/invaders/view/battle_layout.h"
#include "run/simulation_of.h"
#include "support/phones.h"
#include "support/play_throughs.h"

namespace quartet::invaders {
namespace {

using Phase = PointerEvent::Phase;

const State& state_of(const PlayScreen& play) { return as<Rules>(play.run().simulation()).state(); }

// The expert's run of that seed, up to the first pick of upgrades.
const PlayScreen& open_at_cards(Player& player, int players, std::uint32_t seed = 1) {
  Context& context = player.shell.context();
  KeptRun kept = shown(game()).run_for(context, {.seed = seed, .players = players});
  const InputSource expert = inputs_from<Rules>(make_bot(Skill::expert, 1));
  while (!is_picking(as<Rules>(kept.run.simulation()).state()))
    kept.run.step(expert(kept.run.simulation()).value_or(InputCode{}));
  const PlayScreen& play = open_play(player, shown(game()).play(context, std::move(kept)));
  player.click(Point{1, 1});
  player.wait(10);
  return play;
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

TEST_F(InvadersOnAPhone, TapsOnCardsPickForOnePlayerAndThenTheOtherWhileAThumbIsDown) {
  player.take_phone({390, 844});
  const PlayScreen& play = open_at_cards(player, 2);
  const std::vector<Upgrade> offer = state_of(play).plan().offer;
  const std::vector<Rect> targets = play.targets();
  touch(5, Phase::pressed, targets.at(0).centre());
  for (const int card : {3, 2}) {
    player.click(targets.at(card).centre());
    player.wait(60);
  }
  EXPECT_EQ(state_of(play).fighters[0].upgrades, std::vector{offer[1]});
  EXPECT_EQ(state_of(play).fighters[1].upgrades, std::vector{offer[0]});
}

TEST_F(InvadersOnAPhone, AThumbOnItsStripPicksNoCard) {
  player.take_phone({390, 844});
  const PlayScreen& play = open_at_cards(player, 1);
  player.wait(60);
  touch(5, Phase::pressed, play.targets().at(0).centre() + Point{40, 0});
  player.wait(60);
  EXPECT_TRUE(player.sees("Pick an upgrade"));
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
  Player player{host, GetParam()};
};
INSTANTIATE_TEST_SUITE_P(, InvadersShapes, testing::ValuesIn(languages), InEachLanguage::name);

TEST_P(InvadersShapes, TheMenusAndTheHomecomingFitAndKeepTheLegend) {
  Context& context = player.shell.context();
  player.open(game());
  player.wait(30);
  at_every_shape(player, [&] {
    for (const char* words : {"High scores", "50", "Reversed controls"})
      EXPECT_TRUE(player.sees(words));
  });
  player.shell.open(make_practice_screen(context, {.level = boss_level, .hard_level = 1}));
  player.wait(30);
  at_every_shape(player);
  player.shell.open(make_homecoming(context, 2, make_title_screen));
  player.wait(300);
  at_every_shape(player);
}

TEST_P(InvadersShapes, EveryCardFits) {
  std::set<Upgrade> seen;
  for (std::uint32_t seed = 1; seen.size() <= static_cast<int>(last_value(Upgrade{})); ++seed) {
    const auto before = seen.size();
    const std::vector<Upgrade> offer = third_rules(1, 1, seed).state.plan().offer;
    seen.insert(offer.begin(), offer.end());
    if (seen.size() == before) continue;
    open_at_cards(player, 1, seed);
    at_every_shape(player, [&] { EXPECT_TRUE(player.sees("Pick an upgrade")); });
  }
}

TEST_P(InvadersShapes, TheControlsKeepClearOfTheField) {
  for (const int players : {1, 2}) {
    open_new_run(player, game(), {.seed = 1, .players = players});
    player.wait(60);
    at_every_shape(player, [&] {
      const Rect field = field_on(player);
      EXPECT_FALSE(field.empty());
      for (const Rect target : player.shell.targets()) EXPECT_FALSE(target.touches(field));
    });
  }
}

}  // namespace
}  // namespace quartet::invaders
