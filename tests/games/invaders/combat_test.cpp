#include <set>

#include "games/invaders/battle.h"
#include "games/invaders/rules/boss.h"
#include "games/invaders/rules/bullets.h"
#include "games/invaders/rules/fighters.h"
#include "games/invaders/rules/prizes.h"
#include "games/invaders/rules/scoring.h"
#include "games/invaders/rules/shots.h"
#include "games/invaders/rules/swarm.h"

namespace quartet::invaders {
namespace {

void drop_bolt_on(Battle& battle, int player, int px_aside = 0) {
  battle.state.shots.push_back(
      {ShotKind::bolt, battle.fighter(player).at() + from_px({px_aside, -12}), {0, from_px(2)}});
  battle.play(12);
}

TEST(InvadersFighter, MovesSidewaysUpToTheEdges) {
  Battle battle;
  battle.unhurt = true;
  EXPECT_EQ(battle.play(1, {{.left = true}}).fighter().x, from_px(317));
  EXPECT_EQ(battle.play(120, {{.left = true}}).fighter().x, leftmost_fighter_x);
  EXPECT_EQ(battle.play(240, {{.right = true}}).fighter().x, rightmost_fighter_x);
}

TEST(InvadersFighter, FiresStraightUpAndAgainWhileFireIsHeld) {
  Battle battle;
  const Point start = battle.play(1, {{.right = true, .fire = true}}).state.bullets.at(0).at;
  EXPECT_EQ(battle.play(5).state.bullets.at(0).at, start - Point(0, 5 * Tuning().bullet_speed));
  EXPECT_EQ(battle.play(75, firing).count(What::fighter_fired), 3);
}

TEST(InvadersFighter, SharesThreeLivesWithTheOtherAndIsSafeForTwoSecondsAfterAHit) {
  Battle battle(1, 2);
  battle.state.swarm.ticks_to_fire = 999;
  drop_bolt_on(battle, 0);
  drop_bolt_on(battle, 0);
  EXPECT_EQ(battle.state.lives, 2);
  drop_bolt_on(battle, 1);
  EXPECT_EQ(battle.state.lives, 1);
  drop_bolt_on(battle.play(safety_ticks - 36), 0);
  EXPECT_EQ(battle.state.outcome, Outcome::lost);
}

TEST(InvadersFighter, IsNotHurtByAShotThatGrazesAWing) {
  Battle battle;
  drop_bolt_on(battle, 0, 8);
  EXPECT_EQ(battle.state.lives, 3);
}

// Where the shot is as it reaches the fighters, how long that took, and how often it changed
// course.
std::tuple<int, int, int> flight_of(Species species, int prey_x) {
  Random random;
  Shot shot = shot_of(species, from_px({300, 100}), random);
  int turns = 0;
  while (to_px(shot.at.y) < fighter_y) {
    const int before = shot.velocity.x;
    advance(shot, from_px(prey_x));
    if (before * shot.velocity.x < 0) ++turns;
  }
  return {to_px(shot.at.x), shot.age_ticks, turns};
}

TEST(InvadersShots, AreASlowBoltAFastNeedleAZigzagAndASeeker) {
  using testing::_;
  using testing::FieldsAre;
  using testing::Gt;
  using testing::Lt;
  EXPECT_THAT(flight_of(Species::grunt, 0), FieldsAre(300, Gt(120), 0));
  EXPECT_THAT(flight_of(Species::wasp, 0), FieldsAre(300, Lt(65), 0));
  EXPECT_THAT(flight_of(Species::jelly, 0), FieldsAre(_, _, Gt(4)));
  EXPECT_THAT(flight_of(Species::watcher, 0), FieldsAre(Lt(240), _, _));
  EXPECT_THAT(flight_of(Species::watcher, 600), FieldsAre(Gt(360), _, _));
}

TEST(InvadersShots, IncludeABombThatSplitsInThree) {
  Battle battle;
  battle.state.swarm.ticks_to_fire = 999;
  battle.state.shots.push_back(shot_of(Species::brute, from_px({100, 100}), battle.state.random));
  EXPECT_EQ(battle.until(What::bomb_split).state.shots.size(), 3);
}

TEST(InvadersBonusShip, CrossesAboveTheSwarmExactlyOnceALevel) {
  for (int level = 1; level <= boss_level; ++level) {
    Battle battle(level, 1, level);
    battle.unhurt = true;
    const Rect ship =
        box_at(battle.until(What::bonus_ship_launched).state.bonus_ship.at(), bonus_ship_size);
    for (const Alien& alien : battle.state.aliens)
      EXPECT_GE(box_at(alien.at, alien_size).y, ship.bottom());
    EXPECT_EQ(battle.play(3 * 60 * ticks_per_second).count(What::bonus_ship_launched), 1);
  }
}

TEST(InvadersBonusShip, ComesEarlyForAFastPlayer) {
  Battle battle;
  battle.state.aliens.resize(battle.state.aliens.size() * 2 / 3);
  EXPECT_EQ(battle.play(1).count(What::bonus_ship_launched), 1);
}

TEST(InvadersBonusShip, GivesPointsAndATwinCannonForATime) {
  Battle battle;
  battle.unhurt = true;
  battle.shoot(battle.until(What::bonus_ship_launched).play(60).state.bonus_ship.at());
  EXPECT_EQ(battle.fighter().score, bonus_ship_points);
  EXPECT_EQ(battle.play(1, firing).state.bullets.size(), 2);
  EXPECT_EQ(battle.play(duration_of(Power::twin_cannon, {})).play(1, firing).state.bullets.size(),
            1);
}

TEST(InvadersDrops, ComeFromSomeAliensAsAllFourBonusesAndThreePenalties) {
  State state = Battle().state;
  for (int kill = 0; kill < 2000; ++kill) maybe_drop(state, from_px({300, 100}));
  std::set<Power> powers;
  for (const Drop& drop : state.drops) powers.insert(drop.power);
  EXPECT_EQ(powers.size(), 7);
  EXPECT_NEAR(static_cast<double>(state.drops.size()), 140, 40);
}

TEST(InvadersDrops, ActWhenShotAndNotWhenTouchedOrMissed) {
  Battle battle;
  battle.state.drops = {
      {Power::jammed, battle.fighter().at() - from_px({0, 16}), 1, drop_arming_ticks},
      {Power::shield, from_px({100, 220}), 1, drop_arming_ticks}};
  EXPECT_EQ(battle.play(60).state.drops.size(), 1);
  EXPECT_THAT(battle.fighter().powers, IsEmpty());
  battle.unhurt = true;
  EXPECT_TRUE(battle.shoot(battle.state.drops.front().at).fighter().has(Power::shield));
  EXPECT_TRUE(battle.play(duration_of(Power::shield, {}) - 1).fighter().has(Power::shield));
  EXPECT_THAT(battle.play(1).fighter().powers, IsEmpty());
}

TEST(InvadersDrops, CannotBeHitUntilTheyHaveDriftedOutOfTheLineOfFire) {
  Battle battle;
  battle.state.drops = {{Power::jammed, from_px({100, 220})}};
  for (int tick = 0; tick < drop_arming_ticks; ++tick)
    battle.shoot(battle.state.drops.at(0).at).state.bullets.clear();
  EXPECT_THAT(battle.fighter().powers, IsEmpty());
  EXPECT_GT(to_px(battle.state.drops.at(0).at.x), 100 + 2 * drop_size.width);
}

Battle battle_with(Power power) {
  Battle battle(2);
  grant(battle.fighter(), power);
  return battle;
}

TEST(InvadersPowers, EachDoWhatTheySay) {
  EXPECT_EQ(battle_with(Power::rapid_fire).play(80, firing).count(What::fighter_fired), 4);
  EXPECT_EQ(battle_with(Power::jammed).play(80, firing).count(What::fighter_fired), 0);
  EXPECT_EQ(battle_with(Power::reversed).play(2, {{.left = true}}).fighter().x, from_px(326));
  EXPECT_EQ(battle_with(Power::slow_fighter).play(2, {{.left = true}}).fighter().x, from_px(317));
  EXPECT_LT(2 * swarm_velocity(battle_with(Power::slow_swarm).state),
            swarm_velocity(Battle(2).state));
  EXPECT_GE(battle_with(Power::piercing).play(1, firing).play(60).count(What::alien_killed), 3);
  Battle shielded = battle_with(Power::shield);
  drop_bolt_on(shielded, 0);
  EXPECT_EQ(shielded.state.lives, 3);
}

TEST(InvadersBoss, TakesManyHitsAndFliesFromPlaceToPlace) {
  Battle battle(boss_level);
  battle.unhurt = true;
  EXPECT_EQ(battle.shoot(battle.play(80).state.boss.at).state.boss.health,
            battle.state.boss.full_health - 1);
  std::set<int> stations;
  for (int attack = 0; attack < 5; ++attack)
    stations.insert(battle.until(What::boss_warned).state.boss.at.x);
  EXPECT_EQ(stations.size(), 5);
  EXPECT_GT(battle.count(What::fighter_hit), 0);
}

TEST(InvadersBoss, HasTwoAttacksOfItsOwnInEachPhaseAndWarnsOfEveryOne) {
  Battle battle(boss_level);
  battle.unhurt = true;
  Boss& boss = battle.state.boss;
  std::set<Attack> attacks;
  for (const int thirds : {3, 2, 1}) {
    boss.health = boss.full_health * thirds / 3;
    for (int attack = 0; attack < 2; ++attack) {
      attacks.insert(battle.until(What::boss_warned).state.boss.attack);
      const auto fired = [&] {
        return battle.count(What::boss_fired) + battle.count(What::beam_fired);
      };
      const auto before = fired();
      EXPECT_EQ((battle.play(warning_ticks - 1), fired()), before);
      EXPECT_GT((battle.play(2), fired()), before);
    }
  }
  EXPECT_EQ(attacks.size(), 6);
}

TEST(InvadersBoss, GivesNoVictoryWhileAnEscortLives) {
  Battle battle(boss_level);
  battle.unhurt = true;
  battle.until(What::escort_launched).play(60).state.boss.health = 1;
  battle.shoot(battle.state.boss.at).play(100);
  ASSERT_FALSE(battle.state.boss.alive());
  ASSERT_THAT(battle.state.aliens, Not(IsEmpty()));
  while (!battle.state.aliens.empty()) {
    ASSERT_EQ(battle.state.outcome, Outcome::playing);
    battle.shoot(battle.state.aliens.front().at);
  }
  EXPECT_EQ(battle.state.outcome, Outcome::won);
}

}  // namespace
}  // namespace quartet::invaders
