#include "app/opening.h"
#include "games/quantum/rules/rules.h"
#include "games/supaplex/adapters/adapter.h"
#include "games/supaplex/files/packs.h"
#include "games/supaplex/files/slots.h"
#include "model/daily.h"
#include "run/share_code.h"
#include "store/replays.h"
#include "support/play_throughs.h"
#include "ui/style.h"

namespace quartet {
namespace {

using testing::AllOf;
using testing::Each;
using testing::Ge;
using testing::SizeIs;

class Continuing : public InEachLanguage {
 protected:
  std::vector<Ticks> saved_lengths(std::string_view game) {
    std::vector<Ticks> lengths;
    for (const Autosave& saved : load_autosaves(host.storage(), game_named(game).rule_sets).runs)
      lengths.push_back(saved.save.replay.result.ticks);
    return lengths;
  }

  void open_link(Player& player, std::string_view game, const SetupOptions& setup) {
    ++host.clock;
    must(prepare_opening({&game_named(game), setup, /*continues=*/true}))(player.shell);
  }

  static void play_and_leave(Player& player, int ticks) {
    player.hold(Key::d, ticks);
    player.tap(Key::escape);
    player.click("Leave");
  }

  Ticks ticks_in_slot(int slot) {
    const auto saved = must(supaplex::load_slot(host.storage(), slot));
    return saved ? saved->run.status().ticks : -1;
  }
};
INSTANTIATE_TEST_SUITE_P(, Continuing, testing::ValuesIn(languages), InEachLanguage::name);

TEST_P(Continuing, ALinkLeavesThePlayersOwnRunAloneAndAReloadGoesOnWithItsOwn) {
  {
    Player player(host, GetParam());
    player.open(game_named("bricks"));
    player.tap(Key::space);
    player.wait(500);
  }
  for (int load = 0; load < 2; ++load) {
    Player player(host, GetParam());
    open_link(player, "bricks", {.seed = 7});
    player.tap(Key::space);
    player.wait(30);
  }
  EXPECT_THAT(saved_lengths("bricks"), ElementsAre(60, 500));

  Player player(host, GetParam());
  player.shell.handle(WindowResized{{390, 844}});
  player.open(game_named("bricks"));
  EXPECT_TRUE(player.sees("New game"));
  player.tap(Key::down);
  player.tap(Key::enter);
  player.wait(1);
  player.tap(Key::escape);
  EXPECT_THAT(saved_lengths("bricks"), Contains(501));
}

TEST_P(Continuing, AReloadedLinkWithNoSeedGoesOnToo) {
  for (int load = 0; load < 2; ++load) {
    Player player(host, GetParam());
    open_link(player, "invaders", {.players = 2});
    player.hold(Key::d, 30);
  }
  EXPECT_THAT(saved_lengths("invaders"), ElementsAre(60));
}

TEST_P(Continuing, ChoosingALevelOrAModeStartsAfreshAndTheOldRunStaysUnderContinue) {
  for (const std::string_view id : {"supaplex", "quantum", "invaders"}) {
    Player player(host, GetParam());
    player.open(game_named(id));
    player.tap(Key::enter, id == "supaplex" ? 2 : 1);
    play_and_leave(player, 320);
    ++host.clock;
    player.tap(Key::enter);
    ASSERT_TRUE(player.shell.top_screen().traits().is_gameplay) << id;
    play_and_leave(player, 310);
    EXPECT_THAT(saved_lengths(id), ElementsAre(310, 320));

    ++host.clock;
    if (id == "supaplex") player.tap(Key::escape);
    player.click("Continue");
    player.tap(Key::down);
    player.tap(Key::enter);
    play_and_leave(player, 10);
    EXPECT_THAT(saved_lengths(id), ElementsAre(330, 310));
    EXPECT_THAT(recent_replay_files(host.storage(), id), IsEmpty());
  }
}

TEST_P(Continuing, DeletingEndsOnlyTheChosenRunAndOnlyAfterAQuestion) {
  Player player(host, GetParam());
  player.open(game_named("invaders"));
  EXPECT_FALSE(player.sees("Continue"));
  for (const int ticks : {330, 320, 310}) {
    player.click("1 player");
    play_and_leave(player, ticks);
    ++host.clock;
  }
  player.click("Continue");
  player.tap(Key::down);
  player.tap(Key::backspace);
  player.tap(Key::enter);
  EXPECT_THAT(saved_lengths("invaders"), ElementsAre(310, 320, 330));
  player.tap(Key::backspace);
  player.tap(Key::down);
  player.tap(Key::enter);
  EXPECT_THAT(saved_lengths("invaders"), ElementsAre(310, 330));

  player.take_phone({390, 844});
  player.click(player.shell.top_screen().targets()[2].centre());  // The first row's bin.
  player.click(player.shell.top_screen().targets().back().centre());
  EXPECT_THAT(saved_lengths("invaders"), ElementsAre(330));
  EXPECT_EQ(recent_replay_files(host.storage(), "invaders").size(), 2);
}

TEST_P(Continuing, AndThenLeavingLeadsToTheGamesMenuFromTheLauncherToo) {
  Player player(host, GetParam());
  player.open(game_named("invaders"));
  player.click("1 player");
  play_and_leave(player, 330);
  player.click("Back");
  player.tap(Key::enter, 2);
  play_and_leave(player, 10);
  EXPECT_TRUE(player.sees("2 players"));
}

TEST_P(Continuing, IsNotPromisedByTheLauncherForADailyOfBricksThatWasNeverBegun) {
  Player player(host, GetParam());
  player.shell.open(play_event(player.shell.context(), game_named("bricks"), today(host)));
  player.wait(60);
  player.tap(Key::escape);
  player.click("Leave");
  ASSERT_THAT(autosaves_of(player.shell.context(), game_named("bricks")), SizeIs(1));
  EXPECT_FALSE(player.sees("Continue"));
}

TEST_P(Continuing, LeavesInvadersMenuItsThreeItems) {
  Player player(host, GetParam());
  player.open(game_named("invaders"));
  const auto words_above_the_footer = [&] {
    player.wait(2 * ticks_per_second);  // For the notice that the run is saved to go.
    std::vector<std::string> words;
    for (const DrawnText& drawn : player.shell.inspect()) {
      if (!player.stage().footer().contains(drawn.area.centre())) words.push_back(drawn.text);
    }
    return words;
  };
  const std::vector<std::string> with_no_run = words_above_the_footer();
  player.click("1 player");
  play_and_leave(player, 40);
  EXPECT_EQ(words_above_the_footer(), with_no_run);
  EXPECT_TRUE(player.sees("Continue"));
  player.tap(Key::three);
  EXPECT_TRUE(player.sees("Name"));
}

TEST_P(Continuing, AnyNumberOfRunsIsKeptAndOnlyAFalseStartGoesUnasked) {
  const auto play = [&](int ticks, bool presses) {
    Player player(host, GetParam());
    player.open(game_named("supaplex"), {.level = 1});
    player.tap(presses ? Key::left : Key::z);
    player.wait(ticks);
    ++host.clock;
  };
  play(900, /*presses=*/false);
  play(40, /*presses=*/true);
  for (int run = 0; run < 12; ++run) play(300 + run, /*presses=*/true);
  EXPECT_THAT(saved_lengths("supaplex"), AllOf(SizeIs(12), Each(Ge(300))));
}

TEST_P(Continuing, OneListNamesEveryKindOfRun) {
  const Game& game = game_named("quantum");
  const auto leave = [&](const auto& open) {
    Player player(host, GetParam());
    open(player);
    player.hold(Key::w, 310);
    host.clock += 60;
  };
  leave([&](Player& player) { player.open(game, {.level = 2, .mode = "endless"}); });
  leave([&](Player& player) {
    player.shell.open(play_former_daily(player.shell.context(), game, 20000));
  });
  leave([&](Player& player) {
    quartet::Run sent(must(game.start({.level = 3, .mode = "trial"})));
    player.shell.handle(PasteEvent{must(code_of_run(sent.replay(0), game.rule_sets, "Ann"))});
    player.wait(1);
    player.click("Beat it");
  });
  Player player(host, GetParam());
  const Translator& tr = player.shell.context().tr;
  player.tap(Key::enter);
  const std::vector<std::string> lines = player.read();
  for (const std::string& words :
       {tr(Phrase("Challenge: {0}"), "Ann") + " · " + tr(Phrase("Trials")),
        tr(Phrase("Trial {0}"), 3), tr(Phrase("Daily")) + " 2024-10-04 · " + tr(Phrase("Campaign")),
        tr(Phrase("Practice")) + " · " + tr(Phrase("Endless")), tr(Phrase("Sector {0}"), 2),
        host.local_time(host.clock - 60), tr(Phrase("Main menu"))})
    EXPECT_THAT(lines, Contains(words));
  player.take_phone({390, 844});
  EXPECT_TRUE(player.sees(tr(Phrase("Trial {0}"), 3)));
}

TEST_P(Continuing, RunsSlotsAndReplaysAreNamedByTheirPackAndTitle) {
  Player player(host, GetParam());
  const Translator& tr = player.shell.context().tr;
  const std::string title = "1. " + shown_title(supaplex::campaign()[0].setup, tr.language());
  const auto expect_name = [&] {
    EXPECT_THAT(player.read(), AllOf(Contains(title), Contains(tr(Phrase("Campaign")))));
  };
  player.open(game_named("supaplex"));
  player.tap(Key::enter, 2);
  player.hold(Key::left, 310);
  player.tap(Key::f2);
  player.tap(Key::enter);
  player.tap(Key::f2);
  expect_name();
  player.tap(Key::escape, 2);
  player.click("Leave");
  player.tap(Key::escape);
  player.click("Continue");
  expect_name();
  player.tap(Key::backspace);
  player.tap(Key::down);
  player.tap(Key::enter);
  player.tap(Key::escape);
  player.click("Replays");
  expect_name();
}

TEST_P(Continuing, ASyncedFoldersConflictCopyIsTheSameRun) {
  const auto play_on = [&](int ticks) {
    Player player(host, GetParam());
    player.open(game_named("bricks"));
    player.hold(Key::d, 3);
    player.tap(Key::space);
    player.wait(ticks - 3);
    ++host.clock;
  };
  play_on(400);
  const std::string file = host.storage().list("bricks/kept/", ".json").at(0);
  const std::string older = host.memory.files[file];
  play_on(400);
  const std::string stem = file.substr(0, file.rfind('.'));
  for (const char* mark :
       {" (conflicted copy 2027-01-02)", ".sync-conflict-20270102", "-LAPTOP", " 2"})
    host.memory.files[stem + mark + ".json"] = older;
  EXPECT_THAT(saved_lengths("bricks"), ElementsAre(800));
  {
    Player player(host, GetParam());
    player.open(game_named("bricks"));
    player.tap(Key::escape);
    player.click("Restart");
  }
  EXPECT_THAT(host.storage().list("bricks/kept/", ".json"), IsEmpty());

  host.memory.files[stem + " (late copy).json"] = older;
  const Player next_launch(host, GetParam());
  EXPECT_THAT(saved_lengths("bricks"), IsEmpty());
}

TEST_P(Continuing, ListingRunsChangesNoFile) {
  Player player(host, GetParam());
  {
    Player other(host, GetParam());
    crash_until_over(other, open_new_run(other, game_named("quantum"), {.seed = 3}));
    other.killed = true;
  }
  const auto before = host.memory.files;
  player.click("Replays");
  player.tap(Key::right);
  player.tap(Key::escape);
  player.open(game_named("quantum"));
  EXPECT_FALSE(player.sees("Continue"));
  EXPECT_EQ(host.memory.files, before);
}

TEST_P(Continuing, BricksAsksBeforeItResumesPractice) {
  {
    Player player(host, GetParam());
    player.open(game_named("bricks"), {.level = 5});
    player.tap(Key::space);
    player.wait(400);
  }
  Player player(host, GetParam());
  player.tap(Key::enter);
  EXPECT_TRUE(player.sees("Practice"));
  player.click("New game");
  const auto& play = dynamic_cast<const PlayScreen&>(player.shell.top_screen());
  EXPECT_TRUE(play.run().flags().sets_record());
  EXPECT_THAT(saved_lengths("bricks"), ElementsAre(400));
}

TEST_P(Continuing, AnUnfinishedRankedRunCannotBeTakenOver) {
  Player player(host, GetParam());
  player.open(game_named("bricks"));
  player.tap(Key::space);
  play_and_leave(player, 400);
  player.click("Replays");
  EXPECT_TRUE(player.sees("Play this game, and its replays will be here."));
}

TEST_P(Continuing, ARankedRunCannotBeTakenOverFromWhatAnotherWindowMadeOfIt) {
  Player first(host, GetParam());
  first.open(game_named("invaders"), {.seed = 1});
  first.hold(Key::d, 310);
  first.tap(Key::escape);
  Player second(host, GetParam());
  second.tap(Key::enter, 2);
  second.hold(Key::d, 60);
  second.tap(Key::escape);
  second.click("Restart");
  second.tap(Key::escape);
  second.click("Leave");
  first.tap(Key::escape);
  first.hold(Key::d, 5);
  first.tap(Key::escape);
  second.click("Back");
  second.click("Replays");
  second.tap(Key::enter);
  second.tap(Key::t);
  EXPECT_TRUE(second.sees("First finish this run under Continue"));
}

TEST_P(Continuing, AFalseStartIsMeasuredInTheSecondsOfItsOwnRules) {
  const TextFile level{"room.txt", "ruleset: classic\n@::::E\n"};
  for (int run = 0; run < 2; ++run) {
    Player player(host, GetParam());
    player.open(game_named("supaplex"), {.level_file = level});
    player.hold(Key::down, 6 * ticks_per_second);
  }
  EXPECT_THAT(saved_lengths("supaplex"), ElementsAre(210, 210));
}

TEST_P(Continuing, ALowerSpeedThatWasSetElsewhereLeavesARankedRunRanked) {
  Player player(host, GetParam());
  player.open(game_named("invaders"), {.seed = 1});
  play_and_leave(player, 310);
  player.shell.context().change_settings([](Settings& settings) { settings.speed = 50; });
  player.click("Continue");
  player.tap(Key::enter);
  EXPECT_TRUE(player.sees("This ranked run stays at full speed"));
  play_and_leave(player, 20);
  const auto saved = autosaves_of(player.shell.context(), game_named("invaders"));
  EXPECT_EQ(saved.at(0).save.replay.result.ticks, 330);
  EXPECT_TRUE(saved.at(0).save.replay.flags.sets_record());
}

TEST_P(Continuing, TheLauncherAndReplaysOpenOnTheGameLastPlayed) {
  {
    Player player(host, GetParam());
    player.open(game_named("invaders"), {.seed = 1});
    player.hold(Key::d, 310);
    player.tap(Key::escape);
    player.click("Restart");
  }
  Player player(host, GetParam());
  player.tap(Key::enter);
  EXPECT_TRUE(player.sees("2 players"));
  player.tap(Key::escape);
  player.click("Replays");
  EXPECT_TRUE(player.sees("Abandoned"));
}

TEST_P(Continuing, AfterAPauseAGameThatDoesNotWaitCountsDown) {
  for (const std::string_view id : {"quantum", "invaders"}) {
    Player player(host, GetParam());
    const PlayScreen& play = open_new_run(player, game_named(id), {.seed = 1});
    player.wait(100);
    player.tap(Key::escape, 2);
    player.counts_countdowns = true;
    player.wait(resume_countdown_ticks);
    EXPECT_EQ(play.run().status().ticks, 100);
    player.wait(1);
    EXPECT_EQ(play.run().status().ticks, 101);
  }
}

TEST_P(Continuing, TheRacingShipLevelsOutAfterAPauseOrACloseInMidTurn) {
  const auto heading_after_a_second = [](Player& player) {
    player.wait(ticks_per_second);
    const auto& race = dynamic_cast<const PlayScreen&>(player.shell.top_screen());
    return as<quantum::Rules>(race.run().simulation()).state().ship.heading;
  };
  {
    Player player(host, GetParam());
    player.open(game_named("quantum"), {.seed = 1});
    player.press(Key::up);
    player.wait(15);
    player.tap(Key::escape, 2);
    EXPECT_EQ(heading_after_a_second(player), 0);
    player.hold(Key::down, 15);
  }
  Player player(host, GetParam());
  player.tap(Key::enter, 2);
  player.tap(Key::q);
  EXPECT_EQ(heading_after_a_second(player), 0);
}

TEST_P(Continuing, ADroppedLevelKeepsItsFileAndItsDemoThroughAReload) {
  for (const bool has_moved : {false, true}) {
    TestHost page;
    std::string place;
    {
      Player player(page, GetParam());
      player.shell.handle(FileEvent{TextFile{"jumble.sp", fixture("classic/jumble.sp")}});
      if (has_moved) player.hold(Key::z, 3);
      player.shell.handle(FocusLost{});
      place = player.shell.place();
      player.killed = true;
    }
    Player player(page, GetParam());
    player.shell.open(player.shell.router().way_back_to(place));
    player.tap(Key::escape);
    EXPECT_TRUE(player.sees("Demos"));
    player.click("Keep this level");
    EXPECT_EQ(supaplex::list_packs(page.storage()).at(0).name, "jumble.sp");
  }
}

TEST_P(Continuing, AContestOutlivesSavingAndLoading) {
  const supaplex::Level& level = supaplex::campaign()[0];
  const Replay sent = supaplex::solution_run(level).replay(0);
  Player player(host, GetParam());
  player.shell.handle(PasteEvent{must(code_of_run(sent, game_named("supaplex").rule_sets, "Ann"))});
  player.wait(100);
  player.click("Beat it");
  for (const bool is_from_menu : {false, true}) {
    if (is_from_menu) {
      player.click("Leave");
      player.open(game_named("supaplex"));
    } else {
      player.tap(Key::f2);
      player.tap(Key::enter);
      player.tap(Key::escape);
    }
    player.click("Load game");
    player.tap(Key::enter);
    win_level(player, dynamic_cast<const PlayScreen&>(player.shell.top_screen()));
    player.wait(200);
    EXPECT_TRUE(player.sees("Send the answer"));
  }
}

TEST_P(Continuing, AFullSlotIsOverwrittenOnlyAfterAQuestionAndThePauseMenuLoads) {
  Player player(host, GetParam());
  player.open(game_named("supaplex"), {.level = 1});
  const auto choose_first_slot = [&] {
    player.hold(Key::right, 30);
    player.tap(Key::f2);
    for (const auto phase : {PointerEvent::Phase::pressed, PointerEvent::Phase::released})
      player.point(phase, {100, 100});
  };
  choose_first_slot();
  choose_first_slot();
  for (const char* words : {"Overwrite this save?", "0:00.5", "0:01.0"})
    EXPECT_TRUE(player.sees(words)) << words;
  player.tap(Key::enter);
  EXPECT_EQ(ticks_in_slot(1), 30);
  player.tap(Key::enter);
  player.click("Overwrite");
  EXPECT_EQ(ticks_in_slot(1), 60);

  player.hold(Key::right, 30);
  player.tap(Key::escape);
  player.click("Load game");
  player.tap(Key::enter);
  EXPECT_TRUE(player.sees("0:01.0"));
  player.tap(Key::escape);
  EXPECT_THAT(saved_lengths("supaplex"), testing::UnorderedElementsAre(60, 90));
}

TEST_P(Continuing, AfterASaveTheGameGoesOnByItself) {
  Player player(host, GetParam());
  const PlayScreen& level = open_new_run(player, game_named("supaplex"), {.level = 1});
  player.hold(Key::right, 30);
  player.tap(Key::f2);
  player.tap(Key::enter);
  player.counts_countdowns = true;
  player.wait(20);
  EXPECT_EQ(level.run().status().ticks, 30);
  player.wait(40);
  EXPECT_EQ(level.run().status().ticks, 50);
}

}  // namespace
}  // namespace quartet
