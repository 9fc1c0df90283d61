#include <span>

#include "games/supaplex/adapters/adapter.h"
#include "games/supaplex/files/campaign.h"
#include "games/supaplex/solver/puzzles.h"
#include "games/supaplex/trials.h"
#include "support/checks.h"
#include "support/command.h"
#include "support/scratch_folder.h"

namespace quartet::supaplex {
namespace {

constexpr int lesson_count = 6;

TEST(SupaplexCampaign, FillsTheMenuWithTitledLevelsOfWhichTwelveAreLarge) {
  ASSERT_EQ(campaign().size(), 28);
  int large = 0;
  for (const Level& level : campaign()) {
    const auto [width, height] = Grid::of(level.setup.rows).size;
    EXPECT_TRUE(width <= 37 && height <= 25) << level.setup.name;
    EXPECT_EQ(level.setup.titles.size(), languages.size()) << level.setup.name;
    if (width >= 30 && height >= 18) ++large;
  }
  EXPECT_GE(large, 12);
}

TEST(SupaplexCampaign, AfterTheLessonsIsNeverWonByWalkingToTheNearestElectron) {
  EXPECT_TRUE(greedy_bot_wins(campaign().front().setup));
  for (const Level& level : std::span(campaign()).subspan(lesson_count))
    EXPECT_FALSE(greedy_bot_wins(level.setup)) << level.setup.name;
}

TEST(SupaplexCampaign, LeavesAThirdOfASecondForEveryStep) {
  // The hero must cross a shaft just ahead of a falling stone.
  EXPECT_THAT(
      TimingCheck(must(parse_level({"", "solution: DRR\n#O#\n#.#\n@.#\n..E"}))).tight_steps(),
      Not(IsEmpty()));
  for (const Level& level : campaign())
    EXPECT_THAT(TimingCheck(level).tight_steps(), IsEmpty()) << level.setup.name;
}

TEST(SupaplexCampaign, IsNeverSpoiltByStandingStillAtTheStart) {
  for (const Level& level : campaign()) {
    EXPECT_EQ(outlook_of(state_after(level.setup, std::string(60, '.'))), Outlook::open)
        << level.setup.name;
  }
}

TEST(SupaplexCampaign, SimPlaysTodaysLevel13UnderAnyRules) {
  const std::string today = start_level(campaign()[12])->hash();
  EXPECT_EQ(Command({"sim", "supaplex", "--level", "13"}).summary()["hash"], today);
  for (const char* rules : {"1", "latest"})
    EXPECT_EQ(Command({"sim", "supaplex", "--level", "13", "--rules", rules}).summary()["hash"],
              today);
}

TEST(SupaplexSolver, SolvesTheFirstFourteenLevels) {
  for (const Level& level : std::span(campaign()).first(14)) {
    const auto solver = solver_for(Rules::start(level.setup));
    while (solver->searching() && solver->positions_tried() < 150'000) solver->work();
    EXPECT_EQ(state_after(level.setup, solver->solution().value_or("")).outcome, Outcome::won)
        << level.setup.name;
  }
}

TEST(SupaplexSolver, PrintsTheMovesOrSaysNoneFound) {
  const ScratchFolder scratch;
  EXPECT_EQ(Command({"solve", scratch.write("a", "@*:E")}).out, "RRR\n");
  for (const char* map : {"@*#E", "@*", "@CE"}) {
    const Command command({"solve", scratch.write("a", map), "--seconds", "1"});
    EXPECT_EQ(command.status, 1);
    EXPECT_THAT(command.errors, testing::EndsWith(": none found\n"));
  }
  EXPECT_EQ(Command({"solve", scratch.write("a", "@?")}).status, 2);
  EXPECT_EQ(Command({"edit", scratch.path("a")}).status, 2);
}

}  // namespace
}  // namespace quartet::supaplex
