// The daily events themselves. tools/daily_report.py plays a whole year of them.
#include <set>

#include "games/supaplex/model/event.h"
#include "games/supaplex/solver/quick_way.h"
#include "run/packed_inputs.h"
#include "support/command.h"
#include "support/days.h"

namespace quartet {
namespace {

constexpr int new_year = 20'819;  // 2027-01-01
constexpr int most_twists = 9;

class Events : public testing::TestWithParam<const char*> {
 protected:
  const Game& game = game_named(GetParam());
};
INSTANTIATE_TEST_SUITE_P(, Events, testing::Values("supaplex", "quantum", "invaders", "bricks"),
                         [](const auto& each) { return std::string(each.param); });

TEST_P(Events, HaveAtLeastSixTwistsAndTheExpertFinishesEach) {
  std::set<std::string> twists;
  for (int day = new_year; day < new_year + most_twists; ++day) {
    const quartet::Run run =
        played_by_bot(quartet::Run(start_event(game, day)), game, Skill::expert, Grip::exact);
    const DailyEvent& event = *event_of(run.simulation());
    twists.insert(Translator(languages.front())(event.twist));
    EXPECT_GE(stars_for(run.status(), event, game.event_ranking), 1) << format_day(day);
    EXPECT_EQ(stars_for(result_at(event.par[0]), event, game.event_ranking), 2);
    EXPECT_EQ(stars_for(result_at(event.par[1]), event, game.event_ranking), 3);
  }
  EXPECT_GE(twists.size(), 6U);
}

TEST_P(Events, AreLostWithinTwoMinutesByAPlayerWhoDoesNothing) {
  const Json summary =
      Command({"sim", GetParam(), "--daily", "2027-01-01", "--ticks", "9000"}).summary();
  EXPECT_EQ(summary["outcome"], "lost");
  EXPECT_LE(summary["ticks"], event_time_limit);
}

TEST_P(Events, DifferOnTwoDaysWithTheSameTwist) {
  constexpr int whole_rounds = 504;  // Days in which every game's twists come round.
  const auto way_on = [&](int day) {
    return played_by_bot(quartet::Run(start_event(game, day)), game, Skill::expert)
        .inputs()
        .value_or(InputLog());
  };
  EXPECT_NE(pack_inputs(way_on(new_year)), pack_inputs(way_on(new_year + whole_rounds)));
}

TEST(DailyLevels, NeverRepeatNeedNoHasteAndAreNotBestWonByAGreedyWalk) {
  std::set<supaplex::Rows> maps;
  for (int day = new_year; day < new_year + 36; ++day) {
    const supaplex::Setup& setup = supaplex::event_level(day).setup;
    EXPECT_TRUE(maps.insert(setup.rows).second);
    const supaplex::State start = supaplex::Rules::start(setup);
    const auto best = supaplex::quick_way(start);
    const auto greedy = supaplex::greedy_way(start);
    EXPECT_TRUE(best && (!greedy || greedy->ticks > best->ticks)) << format_day(day);
    EXPECT_TRUE(supaplex::has_patient_way(start));
  }
}

TEST(DailyOption, NamesWhatIsWrongWithIt) {
  for (const char* date : {"2027-02-30", "today", "27-1-1", ""})
    EXPECT_THAT(Command({"sim", "bricks", "--daily", date}).errors,
                HasSubstr("--daily: expected a date such as 2027-01-31"));
  EXPECT_THAT(Command({"sim", "bricks", "--daily", "2027-01-01", "--seed", "4"}).errors,
              HasSubstr("the day decides the whole setup"));
}

}  // namespace
}  // namespace quartet
