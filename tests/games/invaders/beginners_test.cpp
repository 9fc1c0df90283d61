#include <gmock/gmock.h>

#include <algorithm>

#include "games/invaders/battle.h"
#include "games/invaders/rules/fighters.h"

namespace quartet::invaders {
namespace {

constexpr std::uint32_t seeds = 50;

// Flies from edge to edge with fire held, and never dodges.
Battle sweep_first_level(std::uint32_t seed) {
  Battle battle = third_rules(1, 1, seed);
  bool goes_left = seed % 2 == 0;
  while (battle.state.outcome == Outcome::playing && battle.state.interlude_ticks == 0) {
    if (battle.fighter().x == leftmost_fighter_x) goes_left = false;
    if (battle.fighter().x == rightmost_fighter_x) goes_left = true;
    battle.play(1, {{goes_left, !goes_left, true}});
  }
  return battle;
}

TEST(InvadersBeginner, WhoStandsStillLastsFortyFiveSecondsAndThenLoses) {
  for (std::uint32_t seed = 1; seed <= seeds; ++seed) {
    for (const Input input : {firing, Input{}}) {
      Battle battle = third_rules(1, 1, seed);
      EXPECT_EQ(battle.play(45 * ticks_per_second, input).state.outcome, Outcome::playing) << seed;
      EXPECT_EQ(battle.play(120 * ticks_per_second, input).state.outcome, Outcome::lost) << seed;
    }
  }
}

TEST(InvadersBeginner, WhoSweepsAndFiresClearsTheFirstLevel) {
  for (std::uint32_t seed = 1; seed <= seeds; ++seed)
    EXPECT_EQ(sweep_first_level(seed).count(What::level_cleared), 1) << seed;
}

TEST(InvadersBeginner, IsNotFiredAtUntilTheyHaveMovedAndScoredOrWaitedLong) {
  EXPECT_EQ(third_rules().play(14 * ticks_per_second).count(What::alien_fired), 0);
  Battle battle = third_rules().until(What::alien_killed, firing);
  for (int turn = 0; turn < 5; ++turn) battle.play(60, {{turn % 2 == 0, turn % 2 == 1}});
  EXPECT_GT(battle.count(What::alien_fired), 0);
}

TEST(InvadersBeginner, MeetsOnlyShotsThatFallStraightOnTheFirstLevel) {
  Battle battle = third_rules();
  battle.unhurt = true;
  while (battle.state.outcome == Outcome::playing) {
    for (const Shot& shot : battle.play(1).state.shots) ASSERT_EQ(shot.velocity.x, 0);
  }
  EXPECT_GT(battle.count(What::alien_fired), 5);
}

TEST(InvadersHits, EachSayWhatMadeThem) {
  for (const auto& [kind, harm] : {std::pair(ShotKind::bolt, Harm::bolt),
                                   {ShotKind::seeker, Harm::seeker},
                                   {ShotKind::spore, Harm::spore}}) {
    Battle battle = third_rules();
    battle.state.shots.push_back({kind, battle.fighter().at()});
    EXPECT_EQ(std::ranges::find(battle.play(1).events, What::fighter_hit, &Event::what)->harm,
              harm);
  }
}

}  // namespace
}  // namespace quartet::invaders
