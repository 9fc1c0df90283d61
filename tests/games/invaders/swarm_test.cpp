#include <set>

#include "games/invaders/battle.h"
#include "games/invaders/rules/bullets.h"
#include "games/invaders/rules/swarm.h"

namespace quartet::invaders {
namespace {

int rightmost_pixel(const State& state) {
  return to_px(std::ranges::max(state.aliens, {}, [](const Alien& alien) { return alien.at.x; })
                   .at.x) +
         alien_size.width / 2;
}

// Plays up to the next turn, and returns by how many px the swarm dropped.
int next_descent(Battle& battle) {
  const Swarm before = battle.state.swarm;
  battle.unhurt = true;
  while (battle.state.swarm.heading == before.heading && battle.state.outcome == Outcome::playing)
    battle.play(1);
  return to_px(battle.state.swarm.origin.y - before.origin.y);
}

TEST(InvadersSwarm, IsLinedUpAsTheTableSays) {
  for (int level = 1; level <= level_count; ++level) {
    const State state = Battle(level).state;
    EXPECT_EQ(state.aliens.size(), state.plan().columns * state.plan().rows.size());
    for (const Alien& alien : state.aliens)
      EXPECT_EQ(alien.species, state.plan().rows[alien.slot.y]);
  }
}

TEST(InvadersSwarm, StartsAtTheTopAndMarchesRightToTheEdgeThenDropsAndTurns) {
  for (int level = 1; level <= level_count; ++level) {
    Battle battle(level);
    const Point start = battle.state.swarm.origin;
    EXPECT_EQ(to_px(start.y), swarm_top_y);
    EXPECT_EQ(next_descent(battle), battle.state.plan().descent);
    EXPECT_EQ(rightmost_pixel(battle.state), right_edge);
    EXPECT_GT(battle.state.swarm.origin.x, start.x);
    EXPECT_EQ(battle.state.swarm.heading, -1);
  }
}

TEST(InvadersSwarm, DescendsExactlyTwiceAsFarForTwoPlayers) {
  for (int level = 1; level <= level_count; ++level) {
    Battle one(level, 1);
    Battle two(level, 2);
    for (int turn = 0; turn < 3; ++turn) EXPECT_EQ(next_descent(two), 2 * next_descent(one));
  }
}

TEST(InvadersSwarm, MarchesToTheRealEdgeOnceItsOuterColumnsAreDead) {
  Battle battle(2);
  std::erase_if(battle.state.aliens, [](const Alien& alien) { return alien.slot.x > 3; });
  next_descent(battle);
  EXPECT_EQ(rightmost_pixel(battle.state), right_edge);
}

TEST(InvadersSwarm, DropsOnceWhenItsOuterColumnDiesJustAsItReachesTheEdge) {
  for (int level = 1; level <= level_count; ++level) {
    Battle scout(level);
    next_descent(scout);
    for (const int early : {-1, 0, 1, 2}) {
      Battle battle(level);
      battle.unhurt = true;
      battle.play(static_cast<int>(scout.state.tick) - early);
      const int outer = battle.state.plan().columns - 1;
      std::erase_if(battle.state.aliens, [&](const Alien& alien) { return alien.slot.x == outer; });
      if (battle.state.swarm.heading > 0) next_descent(battle);
      EXPECT_EQ(to_px(battle.play(90).state.swarm.origin.y),
                swarm_top_y + battle.state.plan().descent)
          << level;
    }
  }
}

TEST(InvadersSwarm, MarchesAndBeatsFasterAsItThins) {
  Battle full(2);
  Battle thin(2);
  thin.state.aliens.resize(3);
  EXPECT_GT(swarm_velocity(thin.state), 2 * swarm_velocity(full.state));
  EXPECT_GT(thin.play(200).count(What::beat), 2 * full.play(200).count(What::beat));
}

TEST(InvadersSwarm, ChangesItsMannerAndSpeedFromLevelToLevel) {
  const auto plans = standard_setup(1, 1).plans;
  std::set<March> manners{plans.front().march};
  for (std::size_t index = 1; index < plans.size(); ++index) {
    EXPECT_NE(plans[index].march, plans[index - 1].march);
    EXPECT_NE(plans[index].speed, plans[index - 1].speed);
    manners.insert(plans[index].march);
  }
  EXPECT_GE(manners.size(), 4);
}

TEST(InvadersSwarm, MovesDifferentlyInEachManner) {
  std::set<std::vector<int>> pictures;
  for (int manner = 0; manner <= static_cast<int>(last_value(March{})); ++manner) {
    Battle battle;
    battle.state.plans.front().march = static_cast<March>(manner);
    std::vector<int> picture;
    for (const Alien& alien : battle.play(50).state.aliens)
      picture.insert(picture.end(), {alien.at.x, alien.at.y});
    EXPECT_TRUE(pictures.insert(picture).second);
  }
}

TEST(InvadersSwarm, LosesAnAlienToOneHitWhichScoresByItsKindForWhoeverFired) {
  Battle battle(5, 2);
  std::set<std::int64_t> prices;
  for (int species = 0; species < 5; ++species) {
    const Alien alien =
        *std::ranges::find(battle.state.aliens, static_cast<Species>(species), &Alien::species);
    const auto living = battle.state.aliens.size();
    battle.fighter(1).score = 0;
    EXPECT_EQ(battle.shoot(alien.at, 1).state.aliens.size(), living - 1);
    prices.insert(battle.fighter(1).score);
  }
  EXPECT_THAT(prices, ElementsAre(10, 20, 30, 40, 50));
  EXPECT_EQ(battle.fighter(0).score, 0);
}

TEST(InvadersSwarm, FiresSometimesAtRandomAndSometimesFromTheBottomRankNearestAFighter) {
  int aimed = 0;
  std::set<int> rows;
  for (std::uint32_t seed = 1; seed <= 100; ++seed) {
    Battle battle(1, 1, seed);
    const Event shot = battle.until(What::alien_fired).events.back();
    const int row = (shot.at.y - swarm_top_y) / swarm_pitch.height;
    rows.insert(row);
    if (row == 4 && std::abs(shot.at.x - to_px(battle.fighter().x)) <= swarm_pitch.width) ++aimed;
  }
  EXPECT_NEAR(aimed, 50, 15);
  EXPECT_EQ(rows.size(), 5);
}

TEST(InvadersSwarm, LandsOnAPlayerWhoNeverFiresWhateverLivesAreLeft) {
  for (int level = 1; level <= level_count; ++level) {
    Battle battle(level, 2);
    battle.unhurt = true;
    battle.play(10 * 60 * ticks_per_second);
    EXPECT_EQ(battle.state.outcome, Outcome::lost);
    EXPECT_EQ(battle.events.back().what, What::swarm_landed);
    EXPECT_GT(battle.state.lives, 0);
  }
}

TEST(InvadersSwarm, OnceDeadLeadsToTheNextLevelAndAfterTheLastToTheBoss) {
  Battle battle;
  for (int level = 1; level <= level_count; ++level) {
    EXPECT_EQ(battle.state.level, level);
    battle.state.aliens.resize(1);
    battle.shoot(battle.state.aliens.front().at).play(Tuning().interlude_ticks);
  }
  EXPECT_EQ(battle.count(What::level_cleared), level_count);
  EXPECT_TRUE(battle.state.facing_boss());
}

}  // namespace
}  // namespace quartet::invaders
