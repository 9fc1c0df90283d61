// Days that friends send each other.
#include "app/codes.h"
#include "app/opening.h"
#include "hosts/sdl/folder_storage.h"
#include "model/league.h"
#include "run/code_text.h"
#include "store/diaries.h"
#include "support/backups.h"
#include "support/command.h"
#include "support/days.h"
#include "support/scratch_folder.h"
#include "text/unicode.h"

namespace quartet {
namespace {

void receive(TestHost& host, const std::string& message) {
  Player player(host);
  player.shell.handle(PasteEvent{message});
  player.read();
}

League league_of(TestHost& host) { return League::load(Player(host).shell.context()); }

std::vector<std::string> standings_of(TestHost& host) {
  const League league = league_of(host);
  std::vector<std::string> lines;
  for (const auto& [each, rank] : league.standings(today(host), all_games()))
    lines.push_back(fmt::format("{} {}", each->name, each->stars_on(today(host))));
  return lines;
}

// A day as an earlier release sent it.
class AFriendsDay : public testing::Test {
 protected:
  AFriendsDay() { host.clock = sent.tries.front().day * seconds_per_day; }

  std::string message = fixture("codes/day.txt");
  Diary sent = must(read_share(message)).day.value_or(Diary{});
  TestHost host;
};

TEST(Friends, SeeTheSameStandingsAndDaysWonOnceTheyHaveEachOthersLinks) {
  std::array<TestHost, 2> hosts;
  auto& [ann, bob] = hosts;
  bob.clock += 1;  // The ids are drawn from the time.
  for (const bool ann_is_better : {true, false, true}) {
    for (TestHost& host : hosts) host.clock += seconds_per_day;
    const auto skill = [](bool is_better) { return is_better ? Skill::expert : Skill::novice; };
    const std::string from_ann = message_of_a_day(ann, "Ann", skill(ann_is_better));
    receive(ann, message_of_a_day(bob, "Bob", skill(!ann_is_better)));
    receive(bob, from_ann);
    EXPECT_EQ(standings_of(ann), standings_of(bob));
    EXPECT_THAT(standings_of(ann).front(), StartsWith(ann_is_better ? "Ann" : "Bob"));
  }
  Player player(bob);
  player.click("Daily");
  EXPECT_TRUE(player.sees("2 · you 1"));
}

TEST(Friends, GetADayAsAFewLinesAndOneLinkThatFitAChat) {
  TestHost host;
  host.site = "https://example.org/games/quartet/";
  const std::string message = message_of_a_day(host, "Ann", Skill::novice);
  EXPECT_THAT(message,
              testing::MatchesRegex("Ann · Quartet 1970-01-01\n★ [0-9]+/12 · Streak: 1\n"
                                    "((★|☆){3} [A-Za-z ]+ · [^\n(]+\n){4}"
                                    "https://example.org/games/quartet/#QTET2-[-A-Za-z0-9]+"));
  EXPECT_LE(decode_utf8(message).size(), longest_message);
  EXPECT_EQ(Command({"verify", message}).status, 0);
}

TEST(Friends, GetAnyDayWholeWhetherItWasPlayedByKeysOrByTouch) {
  for (int day = 0; day < 9; ++day) {
    TestHost host;
    host.site = "https://example.org/games/quartet/";
    host.clock = (20'819 + day) * seconds_per_day;
    EXPECT_THAT(message_of_a_day(host, "Александра", day % 3 == 0 ? Skill::expert : Skill::novice,
                                 day % 2 == 0 ? Grip::drag : Grip::keys),
                HasSubstr("#QTET2-"))
        << day;
  }
}

TEST(Friends, AreOfferedAShorterLinkAndTheFileIfADayIsTooLongForAChat) {
  TestHost host;
  host.site = "https://example.org/" + std::string(1100, 'x');
  EXPECT_THAT(message_of_a_day(host, "Ann", Skill::novice), IsEmpty());
  Player player(host);
  for (const char* step : {"Daily", "Share", "Share the result", "Share", "Export a file"})
    player.click(step);
  EXPECT_THAT(host.clipboard, HasSubstr("(unchecked)"));
  EXPECT_LE(decode_utf8(host.clipboard).size(), longest_message);

  TestHost other;
  const auto is_all_checked = [&] {
    return std::ranges::all_of(league_of(other).friends.at(0).tries, &DailyTry::is_checked);
  };
  receive(other, host.clipboard);
  EXPECT_FALSE(is_all_checked());
  const auto& [name, bytes] = *host.exported.begin();
  Player(other).shell.handle(FileEvent{TextFile{name, bytes}});
  EXPECT_TRUE(is_all_checked());
}

TEST_F(AFriendsDay, OpensWithTheResultsThatItClaims) {
  receive(host, message);
  const Diary kept = league_of(host).friends.at(0);
  EXPECT_EQ(kept.name, "Çağrı");
  ASSERT_THAT(kept.tries, SizeIs(4));
  for (const DailyTry& each : sent.tries)
    EXPECT_EQ(kept.find(each.day, each.game)->result, each.result) << each.game;
  EXPECT_EQ(kept, parse_diary(fixture("v1/daily/friend.json")));
}

TEST_F(AFriendsDay, IsReadBackFromADataFolder) {
  const ScratchFolder scratch;
  FolderStorage storage(scratch.path());
  ASSERT_TRUE(keep_tries(storage, sent));
  EXPECT_THAT(load_friends(storage, [](const Error&) { ADD_FAILURE(); }), ElementsAre(sent));
}

TEST_F(AFriendsDay, OpensFromTheCommandLineAndFromTheDailysOwnButton) {
  Player player(host);
  must(prepare_watching({.level_file = must(file_in_code("the code", message))}, 0))(player.shell);
  EXPECT_TRUE(player.sees("1. Çağrı"));

  TestHost other;
  other.clock = host.clock;
  other.clipboard = message;
  Player pasting(other);
  for (const char* step : {"Daily", "Paste"}) pasting.click(step);
  EXPECT_TRUE(pasting.sees("1. Çağrı"));
}

TEST_F(AFriendsDay, IsNamedWhenItIsRacedOrWatched) {
  Player player(host);
  player.shell.handle(PasteEvent{message});
  finish_event(player, game_named("bricks"), Skill::expert);
  player.click("Done");
  const Point card = player.shell.top_screen().targets()[3].centre();
  player.click(card);
  player.click("Watch");
  EXPECT_TRUE(player.sees("From: Çağrı"));
  player.click("Back");
  player.click("Practise");
  EXPECT_THAT(player.read(), Contains(StartsWith("Çağrı · Shots: ")));
}

TEST_F(AFriendsDay, GetsTheResultsOfItsInputsWhateverItClaims) {
  Diary boastful = sent;
  for (DailyTry& each : boastful.tries) each.result.score += 100'000;
  const std::string code = must(code_of_day(boastful));
  receive(host, code);
  EXPECT_EQ(league_of(host).friends.at(0), parse_diary(fixture("v1/daily/friend.json")));
  EXPECT_THAT(Command({"verify", code}).out, HasSubstr("not as the code claims"));
}

TEST_F(AFriendsDay, IsNotReplacedByALaterLinkButItsSendersNewNameIsTaken) {
  receive(host, message);
  Diary again = sent;
  again.name = "Cagri";
  for (DailyTry& each : again.tries) each.inputs.clear();
  again.tries.front().result.ticks = 1;
  receive(host, must(code_of_day(again)));
  const League league = league_of(host);
  ASSERT_THAT(league.friends, SizeIs(1));
  EXPECT_EQ(league.friends[0].name, "Cagri");
  EXPECT_EQ(league.friends[0].tries.front().result, sent.tries.front().result);
}

TEST_F(AFriendsDay, GivesAGhostToRaceButDoesNotShowTheWayThroughThePuzzle) {
  Player player(host);
  player.shell.handle(PasteEvent{message});
  player.tap(Key::enter);
  EXPECT_FALSE(player.sees("Rival"));
  player.tap(Key::escape);
  player.tap(Key::right);
  player.tap(Key::enter);
  player.click("Play");
  const auto& run = dynamic_cast<const PlayScreen&>(player.shell.top_screen()).run();
  EXPECT_TRUE(is_first_try(run));
  EXPECT_EQ(run.purpose().rival.value_or(Rival{}).name, "Çağrı");
}

TEST_F(AFriendsDay, GivesARivalToATryThatWasBegunBeforeItCame) {
  Player player(host);
  player.open(game_named("quantum"), {.daily = today(host)});
  player.hold(Key::x, 100);
  player.tap(Key::escape);
  player.click("Leave");
  player.shell.handle(PasteEvent{message});
  player.click(player.shell.top_screen().targets()[1].centre());
  player.click("Continue");
  const auto& run = dynamic_cast<const PlayScreen&>(player.shell.top_screen()).run();
  EXPECT_TRUE(is_first_try(run));
  EXPECT_EQ(run.purpose().rival.value_or(Rival{}).name, "Çağrı");
  player.hold(Key::x, 300);
  player.tap(Key::escape);
  EXPECT_THAT(unfinished_runs(host.storage(), game_named("quantum")), SizeIs(1));
}

TEST_F(AFriendsDay, IsKeptWithTheOthersOfAWholeChat) {
  TestHost ann;
  ann.clock = host.clock;
  receive(host, message_of_a_day(ann, "Ann", Skill::novice) + "\nBob: well done!\n" + message);
  EXPECT_THAT(league_of(host).friends, SizeIs(2));
}

TEST_F(AFriendsDay, IsReportedIfAChatCutItButNotIfItIsOnlyAnEcho) {
  TestHost ann;
  ann.clock = host.clock;
  const std::string whole = message_of_a_day(ann, "Ann", Skill::novice);
  const auto complains_of = [&](const std::string& chat) {
    Player player(host);
    player.shell.handle(PasteEvent{chat});
    return player.sees("One message cannot be opened.");
  };
  const std::string cut = message.substr(0, message.size() - 60);
  EXPECT_TRUE(complains_of(cut + whole));
  EXPECT_TRUE(complains_of(whole + cut));
  EXPECT_THAT(league_of(host).friends, SizeIs(1));
  EXPECT_FALSE(complains_of(message + cut));
}

TEST_F(AFriendsDay, KeepsTheirNameWhenAnEarlierMessageIsOpenedAgain) {
  Diary earlier = sent;
  earlier.name = "Cagri";
  earlier.tries.pop_back();
  receive(host, message);
  receive(host, must(code_of_day(earlier)));
  EXPECT_EQ(league_of(host).friends.at(0).name, "Çağrı");
}

TEST_F(AFriendsDay, StaysTheRivalOfATryThatWasLeft) {
  Player player(host);
  player.shell.handle(PasteEvent{message});
  const Point race = player.shell.top_screen().targets()[1].centre();
  player.click(race);
  player.click("Play");
  player.hold(Key::x, 100);
  player.tap(Key::escape);
  player.click("Leave");
  TestHost ann;
  ann.clock = host.clock;
  player.shell.handle(PasteEvent{message_of_a_day(ann, "Ann", Skill::expert)});
  player.click(race);
  player.click("Continue");
  const auto& run = dynamic_cast<const PlayScreen&>(player.shell.top_screen()).run();
  EXPECT_EQ(run.purpose().rival.value_or(Rival{}).name, "Çağrı");
}

TEST(Friends, AreSentTheNameThatThePlayerHasChangedTo) {
  TestHost host;
  message_of_a_day(host, "Ann", Skill::novice);
  Player player(host);
  for (const char* step : {"Daily", "Friends", "Your name"}) player.click(step);
  player.type("Anna");
  for (const char* step : {"Done", "Back", "Share"}) player.click(step);
  EXPECT_EQ(must(read_share(host.clipboard)).day.value_or(Diary{}).name, "Anna");
}

TEST_F(AFriendsDay, IsGoneOnceTheyAreRemoved) {
  Player player(host);
  player.shell.handle(PasteEvent{message});
  for (const char* step : {"Friends", "Çağrı", "Delete"}) player.click(step);
  EXPECT_THAT(host.memory.list("daily/friends/", ""), IsEmpty());
}

TEST_F(AFriendsDay, IsInABackupWithThePlayersOwnDayAndId) {
  receive(host, message);
  const std::string own_message = message_of_a_day(host, "Ann", Skill::novice);
  Player player(host);
  start_backup(player);
  wait_for_work(player);
  const auto& [name, bytes] = *host.exported.begin();

  TestHost other_device;
  other_device.clock = host.clock;
  receive(other_device, own_message);
  ASSERT_TRUE(restores(other_device, {name, bytes}));
  EXPECT_EQ(league_of(other_device).own, league_of(host).own);
  EXPECT_EQ(league_of(other_device).friends, league_of(host).friends);
}

TEST(Friends, WhoTieShareTheirRank) {
  std::array<TestHost, 2> hosts;
  auto& [ann, bob] = hosts;
  bob.clock += 1;
  message_of_a_day(ann, "Ann", Skill::novice);
  receive(ann, message_of_a_day(bob, "Bob", Skill::novice));
  Player player(ann);
  player.click("Daily");
  EXPECT_THAT(player.read(), testing::IsSupersetOf({"1. You", "1. Bob", "0 · you 0"}));
}

TEST_F(AFriendsDay, OpensOnItsOwnDayForAPlayerWhoPlayedThatDayAndOtherwiseOnToday) {
  TestHost newcomer;
  message_of_a_day(host, "Ann", Skill::novice);
  newcomer.clock = host.clock += seconds_per_day;
  Player player(host);
  player.shell.handle(PasteEvent{message});
  EXPECT_TRUE(player.sees("2027-01-04 · A past day, for practice"));
  player.click("Today");
  EXPECT_TRUE(player.sees("2027-01-05 · Streak: 1"));

  Player other(newcomer);
  other.shell.handle(PasteEvent{message});
  EXPECT_TRUE(other.sees("2027-01-05 · Streak: 0"));
}

TEST(Friends, DoNotIncludeAPlayerWhoOpensTheirOwnLink) {
  TestHost host;
  receive(host, message_of_a_day(host, "Ann", Skill::novice));
  EXPECT_THAT(league_of(host).friends, IsEmpty());
}

}  // namespace
}  // namespace quartet
