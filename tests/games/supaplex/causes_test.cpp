#include "games/supaplex/model/causes.h"

#include "games/supaplex/adapters/adapter.h"
#include "support/player.h"

namespace quartet::supaplex {
namespace {

// What a player is told who holds that input on the map for two seconds.
std::string cause_on(const std::string& map, Input input = {}) {
  Run run(start_level(must(parse_level({"map", map}))));
  for (int tick = 0; tick < 2 * ticks_per_second; ++tick) run.step(code_of(input, 1));
  const std::optional<Phrase> cause = cause_of_death(run);
  return cause ? std::string(cause->english()) : "";
}

TEST(SupaplexDeath, IsPutDownToWhatFell) {
  EXPECT_EQ(cause_on("O#\n.#\n@E"), "Hit by a falling stone");
  EXPECT_EQ(cause_on("*#\n.#\n@E"), "Hit by a falling electron");
}

TEST(SupaplexDeath, IsPutDownToScissorsEvenUnderARestingStone) {
  EXPECT_EQ(cause_on("###O#\n>..@E"), "Cut by scissors");
  EXPECT_EQ(cause_on("E@>", Input::hold(Direction::right)), "Cut by scissors");
}

TEST(SupaplexDeath, IsPutDownToABlastBesideTheHero) {
  EXPECT_EQ(cause_on("#O##\n#.##\n#.@E\n#v##"), "Caught in a blast");
}

TEST(SupaplexDeath, HasNoCauseWhileTheHeroLives) { EXPECT_EQ(cause_on("O#\n@E"), ""); }

}  // namespace
}  // namespace quartet::supaplex
