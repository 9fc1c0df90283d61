// The daily quartet, as one player meets it.
#include "model/standing.h"
#include "store/diaries.h"
#include "support/days.h"

namespace quartet {
namespace {

class Daily : public InEachLanguage {
 protected:
  Diary diary() { return must(load_own_diary(host.storage())); }

  // Opens the card of the launcher's game with that index, from the launcher.
  static void open_card(Player& player, int index) {
    player.click("Daily");
    player.click(player.shell.top_screen().targets()[index].centre());
  }

  static const quartet::Run& run_of(const Player& player) {
    return dynamic_cast<const PlayScreen&>(player.shell.top_screen()).run();
  }

  static void begin_race(Player& player) {
    open_card(player, 1);
    player.click("Play");
    player.hold(Key::x, 200);
  }

  const Game& race = game_named("quantum");
};
INSTANTIATE_TEST_SUITE_P(, Daily, testing::ValuesIn(languages), InEachLanguage::name);

TEST_P(Daily, OnlyTheFirstTryCountsAndSetsNoOtherRecord) {
  Player player(host, GetParam());
  const Game& bricks = game_named("bricks");
  finish_event(player, bricks, Skill::novice);
  EXPECT_TRUE(player.sees("This was the try that counts"));
  const Diary first = diary();
  ASSERT_THAT(first.tries, SizeIs(1));

  finish_event(player, bricks, Skill::expert);
  EXPECT_TRUE(player.sees("Practice is not ranked"));
  EXPECT_EQ(diary(), first);
  EXPECT_THAT(must(bricks.boards.front().table.load(host.storage())), IsEmpty());
}

TEST_P(Daily, AFirstTryIsContinuedFromItsCardOrItsOptionEvenAfterMidnight) {
  const int day = today(host);
  Ticks left_at = 0;
  {
    Player player(host, GetParam());
    begin_race(player);
    left_at = run_of(player).status().ticks;
  }
  EXPECT_THAT(diary().tries, IsEmpty());
  {
    Player player(host, GetParam());
    open_card(player, 1);
    player.click("Continue");
    EXPECT_EQ(run_of(player).status().ticks, left_at);
  }
  host.clock += seconds_per_day;
  Player player(host, GetParam());
  player.open(race, {.daily = day});
  EXPECT_EQ(run_of(player).status().ticks, left_at);
  while (player.shell.top_screen().traits().is_gameplay) player.hold(Key::x, 10);
  EXPECT_NE(diary().find(day, "quantum"), nullptr);
}

TEST_P(Daily, AFirstTryCannotBeRewoundSlowedOrTakenBackByRestarting) {
  Player player(host, GetParam());
  player.shell.context().change_settings([](Settings& settings) { settings.speed = 50; });
  begin_race(player);
  EXPECT_EQ(run_of(player).status().ticks, 200);
  player.hold(Key::backspace, 10);
  EXPECT_EQ(run_of(player).flags(), (RunFlags{Origin::daily, today(host)}));
  player.tap(Key::escape);
  EXPECT_FALSE(player.sees("Rewind"));
  player.click("Restart");
  EXPECT_TRUE(player.sees("Restart?"));
  player.click("Restart");
  EXPECT_FALSE(is_first_try(run_of(player)));
  ASSERT_THAT(diary().tries, SizeIs(1));
  EXPECT_EQ(diary().stars_on(today(host)), 0);
}

TEST_P(Daily, AFirstTryOutlivesAPageThatIsClosedWhileItAsksAboutRestarting) {
  {
    Player player(host, GetParam());
    open_card(player, 0);
    player.click("Play");
    player.hold(Key::down, 30);
    player.hold(Key::r, 60);
    ASSERT_TRUE(player.sees("Restart?"));
    player.shell.handle(FocusLost{});
    player.killed = true;
  }
  EXPECT_TRUE(unfinished_event(host.storage(), game_named("supaplex"), today(host)));
}

TEST_P(Daily, ALookAtTheLevelWithNoMoveDoesNotSpendTheTry) {
  Player player(host, GetParam());
  open_card(player, 0);
  player.click("Play");
  player.wait(600);
  player.tap(Key::escape);
  player.click("Restart");
  EXPECT_TRUE(is_first_try(run_of(player)));
  player.shell.quit();
  EXPECT_THAT(diary().tries, IsEmpty());
}

TEST_P(Daily, InvadersShowsItsKeysUntilTheSwarmFiresUnderEverySky) {
  for (int day = 0; day < 3; ++day, host.clock += seconds_per_day) {
    Player player(host, GetParam());
    player.open(game_named("invaders"), {.daily = today(host)});
    player.wait(4 * ticks_per_second);
    EXPECT_THAT(player.read(), Contains("Space"));
  }
}

TEST_P(Daily, BricksShowsItsClockAndExplainsTheBallsUnlessTheTwistGivesThem) {
  for (int day = 0; day < 2; ++day, host.clock += seconds_per_day) {
    Player player(host, GetParam());
    player.open(game_named("bricks"), {.daily = today(host)});
    EXPECT_THAT(player.read(), Contains("2:00"));
    player.tap(Key::space);
    player.wait(20);
    EXPECT_EQ(player.sees("Your next shot gets one ball for each hit, and no others"),
              event_of(run_of(player).simulation())->twist.english() != "Steady supply");
  }
}

TEST_P(Daily, ANewcomerWarmsUpOnTheDayBeforeAndKeepsTheirTry) {
  host.clock = 100 * seconds_per_day;
  Player player(host, GetParam());
  open_card(player, 1);
  for (const char* step : {"Warm up on yesterday's", "Practise"}) player.click(step);
  EXPECT_EQ(run_of(player).flags(), (RunFlags{Origin::practice, 99}));
}

TEST_P(Daily, TheCardOfAFirstTryThatWasLeftYesterdaySaysThatItCounts) {
  host.clock = 20'819 * seconds_per_day;
  Player player(host, GetParam());
  begin_race(player);
  player.tap(Key::escape);
  player.click("Leave");
  host.clock += seconds_per_day;
  player.wait(1);
  player.click("Calendar");
  for (const Key key : {Key::left, Key::enter, Key::enter}) player.tap(key);
  const Translator& tr = player.shell.context().tr;
  EXPECT_THAT(player.read(), Contains(StartsWith(tr(Phrase("Your first try counts")))));
}

TEST_P(Daily, ATryThatWasLeftIsPracticeOnceAnotherDevicesResultHasCome) {
  {
    Player player(host, GetParam());
    begin_race(player);
  }
  ASSERT_TRUE(add_own_try(host.storage(), {{today(host), "quantum", 3}}, "0123456789abcdef"));
  Player player(host, GetParam());
  open_card(player, 1);
  const Translator& tr = player.shell.context().tr;
  EXPECT_THAT(player.read(), Contains(StartsWith(tr(Phrase("Practice is not ranked")))));
}

TEST_P(Daily, APastDayIsPracticeAndADayToComeCannotBeChosen) {
  host.clock = 20'819 * seconds_per_day;  // A Friday.
  Player player(host, GetParam());
  player.click("Daily");
  player.click("Calendar");
  player.tap(Key::right);
  player.tap(Key::enter);
  EXPECT_TRUE(player.sees("Earlier"));
  player.tap(Key::left, 2);
  player.tap(Key::enter);
  player.tap(Key::enter);
  player.tap(Key::enter);
  EXPECT_EQ(run_of(player).flags(), (RunFlags{Origin::practice, today(host) - 1}));
}

TEST_P(Daily, TheScreenTurnsToTheNewDayAtMidnightWithItsStreak) {
  Player player(host, GetParam());
  const Translator& tr = player.shell.context().tr;
  const auto summary = [&](int streak) {
    return format_day(today(host)) + " · " + tr(Phrase("Streak: {0}"), streak);
  };
  for (int days = 1; days <= 2; ++days) {
    host.clock += seconds_per_day;
    finish_event(player, game_named("bricks"), Skill::novice);
    player.click("Done");
  }
  player.click("Daily");
  for (const int streak : {2, 2, 0}) {
    player.wait(1);
    EXPECT_THAT(player.read(), Contains(summary(streak)));
    host.clock += seconds_per_day;
  }
}

TEST_P(Daily, ThreeDaysEarnTheGoalForComingBack) {
  Player player(host, GetParam());
  for (int days = 1; days <= 3; ++days) {
    host.clock += seconds_per_day;
    finish_event(player, game_named("bricks"), Skill::novice);
    player.click("Done");
  }
  const auto goals = standings_of(game_named("bricks").goals, {}, host.storage());
  EXPECT_TRUE(std::ranges::any_of(
      goals, [](const Standing& each) { return each.goal->id == "daily" && each.is_earned(); }));
}

TEST_P(Daily, AResultThatTheDiskRefusedIsStoredOnceItCanBe) {
  Player player(host, GetParam());
  host.disk_full = true;
  finish_event(player, game_named("bricks"), Skill::novice);
  EXPECT_TRUE(player.sees("Not saved yet"));
  host.disk_full = false;
  player.shell.quit();
  EXPECT_THAT(diary().tries, SizeIs(1));
}

}  // namespace
}  // namespace quartet
