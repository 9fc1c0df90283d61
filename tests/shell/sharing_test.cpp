#include "games/supaplex/adapters/adapter.h"
#include "games/supaplex/files/my_levels.h"
#include "model/challenge.h"
#include "model/daily.h"
#include "model/run_names.h"
#include "run/code_text.h"
#include "shell/sharing/sending.h"
#include "store/autosaves.h"
#include "store/replays.h"
#include "support/command.h"
#include "support/play_throughs.h"
#include "support/scratch_folder.h"

namespace quartet {
namespace {

/// A ranked run in which the bot plays for so long.
Replay bot_replay(std::string_view id, Ticks ticks, const SetupOptions& options = {.seed = 5}) {
  const Game& game = game_named(id);
  Run run = game.run_of(must(game.start(options)));
  const InputSource bot = must(game.make_pilot(options, {.bot = Skill::novice}));
  while (!run.over() && run.status().ticks < ticks)
    run.step(bot(run.simulation()).value_or(no_input));
  return run.replay(1'800'000'000);
}

std::string code_for(const Replay& replay, const std::string& sender = "Ann") {
  return must(code_of_run(replay, game_named(replay.game).rule_sets, sender));
}

void paste_code(Player& player, const std::string& text) {
  player.shell.handle(PasteEvent{text});
  while (player.sees("Checking…")) player.wait(1);
}

const PlayScreen& play_on_top(const Player& player) {
  return dynamic_cast<const PlayScreen&>(player.shell.top_screen());
}

/// Starts the run, and then leaves it to its fate. Bricks needs shots to end.
void lose_by_itself(Player& player) {
  const PlayScreen& play = play_on_top(player);
  while (!play.run().over()) {
    if (play.game().id() == "bricks") {
      player.tap(Key::space);
      player.wait(2);
    }
    player.tap(play.game().id() == "bricks" ? Key::down : Key::t);
    player.wait(2);
  }
  player.wait(200);
}

TEST(Sharing, ARunOfEachGameComesBackAsTheVeryReplayUnderEveryVersionOfItsRules) {
  for (const Game* game : all_games()) {
    for (int rules = 1; rules <= game->rule_sets.front()->latest_version; ++rules) {
      const Replay sent = bot_replay(game->id(), 600, {.seed = 5, .rules = rules});
      const Challenge received = checked(code_for(sent));
      EXPECT_EQ(received.replay().value_or(Replay{}).seal, sent.seal) << game->id() << rules;
      EXPECT_FALSE(received.is_false());
    }
  }
}

TEST(Sharing, CodesOfEachVersionStillOpenWithTheirResults) {
  for (const char* file : {"codes/v1.json", "codes/v2.json"}) {
    const Json all = Json::parse(fixture(file));
    for (const Json& each : all) {
      const Challenge challenge = checked(each["code"].get<std::string>());
      EXPECT_EQ(challenge.game().id(), each["game"].get<std::string>());
      EXPECT_EQ(challenge.share().sender, "Çağrı");
      EXPECT_EQ(challenge.replay().value_or(Replay{}).hash, each["hash"].get<std::string>())
          << each["game"];
    }
    EXPECT_EQ(all.size(), 9U);
  }
}

// Sixteen presses and releases a second, at uneven times, are more than a player keeps up.
TEST(Sharing, AMinuteOfHammeredKeysFitsIn2000Characters) {
  for (const auto* id : {"quantum", "invaders"}) {
    const Game& game = game_named(id);
    Replay replay = quartet::Run(must(game.start({.seed = 4'000'000'000}))).replay(1'800'000'000);
    InputLog inputs;
    Random random(1);
    for (InputCode held = 0; inputs.length() < Ticks{60} * ticks_per_second;) {
      if (random.below(60) < 16) held ^= 1U << random.below(3);
      inputs.add(held, [] { return std::string(); });
    }
    replay.result.ticks = inputs.length();
    replay.inputs = inputs;
    EXPECT_LE(code_for(replay, "Александра").size(), 2000U) << id;
  }
}

TEST(Sharing, EveryCampaignLevelAndItsRunFitIn2000Characters) {
  for (const supaplex::Level& level : supaplex::campaign()) {
    EXPECT_LE(must(code_of_level("supaplex", print_level(level), "Ann")).size(), 2000U);
    EXPECT_LE(code_for(solution_run(level).replay(0)).size(), 2000U) << level.setup.name;
  }
}

TEST(Sharing, ALevelOf37By25RandomCellsFitsIn2000Characters) {
  Random random(1);
  std::string text = "title: Noise\nauthor: Ann\n\n@E";
  for (int cell = 2; cell < 37 * 25; ++cell) {
    text += ".#:CO*^>v<8624"[random.below(14)];
    if (cell % 37 == 36) text += '\n';
  }
  const std::string code = must(code_of_level("supaplex", text, "Ann"));
  EXPECT_LE(code.size(), 2000U);
  EXPECT_EQ(checked(code).share().level, text);
}

class SharingScreens : public InEachLanguage {};
INSTANTIATE_TEST_SUITE_P(Languages, SharingScreens, testing::ValuesIn(languages),
                         InEachLanguage::name);

TEST_P(SharingScreens, ACodeShowsWhoSentItAndItsCheckedResultWideAndUpright) {
  for (const Game* game : all_games()) {
    Player player(host, GetParam());
    Replay sent = bot_replay(game->id(), 900);
    sent.flags = {Origin::practice, 0, /*rewound=*/true, /*slowed=*/true};
    paste_code(player, code_for(sent, "Александра + Александра"));
    for (const Size window : {Size{1280, 720}, Size{390, 844}}) {
      player.shell.handle(WindowResized{window});
      EXPECT_THAT(player.read(), testing::Contains(HasSubstr("Александра + Александра")));
      EXPECT_TRUE(player.sees("Verified by replaying it"));
      EXPECT_TRUE(player.sees(
          headline_of(sent.result, *game, *must(game->start({})), player.shell.context().tr)));
    }
    player.click("Watch");
    player.wait(60);
    EXPECT_TRUE(player.sees("Verified"));
  }
}

TEST_P(SharingScreens, AnAnswerAsksForANameAndItsCardSaysWhoWon) {
  const Replay sent = bot_replay("bricks", 30);
  Player player(host, GetParam());
  player.shell.handle(WindowResized{{390, 844}});
  paste_code(player, code_for(sent));
  player.click("Beat it");
  player.tap(Key::space);
  player.wait(600);
  lose_by_itself(player);
  EXPECT_TRUE(player.sees("You beat it!"));
  player.tap(Key::enter);
  player.type("Bob");
  player.tap(Key::enter);

  const Challenge answer = checked(host.clipboard);
  EXPECT_EQ(answer.share().answers.value_or(NamedResult{}).result.score, sent.result.score);
  EXPECT_EQ(answer.start()->hash(), checked(code_for(sent)).start()->hash());
  EXPECT_TRUE(answer.flags().sets_record());
  paste_code(player, host.clipboard);
  EXPECT_TRUE(player.sees("An answer"));
  EXPECT_THAT(player.read(),
              testing::IsSupersetOf<std::string>(
                  {player.shell.context().tr(Phrase("Winner: {0}"), "Bob"), "Ann", "Bob"}));
}

TEST(Sharing, AFriendsRunThatIsPassedOnKeepsTheirName) {
  TestHost host;
  Player player(host);
  player.shell.context().change_settings([](Settings& settings) { settings.names = {"Bob"}; });
  paste_code(player, code_for(bot_replay("bricks", 300)));
  player.click("Watch");
  player.tap(Key::c);
  EXPECT_EQ(checked(host.clipboard).share().sender, "Ann");
}

TEST_P(SharingScreens, TheFewerShotsWinATiedContestUnderRulesThatCountThem) {
  for (const int rules : {2, 3}) {
    Replay claim = bot_replay("bricks", 1, {.seed = 5, .rules = rules});
    claim.inputs.reset();
    claim.result = {900, Outcome::lost, 1, 0, rules == 3 ? 99 : 0};
    TestHost fresh_host;
    Player player(fresh_host, GetParam());
    player.take_phone({320, 480});
    paste_code(player, code_for(claim));
    player.click("Beat it");
    const PlayScreen& play = play_on_top(player);
    lose_by_itself(player);
    EXPECT_TRUE(player.sees(rules == 3 ? "You beat it!" : "A tie!"));
    EXPECT_EQ(player.sees(player.shell.context().tr(Phrase("Same score. Shots: {0} to {1}"),
                                                    play.run().status().shots, 99)),
              rules == 3);
  }
}

TEST_P(SharingScreens, InvadersShowsTheSendersRunningScoreAndAVerdict) {
  Player player(host, GetParam());
  paste_code(player, code_for(bot_replay("invaders", 1200)));
  player.click("Beat it");
  player.wait(400);
  const auto score = bot_replay("invaders", play_on_top(player).run().status().ticks).result.score;
  ASSERT_GT(score, 0);
  EXPECT_THAT(player.read(), testing::Contains(HasSubstr(fmt::format("{:06} -{}", score, score))));
  lose_by_itself(player);
  EXPECT_TRUE(player.sees("Not this time"));
}

TEST_P(SharingScreens, ALevelShowsItsAuthorsTimeAndCanBeKept) {
  const supaplex::Level level = as_own_level(supaplex::campaign().front());
  Player player(host, GetParam());
  paste_code(player, must(code_of_level("supaplex", print_level(level), "Ann")));
  EXPECT_TRUE(player.sees("The author's time"));
  EXPECT_TRUE(player.sees(duration_of(solution_run(level).replay(0), game_named("supaplex"))));
  player.click("Keep this level");
  const auto kept = supaplex::load_my_levels(host.storage());
  ASSERT_EQ(kept.size(), 1U);
  EXPECT_EQ(kept.front().level, level);
}

TEST_P(SharingScreens, ARunTooLongForALinkOffersItsFileAndAnUncheckedClaim) {
  const Replay flight = must(parse_replay({"", fixture("rules-2/quantum-win.json")}));
  Player player(host, GetParam());
  const auto share = [&] {
    player.shell.open(
        share_run(player.shell.context(), game_named("quantum"), flight, "Ann").opens);
  };
  share();
  player.click("Export a file");
  EXPECT_EQ(host.exported.size(), 1U);
  share();
  player.click("Share the result");
  player.wait(600);
  paste_code(player, host.clipboard);
  player.shell.handle(WindowResized{{390, 844}});
  EXPECT_TRUE(player.sees("Unchecked: only a claim"));
  EXPECT_FALSE(player.sees("Watch"));
  player.click("Beat it");
  EXPECT_EQ(*play_on_top(player).run().simulation().setup_json(), *flight.setup);
}

TEST_P(SharingScreens, AFalseClaimIsExposedAndTheTrueResultShown) {
  Replay sent = bot_replay("bricks", 900);
  const std::string truth = std::to_string(std::exchange(sent.result.score, 999'999));
  Player player(host, GetParam());
  player.shell.handle(WindowResized{{390, 844}});
  paste_code(player, code_for(sent));
  EXPECT_TRUE(player.sees("The link claims another result"));
  EXPECT_TRUE(player.sees(truth));
  EXPECT_FALSE(player.sees("999999"));
}

class Contest : public testing::Test {
 protected:
  std::map<std::string, std::string> files_in(std::string_view part) const {
    auto files = host.memory.files;
    std::erase_if(files,
                  [&](const auto& file) { return file.first.find(part) == std::string::npos; });
    return files;
  }

  TestHost host;
};

TEST_F(Contest, LeavesTheKeptRunTheTableAndTheGoalsAlone) {
  {
    Player player(host);
    player.open(game_named("bricks"));
    player.tap(Key::space);
    player.wait(400);
  }
  const auto kept = files_in("/kept/");
  const auto marks = must(load_goal_progress(host.storage(), "bricks")).marks;
  Player player(host);
  paste_code(player, code_for(bot_replay("bricks", 900)));
  player.click("Beat it");
  player.tap(Key::space);
  player.wait(900);
  lose_by_itself(player);
  player.click("Leave");
  EXPECT_EQ(files_in("/kept/"), kept);
  EXPECT_THAT(files_in("scores"), IsEmpty());
  EXPECT_THAT(files_in("/contests/"), IsEmpty());
  EXPECT_EQ(must(load_goal_progress(host.storage(), "bricks")).marks, marks);
}

TEST_F(Contest, GoesOnWhereItWasLeftWhenItsCodeIsOpenedAgain) {
  const std::string code = code_for(bot_replay("invaders", 900));
  std::string left_at;
  {
    Player player(host);
    paste_code(player, code);
    player.click("Beat it");
    player.hold(Key::space, 400);
    left_at = play_on_top(player).run().simulation().hash();
  }
  Player player(host);
  paste_code(player, code);
  player.click("Continue");
  EXPECT_EQ(play_on_top(player).run().simulation().hash(), left_at);
}

TEST_F(Contest, KeepsItsSeedAndItsRulesThroughARestart) {
  const std::string code = code_for(bot_replay("bricks", 900, {.seed = 9, .rules = 1}));
  Player player(host);
  paste_code(player, code);
  player.click("Beat it");
  lose_by_itself(player);
  player.click("Play again");
  EXPECT_EQ(play_on_top(player).run().simulation().hash(), checked(code).start()->hash());
}

TEST_F(Contest, OnACampaignLevelUnlocksNothing) {
  Player player(host);
  paste_code(player, code_for(bot_replay("supaplex", 9000, {.level = 2})));
  player.click("Beat it");
  win_level(player, play_on_top(player));
  player.wait(200);
  EXPECT_TRUE(player.sees("Send the answer"));
  EXPECT_THAT(files_in("progress"), IsEmpty());
}

TEST(Sharing, TheFirstShareAsksForANameAndCopiesALineAndALink) {
  TestHost host;
  host.site = "https://example.org/quartet/";
  Player player(host);
  open_new_run(player, game_named("bricks"), {.seed = 3});
  lose_by_itself(player);
  player.click("Share");
  player.type("Ann");
  player.tap(Key::enter);
  EXPECT_THAT(host.clipboard, testing::MatchesRegex("Ann · Bricks: [0-9]+. Can you beat it.\n"
                                                    "https://example.org/quartet/#QTET2-.*"));
  const std::string first = std::exchange(host.clipboard, "");
  player.click("Share");
  EXPECT_EQ(host.clipboard, first);
}

TEST(Sharing, ARecordCanBeSharedFromItsTable) {
  TestHost host;
  Player player(host);
  player.shell.context().change_settings([](Settings& settings) { settings.names = {"Ann"}; });
  const Status ranked =
      crash_until_over(player, open_new_run(player, game_named("quantum"), {.seed = 8}));
  player.wait(200);
  player.shell.open(make_high_scores_screen(player.shell.context(), shown(game_named("quantum")),
                                            game_named("quantum").boards, {[](Canvas&, Ticks) {}}));
  player.tap(Key::c);
  EXPECT_EQ(checked(host.clipboard).result(), ranked);
}

TEST(Sharing, TheLauncherPastesACodeAndSaysWhenThereIsNone) {
  TestHost host;
  Player player(host);
  host.clipboard = "milk, eggs";
  player.tap(Key::v);
  EXPECT_TRUE(player.sees("the text holds no Quartet code"));
  host.clipboard = code_for(bot_replay("bricks", 60));
  player.tap(Key::v);
  EXPECT_TRUE(player.sees("A challenge"));
}

TEST(Sharing, ASecondCodeTakesThePlaceOfTheFirst) {
  TestHost host;
  Player player(host);
  const Replay sent = bot_replay("bricks", 60);
  paste_code(player, code_for(sent));
  paste_code(player, code_for(sent));
  player.shell.handle(FileEvent{TextFile{"mail.txt", code_for(sent, "Bob")}});
  EXPECT_TRUE(player.sees("From: Bob"));
  player.tap(Key::escape);
  EXPECT_TRUE(player.sees("Goals"));
}

TEST(Sharing, AReplayThatIsDroppedTwiceIsLeftOnce) {
  TestHost host;
  Player player(host);
  const TextFile file{"run.json", print_replay(bot_replay("bricks", 60))};
  player.shell.handle(FileEvent{file});
  player.shell.handle(FileEvent{file});
  EXPECT_FALSE(player.sees("Goals"));
  player.tap(Key::escape);
  EXPECT_TRUE(player.sees("Goals"));
}

TEST(Sharing, ADroppedFileThatHoldsACodeOpensIt) {
  TestHost host;
  Player player(host);
  player.shell.handle(
      FileEvent{TextFile{"mail.txt", "Hi!\n" + code_for(bot_replay("bricks", 60))}});
  EXPECT_TRUE(player.sees("A challenge"));
}

TEST(ShareCommand, PrintsACodeThatTheOtherCommandsTakeAsItIsOrInALinkOrAFile) {
  const ScratchFolder folder;
  const std::string run = folder.write("run.json", print_replay(bot_replay("invaders", 600)));
  const Command shared({"share", run, "--name", "Ann"});
  ASSERT_THAT(shared.out, StartsWith("QTET2-"));
  const std::string code = shared.out.substr(0, shared.out.size() - 1);
  const std::string verdict = Command({"verify", run}).out.substr(run.size());
  EXPECT_EQ(Command({"verify", code}).out, "the code" + verdict);
  EXPECT_EQ(Command({"verify", "https://example.org/#" + code}).out, "the code" + verdict);
  const std::string mail =
      folder.write("mail.txt", "Hi,\n" + code.substr(0, 60) + "\n" + code.substr(60));
  EXPECT_EQ(Command({"verify", mail}).out, mail + verdict);
}

TEST(ShareCommand, ALevelsCodePlaysAsItsFileDoes) {
  const ScratchFolder folder;
  const std::string maze = folder.write("maze.txt", print_level(supaplex::campaign()[2]));
  const std::string wall = folder.write("wall.txt", "1 2 3\n");
  for (const auto& [game, file] : {std::pair("supaplex", maze), std::pair("bricks", wall)}) {
    const auto play = [id = game](const std::string& level) {
      return Command({"sim", id, "--level", level, "--bot", "expert"}).summary();
    };
    EXPECT_EQ(play(Command({"share", file}).out), play(file));
  }
}

TEST(ShareCommand, VerifyFailsAFalseClaimAndRefusesACutCode) {
  Replay sent = bot_replay("bricks", 600);
  sent.result.score = 999'999;
  const std::string code = code_for(sent);
  const Command lie({"verify", code});
  EXPECT_EQ(lie.status, 1);
  EXPECT_THAT(lie.out, HasSubstr("it claims the score 999999"));
  const Command cut({"verify", code.substr(0, 90)});
  EXPECT_EQ(cut.status, 2);
  EXPECT_THAT(cut.errors, StartsWith("quartet: the code: the code was cut"));
}

}  // namespace
}  // namespace quartet
