#include "games/supaplex/model/hint.h"

#include <gmock/gmock.h>

#include "games/supaplex/files/campaign.h"
#include "games/supaplex/files/progress.h"
#include "games/supaplex/model/game.h"
#include "shell/play/play_screen.h"
#include "support/player.h"

namespace quartet::supaplex {
namespace {

class SupaplexHints : public testing::Test {
 protected:
  void play(const std::string& level) {
    player.shell.handle(FileEvent{TextFile{"level.txt", level}});
  }
  void ask() {
    player.tap(Key::h);
    while (player.sees("Looking for a way")) player.wait(1);
  }
  const quartet::Run& run() const {
    return dynamic_cast<const PlayScreen&>(player.shell.top_screen()).run();
  }

  TestHost host;
  Player player{host};
};

TEST_F(SupaplexHints, GiveTheNextMovesFromWhereTheHeroStandsAndStopTheClock) {
  play("@::#\n##:#\nE*:#\n");
  player.tap(Key::right);
  player.wait(20);
  ask();
  EXPECT_TRUE(player.sees("→ ↓ ↓ ← ←"));
  const Ticks asked_at = run().status().ticks;
  player.wait(60);
  EXPECT_EQ(run().status().ticks, asked_at);
}

TEST_F(SupaplexHints, WarnOnlyWhenTheHeroMustNotStopBetweenTheMoves) {
  for (const std::string rules : {"", "ruleset: classic\n\n"}) {
    play(rules + "#####\n#O###\n#@###\n#:###\n#::E#\n#####\n");
    ask();
    EXPECT_TRUE(player.sees("Quickly, with no stops")) << rules;
    play(rules + "#####\n#:O:#\n#@::#\n###E#\n#####\n");
    ask();
    EXPECT_TRUE(player.sees("Your next moves")) << rules;
  }
}

TEST_F(SupaplexHints, ComeByTheirKeyAfterALossToo) {
  play("#O#\n#@#\n#:#\n#:E\n");
  player.tap(Key::down);
  player.wait(240);
  ASSERT_TRUE(player.sees("Kaboom!"));
  ask();
  EXPECT_TRUE(player.sees("No way from here"));
}

TEST_F(SupaplexHints, RewindToAMomentAtWhichTheHeroCanStandStill) {
  play("#####\n#:O:#\n#@::#\n#::##\n#E###\n");
  for (const Key key : {Key::right, Key::down}) {
    player.tap(key);
    player.wait(60);
  }
  player.wait(240);
  ask();
  player.click("Rewind");
  player.tap(Key::space);
  player.wait(240);
  EXPECT_FALSE(player.sees("Kaboom!"));
  EXPECT_GT(run().status().ticks, 240);
}

TEST_F(SupaplexHints, ShowADemosBumpsAsWaitsButNotItsUseOfATerminal) {
  play("ruleset: classic\nsolution: 5U R 1U R 3D R\n\n##T###\n#@::E#\n######\n");
  ask();
  EXPECT_TRUE(player.sees("wait → ↑ → wait →"));
}

TEST_F(SupaplexHints, SayThatThereIsNoWayAndRewindToWhereThereIs) {
  // Standing under the stone is safe. Stepping on lets it seal the way back.
  play("##O###\nE@:::#\n#*####\n");
  player.hold(Key::right, 40);
  player.wait(120);
  ask();
  EXPECT_TRUE(player.sees("Rewind"));
  player.click("Rewind");
  while (player.sees("Play them") && !run().simulation().is_decided()) {
    player.tap(Key::h);
    player.wait(70);
  }
  EXPECT_EQ(run().status().outcome, Outcome::won);
}

TEST_F(SupaplexHints, SayWhenALevelCannotBeWonAtAll) {
  play("@*:\n");
  ask();
  EXPECT_TRUE(player.sees("No way from here"));
  player.click("Continue");
  EXPECT_FALSE(run().flags().assisted);
}

TEST_F(SupaplexHints, LeadToAWinThatIsAssistedAndOpensOnlyTheNextLevel) {
  player.open(game(), {.level = 1});
  ask();
  while (player.shell.top_screen().traits().is_gameplay) {
    player.tap(Key::h);
    player.wait(70);
  }
  EXPECT_TRUE(player.sees("With help, so no medal"));
  player.click("Share");
  player.tap(Key::enter);
  EXPECT_THAT(host.clipboard, testing::HasSubstr("(Assisted)"));
  const Progress progress = must(load_progress(host.storage()));
  EXPECT_FALSE(progress.win_with(campaign()[0].setup, Help::none));
  EXPECT_TRUE(progress.is_open(campaign()[1].setup));
  EXPECT_FALSE(progress.is_open(campaign()[2].setup));
}

TEST_F(SupaplexHints, AreOfferedToAPlayerWhoStandsStillButNotInADailyEvent) {
  player.open(game(), {.level = 1});
  EXPECT_FALSE(player.sees("Hint"));
  player.wait(7 * ticks_per_second);
  EXPECT_TRUE(player.sees("Hint"));

  player.shell.open(play_event(player.shell.context(), game(), 20'820));
  player.wait(7 * ticks_per_second);
  EXPECT_FALSE(player.sees("Hint"));
  player.tap(Key::h);
  EXPECT_FALSE(run().flags().assisted);
}

// The clock jumps, so the solver gets no time.
HintSearch searched_in_no_time(const quartet::Run& run, const std::vector<Level>& solutions) {
  HintSearch search(run, solutions, std::nullopt);
  for (HintSearch::Time now{}; search.work(now);) now += std::chrono::minutes(1);
  return search;
}

TEST(SupaplexHintSearch, JoinsALevelsSolutionAnywhereAlongItEvenInMidStep) {
  for (const Level& level : campaign()) {
    quartet::Run run = solution_run(level);
    while (run.index()) {
    }
    run.rewind_to(run.status().ticks / 2 + 3);
    EXPECT_EQ(searched_in_no_time(run, {level}).line().value_or(WinningLine{}).first_tick,
              run.status().ticks)
        << level.setup.name;
  }
}

TEST(SupaplexHintSearch, DoesNotCallALevelLostForWantOfTime) {
  const HintSearch search = searched_in_no_time(quartet::Run(start_level(campaign().back())), {});
  EXPECT_FALSE(search.line());
  EXPECT_FALSE(search.is_lost());
}

}  // namespace
}  // namespace quartet::supaplex
