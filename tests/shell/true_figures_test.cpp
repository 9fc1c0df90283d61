#include "games/supaplex/classic/sample_files.h"
#include "games/supaplex/model/par_times.h"
#include "model/daily.h"
#include "model/standing.h"
#include "model/table_record.h"
#include "support/command.h"
#include "support/play_throughs.h"
#include "support/scratch_folder.h"
#include "text/durations.h"

namespace quartet {
namespace {

class HostInTheEast : public TestHost {
 public:
  std::string local_time(std::int64_t date) const override {
    return TestHost::local_time(date + std::int64_t{3} * 3600);
  }
};

TEST(BricksTable, DatesARecordByThePlayersOwnClock) {
  HostInTheEast host;
  const ScoreBoard board = game_named("bricks").boards.front();
  must(
      board.table.save(host.storage(), {{.names = {""}, .score = 5, .date = seconds_per_day - 1}}));
  Player player(host);
  player.shell.open(make_high_scores_screen(player.shell.context(), shown(game_named("quantum")),
                                            {board}, {[](Canvas&, Ticks) {}}));
  EXPECT_TRUE(player.sees("1970-01-02"));
}

TEST(SupaplexMedals, GoToEveryTimeThatReadsTheSameAsTheirs) {
  for (const auto& [name, rate] :
       {std::pair("first-spark", 60), std::pair("school/heavy-going", 35)}) {
    const ParTimes par = supaplex::par_times_of({.name = name}).value_or(ParTimes{});
    for (const Medal medal : medals) {
      EXPECT_THAT(format_duration(par.of(medal), rate), testing::EndsWith(".0"));
      EXPECT_THAT(format_duration(par.of(medal) + 1, rate), testing::EndsWith(".1"));
    }
  }
}

TEST(TimeMargin, IsNeverShownAsZero) {
  TestHost host;
  Player player(host);
  Context& context = player.shell.context();
  const Game& game = game_named("quantum");
  Replay replay = quartet::Run(must(game.start({}))).replay(0);
  replay.result = {9002, Outcome::won, 5, 100};
  must(game.boards.front().table.save(host.storage(), {{{""}, 100, 5, true, 9000}}));
  TableRecord record(game.boards.front(), replay, "id");
  must(record.store(context));
  EXPECT_EQ(record.margin(context.tr), "0:00.03 behind your best");
}

TEST(EndlessGoal, IsNotAdvancedByTheCampaign) {
  TestHost host;
  Player player(host);
  const Game& game = game_named("quantum");
  crash_until_over(player, open_new_run(player, game, {.seed = 2}));
  const GoalProgress progress = must(load_goal_progress(host.storage(), "quantum"));
  const std::vector<Standing> standings = standings_of(game.goals, progress, host.storage());
  EXPECT_GT(standings.front().best, 0);
  ASSERT_EQ(standings.back().goal->id, "endless");
  EXPECT_EQ(standings.back().best, 0);
}

TEST(PackWin, NamesNoGoalAsItAdvancesNone) {
  TestHost host;
  Player player(host);
  player.shell.handle(FileEvent{TextFile{"LEVELS.DAT", supaplex::classic::sample_set(2)}});
  player.hold(Key::right, 150);
  ASSERT_TRUE(player.sees("Level complete!"));
  EXPECT_THAT(player.read(), Not(Contains(StartsWith("Next: "))));
}

TEST(DailyTable, TakesTodaysResultEvenIfItIsFullOfDaysInTheFuture) {
  TestHost host;
  host.clock = 100 * seconds_per_day;
  const Game& game = game_named("quantum");
  const ScoreTable table = daily_board(game.boards.front()).table;
  HighScores future;
  for (int ahead = high_score_count; ahead > 0; --ahead)
    future.push_back({.names = {""}, .score = 1, .date = host.clock + ahead * seconds_per_day});
  must(table.save(host.storage(), future));
  Player player(host);
  crash_until_over(player, open_play(player, play_former_daily(player.shell.context(), game, 100)));
  EXPECT_EQ(must(table.load(host.storage())).back().day(), 100);
}

TEST(Refusals, NameTheTrueCause) {
  const std::string zip("PK\3\4\x14\0\0\0\x08\0", 10);
  const std::string not_whole = "a: the archive is empty, damaged or cut short";
  const std::string empty = "a: the file is empty";
  // Only the window and `import` look into an archive.
  for (const auto& [bytes, on_import, otherwise] : std::vector<std::array<std::string, 3>>{
           {zip, not_whole, "a: this is a ZIP archive; import it, or unpack it first"},
           {"", empty, empty}}) {
    TestHost host;
    Player player(host);
    player.shell.handle(FileEvent{TextFile{"a", bytes}});
    EXPECT_TRUE(player.sees(on_import));
    const ScratchFolder scratch;
    for (const std::string command : {"verify", "watch", "share", "import"})
      EXPECT_THAT(
          Command({command, scratch.write("a", bytes), "--data-dir", scratch.path("data")}).errors,
          HasSubstr(command == "import" ? on_import : otherwise));
  }
}

}  // namespace
}  // namespace quartet
