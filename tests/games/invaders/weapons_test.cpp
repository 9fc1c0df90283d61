#include "games/invaders/rules/weapons.h"

#include <set>

#include "games/invaders/battle.h"
#include "games/invaders/rules/fighters.h"

namespace quartet::invaders {
namespace {

std::int64_t shots_in_ten_seconds(Battle battle, int tap_period) {
  for (int tick = 0; tick < 10 * ticks_per_second; ++tick) {
    if (battle.fighter().has(Power::rapid_fire)) grant(battle.fighter(), Power::rapid_fire);
    battle.state.bullets.clear();
    battle.play(1, tick % tap_period == 0 ? firing : Input{});
  }
  return battle.state.shots_fired;
}

TEST(InvadersGun, FiresFourShotsASecondAndTwiceThatWithRapidFire) {
  Battle battle = second_rules();
  battle.unhurt = true;
  EXPECT_EQ(shots_in_ten_seconds(battle, 1), 40);
  EXPECT_EQ(shots_in_ten_seconds(battle, 15), 40);
  grant(battle.fighter(), Power::rapid_fire);
  EXPECT_GE(shots_in_ten_seconds(battle, 1), 80);
}

TEST(InvadersWeapons, DifferFromLevelToLevel) {
  std::set<Power> weapons;
  for (const LevelPlan& plan : shaped_levels(Mode::normal)) {
    EXPECT_TRUE(is_weapon(plan.weapon));
    EXPECT_TRUE(weapons.insert(plan.weapon).second);
  }
}

TEST(InvadersWeapons, ReplaceEachOtherAndLeaveOtherPowers) {
  Fighter fighter;
  for (const Power power : {Power::rail, Power::shield, Power::wave}) grant(fighter, power);
  EXPECT_EQ(weapon_of(fighter), Power::wave);
  EXPECT_FALSE(fighter.has(Power::rail));
  EXPECT_TRUE(fighter.has(Power::shield));
}

// The kills of one shot at level 1's swarm, which stands still, from `aside` px beside the middle
// column.
std::ptrdiff_t kills_of_one_shot(std::optional<Power> weapon, int aside = 0) {
  Battle battle = second_rules().settle();
  battle.state.plans[0].speed = 0;
  battle.state.tuning.drop_percent = 0;
  const Point tip = std::ranges::find(battle.state.aliens, Point{6, 5}, &Alien::slot)->at;
  battle.fighter().x = tip.x + from_px(aside);
  if (weapon) grant(battle.fighter(), *weapon);
  return battle.play(1, firing).play(40).count(What::alien_killed);
}

TEST(InvadersWeapons, EachKillMoreWithAShotThanThePlainGun) {
  EXPECT_EQ(kills_of_one_shot(std::nullopt), 1);
  EXPECT_EQ(kills_of_one_shot(Power::twin_cannon, 16), 2);
  EXPECT_EQ(kills_of_one_shot(Power::spread), 3);
  EXPECT_EQ(kills_of_one_shot(Power::drones), 3);
  EXPECT_EQ(kills_of_one_shot(Power::wave), 3);
  EXPECT_EQ(kills_of_one_shot(Power::arc), 4);
  EXPECT_EQ(kills_of_one_shot(Power::blast), 6);
  EXPECT_EQ(kills_of_one_shot(Power::rail), 6);
}

TEST(InvadersWeapons, HomeInOnAliensThatThePlainGunMisses) {
  EXPECT_EQ(kills_of_one_shot(std::nullopt, 230), 0);
  EXPECT_EQ(kills_of_one_shot(Power::homing, 230), 2);
}

}  // namespace
}  // namespace quartet::invaders
