#include <set>

#include "games/invaders/battle.h"
#include "games/invaders/rules/boss.h"
#include "games/invaders/rules/boss_damage.h"
#include "games/invaders/rules/swarm.h"

namespace quartet::invaders {
namespace {

TEST(InvadersWaves, FlyInFromOffTheFieldToTheirPlacesWithoutTouchingAFighter) {
  for (int level = 1; level <= level_count; ++level) {
    Battle battle = second_rules(level);
    const State& state = battle.state;
    EXPECT_TRUE(std::ranges::none_of(state.aliens, &Alien::is_on_field));
    while (!std::ranges::all_of(state.aliens, &Alien::in_formation)) {
      battle.state.swarm.ticks_to_fire = battle.state.swarm.ticks_to_tactic = 99;
      for (const Alien& alien : battle.play(1).state.aliens)
        ASSERT_LT(box_at(alien.at, alien_size).bottom(), landing_line) << level;
    }
    for (const Alien& alien : battle.play(1).state.aliens) {
      EXPECT_TRUE(state.plan().waves.front().has(alien.slot));
      EXPECT_EQ(alien.at, home_of(state, alien.slot));
    }
  }
}

TEST(InvadersWaves, EachHaveAShapeOfTheirOwn) {
  std::set<std::vector<std::string>> shapes;
  for (const LevelPlan& plan : shaped_levels(Mode::normal)) {
    for (const Wave& wave : plan.waves) EXPECT_TRUE(shapes.insert(wave.shape).second);
  }
}

TEST(InvadersWaves, ComeAsReinforcementsBeforeALevelCanEnd) {
  Battle battle = second_rules(2).settle();
  battle.state.aliens.resize(11);
  EXPECT_EQ(battle.play(5).count(What::reinforced), 0);
  battle.state.aliens.clear();
  EXPECT_EQ(battle.play(1).count(What::reinforced), 1);
  battle.state.aliens.clear();
  EXPECT_EQ(battle.play(1).count(What::level_cleared), 1);
}

TEST(InvadersDivers, ComeFromLevelThreeAndReturnToTheirPlaces) {
  for (const int level : {1, 2}) {
    Battle battle = second_rules(level);
    battle.unhurt = true;
    EXPECT_EQ(battle.play(1200).count(What::alien_dived), 0);
  }
  Battle battle = second_rules(3);
  battle.unhurt = true;
  const std::vector<Alien>& aliens = battle.until(What::alien_dived).state.aliens;
  const Alien& diver = *std::ranges::find_if(aliens, &Alien::is_attacking);
  int lowest = 0;
  while (!diver.in_formation()) {
    battle.play(1);
    lowest = std::max(lowest, to_px(diver.at.y));
  }
  EXPECT_GT(lowest, fighter_y);
  EXPECT_EQ(diver.at, home_of(battle.state, diver.slot));
}

TEST(InvadersSpores, FallFromJelliesFromLevelSix) {
  const auto spores_on = [](int level) {
    Battle battle = second_rules(level).settle();
    battle.shoot(std::ranges::find(battle.state.aliens, Species::jelly, &Alien::species)->at);
    return battle.count(What::spore_dropped);
  };
  EXPECT_EQ(spores_on(3), 0);
  EXPECT_EQ(spores_on(6), 1);
}

TEST(InvadersLevels, KillAFighterThatStandsStillAndFires) {
  for (std::uint32_t seed = 1; seed <= 10; ++seed) {
    Battle battle = second_rules(1, 1, seed);
    EXPECT_GT(battle.play(50 * ticks_per_second, firing).count(What::fighter_hit), 0) << seed;
    EXPECT_EQ(battle.play(70 * ticks_per_second, firing).state.outcome, Outcome::lost) << seed;
  }
}

class InvadersCarrier : public testing::Test {
 protected:
  InvadersCarrier() {
    battle.unhurt = true;
    battle.until(What::boss_warned);
  }

  void destroy(int part) {
    while (has_part(boss, part)) battle.shoot(boss.at + from_px(boss_parts[part].box.centre()));
  }
  int damage_of_a_shot_at_the_eye() {
    const int before = boss.health;
    return before - battle.shoot(boss.at).state.boss.health;
  }
  std::set<Attack> next_attacks() {
    std::set<Attack> attacks;
    for (int round = 0; round < 4; ++round)
      attacks.insert(battle.until(What::boss_warned).state.boss.attack);
    return attacks;
  }

  Battle battle = second_rules(boss_level);
  Boss& boss = battle.state.boss;
};

TEST_F(InvadersCarrier, OpensItsEyeForExtraDamageWhenAPartBreaks) {
  EXPECT_EQ(damage_of_a_shot_at_the_eye(), 1);
  destroy(0);
  EXPECT_EQ(battle.count(What::part_broken), 1);
  EXPECT_EQ(damage_of_a_shot_at_the_eye(), eye_damage);
}

TEST_F(InvadersCarrier, ChangesItsAttacksOnceItsTurretsAreGone) {
  EXPECT_THAT(next_attacks(), ElementsAre(Attack::fan, Attack::volley));
  destroy(0);
  destroy(1);
  EXPECT_THAT(next_attacks(), ElementsAre(Attack::volley, Attack::nova));
}

TEST_F(InvadersCarrier, LaunchesNoEscortsOnceItsHangarsAreGone) {
  destroy(2);
  destroy(3);
  battle.state.aliens.clear();
  boss.health = boss.full_health / 2;
  EXPECT_THAT(next_attacks(), ElementsAre(Attack::beam, Attack::seekers));
  EXPECT_THAT(battle.state.aliens, IsEmpty());
}

TEST_F(InvadersCarrier, HasEscortsThatDiveAndWhoseLossOpensItsEye) {
  battle.until(What::alien_dived);
  battle.state.aliens.resize(1);
  boss.eye_ticks = 0;
  battle.shoot(battle.state.aliens.front().at);
  EXPECT_GT(boss.eye_ticks, 3 * ticks_per_second);
}

}  // namespace
}  // namespace quartet::invaders
