#include "model/daily.h"
#include "support/play_throughs.h"

namespace quartet {
namespace {

class Names : public InEachLanguage {
 protected:
  static const Game& invaders() { return game_named("invaders"); }

  // Leaves the end screen open for long enough to ask for a name.
  void set_a_record(int players) {
    const PlayScreen& battle = open_new_run(player, invaders(), {.seed = 3, .players = players});
    player.hold(Key::space, 300);
    while (!battle.run().over()) player.wait(1);
    player.wait(200);
  }
  std::vector<std::string> stored_names(int players) {
    return must(invaders().boards[players - 1].table.load(host.storage())).at(0).names;
  }

  Player player{host, GetParam()};
};
INSTANTIATE_TEST_SUITE_P(, Names, testing::ValuesIn(languages), InEachLanguage::name);

TEST_P(Names, AreAskedForByTheFirstRecordOnly) {
  set_a_record(1);
  ASSERT_TRUE(host.typing);
  player.tap(Key::escape);
  set_a_record(1);
  EXPECT_FALSE(host.typing);
}

TEST_P(Names, AreKeptWholeEvenIfTheFontCannotShowThem) {
  set_a_record(2);
  if (!host.typing) player.click("Change the name");
  player.type("李明");
  player.tap(Key::enter);
  player.type("Nguyễn");
  EXPECT_THAT(stored_names(2), ElementsAre("李明", "Nguyễn"));
}

TEST_P(Names, OfTheSecondPlayerAreReachedByTabDownOrAClick) {
  set_a_record(2);
  const std::string label = player.shell.context().tr(Phrase("Player {0}"), 2);
  for (const std::string way : {"Tab", "Down", "Click"}) {
    if (!host.typing) player.click("Change the name");
    if (way == "Click") player.click(label);
    if (way != "Click") player.tap(way == "Tab" ? Key::tab : Key::down);
    player.type(way);
    EXPECT_THAT(stored_names(2), ElementsAre("", way));
    player.tap(Key::escape);
  }
}

TEST_P(Names, CanBeGivenLaterInTheTableAndTheReplayStays) {
  set_a_record(1);
  if (host.typing) player.tap(Key::escape);
  player.open(invaders());
  player.tap(Key::three);
  player.click("???");
  player.click("Give it a name");
  player.type("Ann");
  player.tap(Key::enter);
  EXPECT_THAT(stored_names(1), ElementsAre("Ann"));
  player.click("Ann");
  player.wait(60);
  EXPECT_TRUE(player.sees("Verified"));
}

TEST_P(Names, CanBeGivenLaterToAFormerDailyWhichIsSharedAsOne) {
  player.shell.open(play_former_daily(player.shell.context(), invaders(), today(host)));
  player.hold(Key::space, 300);
  while (!host.typing) player.wait(1);
  player.tap(Key::escape);
  player.open(invaders());
  player.tap(Key::three);
  player.tap(Key::enter);
  player.click("Give it a name");
  player.type("Ann");
  player.tap(Key::enter);
  const ScoreTable table = daily_board(invaders().boards.front()).table;
  EXPECT_THAT(must(table.load(host.storage())).at(0).names, ElementsAre("Ann"));
  player.tap(Key::c);
  EXPECT_THAT(host.clipboard, HasSubstr(player.shell.context().tr(Phrase("Daily"))));
}

}  // namespace
}  // namespace quartet
