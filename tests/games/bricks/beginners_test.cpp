// A sample of what `bricks_levels beginners` measures in full.

#include "games/bricks/players.h"
#include "games/bricks/rules/forecast.h"
#include "games/bricks/screens/first_hint.h"
#include "support/checks.h"

namespace quartet::bricks {
namespace {

constexpr std::uint32_t sampled_seeds = 50;

int games_that_reach(int level, const auto& player_for) {
  int games = 0;
  for (std::uint32_t seed = 1; seed <= sampled_seeds; ++seed)
    games += play_to_level(level, start_of_level(seed), player_for(seed)).level == level ? 1 : 0;
  return games;
}

int hits_of_first_shot(std::uint32_t seed, Angle aim) {
  Forecast forecast(start_of_level(seed), aim);
  int work = aim_line_work;
  forecast.follow_all_balls(work);
  return forecast.shot().hits;
}

TEST(BricksBeginner, WhoAimsStraightAtBlocksClearsTheFirstLevel) {
  EXPECT_GE(games_that_reach(2, straight_aimer), sampled_seeds * 9 / 10);
}

TEST(BricksBeginner, WhoShootsNearTheHintsFingerAtLeastDoublesTheBalls) {
  for (const Angle aim : {lesson_aim - degree, lesson_aim, lesson_aim + degree}) {
    for (std::uint32_t seed = 1; seed <= sampled_seeds; ++seed)
      EXPECT_GE(hits_of_first_shot(seed, aim), 2 * first_balls) << seed << " at " << aim;
  }
}

TEST(BricksBeginner, WhoKeepsToOneFlatAngleSeldomEarnsTheBronzeCup) {
  for (const Angle aim : {least_aim, most_aim})
    EXPECT_LE(games_that_reach(6, [aim](std::uint32_t) { return fixed_aimer(aim); }),
              sampled_seeds / 5)
        << aim;
}

}  // namespace
}  // namespace quartet::bricks
