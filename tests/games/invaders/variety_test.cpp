#include <gmock/gmock.h>

#include <algorithm>
#include <numeric>
#include <set>

#include "games/invaders/battle.h"
#include "games/invaders/rules/attacks.h"
#include "games/invaders/rules/scoring.h"
#include "games/invaders/rules/swarm.h"

namespace quartet::invaders {
namespace {

std::vector<LevelPlan> levels_of(std::uint32_t seed, int players = 1) {
  return third_rules(1, players, seed).state.plans;
}

int points_of(const std::vector<LevelPlan>& plans) {
  int points = 0;
  for (const LevelPlan& plan : plans) {
    for (const Wave& wave : plan.waves) {
      for (std::size_t row = 0; row < wave.shape.size(); ++row)
        points +=
            points_for(plan.rows[row]) * static_cast<int>(std::ranges::count(wave.shape[row], '#'));
    }
  }
  return points;
}

TEST(InvadersFormations, DifferFromGameToGameButAreWorthAboutTheSame) {
  std::set<std::vector<std::string>> openings;
  std::vector<int> points;
  for (std::uint32_t seed = 1; seed <= 50; ++seed) {
    openings.insert(levels_of(seed).front().waves.front().shape);
    points.push_back(points_of(levels_of(seed)));
  }
  const int mean = std::accumulate(points.begin(), points.end(), 0) / 50;
  for (const int each : points) EXPECT_NEAR(each, mean, mean * 0.1);
  EXPECT_GT(openings.size(), 30);
}

TEST(InvadersFormations, AreTheSameForASeedOnWhicheverLevelItStarts) {
  EXPECT_TRUE(third_rules(5, 1, 7).state.plans == levels_of(7));
}

TEST(InvadersFormations, AllComeInOverTheTopAndKeepHigh) {
  for (int level = 1; level <= level_count; ++level) {
    Battle battle = third_rules(level, 1, level);
    std::set<std::pair<int, int>> arrived;
    while (!std::ranges::all_of(battle.state.aliens, &Alien::in_formation)) {
      battle.state.swarm.ticks_to_tactic = 99;
      for (const Alien& alien : battle.play(1).state.aliens) {
        const bool arrives =
            alien.is_on_field() && arrived.emplace(alien.slot.x, alien.slot.y).second;
        ASSERT_LT(to_px(alien.at.y), arrives ? swarm_top_y : fighter_y - 90) << level;
      }
    }
  }
}

TEST(InvadersFormations, StartFromTheTopWhenTheyReinforceASwarmThatHasSunk) {
  Battle battle = third_rules(2).settle();
  battle.state.swarm.origin.y += from_px(120);
  battle.play(1).state.aliens.resize(5);
  battle.until(What::reinforced).settle();
  EXPECT_LE(to_px(battle.state.swarm.origin.y), swarm_top_y + battle.state.plan().descent);
  for (const Alien& alien : battle.play(1).state.aliens)
    EXPECT_EQ(alien.at, home_of(battle.state, alien.slot));
}

TEST(InvadersFits, AreDrawnFromTheSeedAndEachUseTheirOwnAttacks) {
  std::set<Fit> fits;
  std::set<Attack> attacks;
  for (std::uint32_t seed = 1; seed <= 30; ++seed) {
    Battle battle = third_rules(boss_level, 1, seed);
    battle.unhurt = true;
    Boss& boss = battle.state.boss;
    if (!fits.insert(boss.fit).second) continue;
    std::vector<Attack> used;
    for (int round = 0; round < 6; ++round) {
      used.push_back(battle.until(What::boss_warned).state.boss.attack);
      if (round % 2 == 1) boss.health -= boss.full_health * 7 / 20;
    }
    EXPECT_THAT(used, testing::ElementsAreArray(attacks_of(boss.fit)));
    attacks.insert(used.begin(), used.end());
  }
  EXPECT_EQ(fits.size(), 3);
  EXPECT_EQ(attacks.size(), 14);
}

TEST(InvadersHardMode, PaysDoubleAndItsAliensFireAsTheyDie) {
  const auto after_a_kill = [](Mode mode) {
    Battle battle = third_rules(1, 1, 1, mode).settle();
    battle.events.clear();
    return battle.shoot(battle.state.aliens.front().at);
  };
  EXPECT_EQ(after_a_kill(Mode::hard).fighter().score,
            2 * after_a_kill(Mode::normal).fighter().score);
  EXPECT_EQ(after_a_kill(Mode::hard).count(What::alien_fired), 1);
  EXPECT_EQ(after_a_kill(Mode::normal).count(What::alien_fired), 0);
}

TEST(InvadersTwoPlayers, GetTwiceAsMuchToShoot) {
  EXPECT_NEAR(points_of(levels_of(1, 2)), 2 * points_of(levels_of(1)),
              points_of(levels_of(1)) * 0.2);
}

}  // namespace
}  // namespace quartet::invaders
