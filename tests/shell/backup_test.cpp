#include "store/backup.h"

#include <map>
#include <ranges>
#include <string>

#include "games/invaders/model/records.h"
#include "games/quantum/model/records.h"
#include "games/supaplex/files/my_levels.h"
#include "games/supaplex/files/packs.h"
#include "games/supaplex/files/progress.h"
#include "games/supaplex/files/slots.h"
#include "hosts/sdl/folder_storage.h"
#include "model/unfinished_runs.h"
#include "store/goal_progress.h"
#include "support/backups.h"
#include "support/play_throughs.h"
#include "support/scratch_folder.h"

namespace quartet {
namespace {

using Files = std::map<std::string, std::string>;
using testing::UnorderedElementsAre;

constexpr std::array<std::string_view, 4> game_ids{"supaplex", "quantum", "invaders", "bricks"};

Result<> run_to_end(Job& job) {
  while (job.work()) {
  }
  return job.result();
}

TextFile backup_of(Storage& storage) {
  Job job(storage);
  const auto file = plan_packing(job, storage, game_ids, 0);
  must(run_to_end(job));
  return {"backup.json", file->bytes};
}

Result<Backup> parse_backup(const TextFile& file) {
  MemoryStorage untouched;
  Job job(untouched);
  const auto backup = plan_unpacking(job, file);
  return run_to_end(job).map([&] { return *backup; });
}

Replay idle_replay(std::string_view game, Ticks ticks, std::int64_t date) {
  Run run(must(game_named(game).start({})));
  while (run.status().ticks < ticks) run.step(no_input);
  return run.replay(date);
}

// The restore must add nothing the second time.
void merge_into(TestHost& target, TestHost& source) {
  const TextFile backup = backup_of(source.storage());
  EXPECT_TRUE(restores(target, backup));
  const Files once = target.memory.files;
  EXPECT_TRUE(restores(target, backup));
  EXPECT_TRUE(target.memory.files == once);
}

// Plays that many ticks of a game with one key held, and closes the window.
void leave_unfinished(TestHost& host, Key key, int ticks) {
  Player player(host);
  const Game& game = game_named("invaders");
  const auto saved = load_autosaves(host.storage(), game.rule_sets).runs;
  if (saved.empty()) player.open(game, {.seed = 1});
  if (!saved.empty())
    player.shell.open(continue_run(player.shell.context(), shown(game), saved.front()));
  player.hold(key, ticks);
}

std::vector<Ticks> unfinished_ticks(TestHost& host) {
  std::vector<Ticks> ticks;
  for (const Autosave& run : load_autosaves(host.storage(), game_named("invaders").rule_sets).runs)
    ticks.push_back(run.save.replay.result.ticks);
  return ticks;
}

class Backups : public InEachLanguage {};
INSTANTIATE_TEST_SUITE_P(, Backups, testing::ValuesIn(languages), InEachLanguage::name);

TEST_P(Backups, CarryAReleasedFolderToAnEmptyOneThroughTheSettings) {
  host.memory.files = released_files();
  host.is_fragile = true;
  Player player(host, GetParam());
  for (const char* step : {"Settings", "Back up, restore", "Back up"}) player.click(step);
  ASSERT_EQ(host.exported.size(), 1U);
  const auto& [name, bytes] = *host.exported.begin();

  TestHost other;
  Player newcomer(other, GetParam());
  for (const char* step : {"Settings", "Back up, restore", "Restore"}) newcomer.click(step);
  newcomer.shell.handle(FileEvent{TextFile{name, bytes}});
  newcomer.click("Restore");
  EXPECT_TRUE(newcomer.sees("Restored"));
  for (const auto& [file, text] : released_files()) {
    if (file.ends_with(".copy")) continue;
    // What was merged is written afresh, and a recent replay may get another name.
    const bool is_merged = std::ranges::count(file, '/') < 2;
    const auto copies = std::ranges::count(other.memory.files | std::views::values, text);
    EXPECT_TRUE(is_merged ? other.memory.files.contains(file) : copies > 0) << file;
  }
  EXPECT_EQ(must(supaplex::load_progress(other.storage())),
            must(supaplex::load_progress(host.storage())));
  const ScoreTable table = quantum::score_board(quantum::Mode::campaign).table.under_rules(1);
  EXPECT_EQ(must(table.load(other.storage())), must(table.load(host.storage())));
}

TEST(Backup, OfTheFirstFormatStillOpens) {
  TestHost host;
  EXPECT_TRUE(restores(host, {"backup.json", fixture("v1/backup.json")}));
  EXPECT_EQ(must(supaplex::load_progress(host.storage())).levels_won(), 1);
  EXPECT_THAT(supaplex::load_my_levels(host.storage()), testing::SizeIs(1));
}

TEST(Backup, OfTheSecondFormatStillOpensAndJoinsTheParts) {
  TestHost host;
  EXPECT_TRUE(restores(host, {"backup.json", fixture("v2/backup.json")}));
  EXPECT_EQ(must(supaplex::load_progress(host.storage())).levels_won(), 1);
  const std::string id = supaplex::list_packs(host.storage()).at(0).id;
  EXPECT_THAT(must(supaplex::load_pack(host.storage(), id)).levels, testing::SizeIs(200));
}

TEST(Backup, RestoredOverItsOwnFilesChangesNoneOfThem) {
  TestHost host;
  host.memory.files = released_files();
  {
    const Player opens_and_closes(host);
  }
  Files before = host.memory.files;
  merge_into(host, host);
  for (const char* rewritten : {"settings.json", "settings.json.copy"})
    before[rewritten] = host.memory.files[rewritten];
  EXPECT_TRUE(host.memory.files == before);
}

TEST(Backup, JoinsEveryTableAndKeepsTheFurthestProgress) {
  TestHost here;
  TestHost there;
  std::vector<ScoreTable> tables{quantum::trial_board(10).table,
                                 invaders::score_boards(invaders::Mode::hard)[1].table};
  for (const char* id : {"quantum", "invaders", "bricks"})
    tables.push_back(game_named(id).boards.front().table.under_rules(1));
  const HighScore ours{.names = {"Us"}, .score = 10};
  const HighScore theirs{.names = {"Them"}, .score = 20};
  for (const ScoreTable& table : tables) {
    ASSERT_TRUE(table.save(here.storage(), {ours}));
    ASSERT_TRUE(table.save(there.storage(), {theirs}));
  }
  for (const auto& [host, level, goal] :
       {std::tuple(&here, 3, "ours"), std::tuple(&there, 5, "theirs")}) {
    ASSERT_TRUE(invaders::store_progress(host->storage(), invaders::Mode::normal, level, false));
    const GoalProgress::Mark mark{goal, level};
    ASSERT_TRUE(change_goal_progress(host->storage(), "bricks",
                                     [&](GoalProgress& goals) { goals.raise(mark); }));
  }

  merge_into(here, there);
  for (const ScoreTable& table : tables)
    EXPECT_THAT(must(table.load(here.storage())), ElementsAre(theirs, ours));
  EXPECT_EQ(must(invaders::load_progress(here.storage())).level, 5);
  const GoalProgress goals = must(load_goal_progress(here.storage(), "bricks"));
  EXPECT_EQ(goals.mark_of("ours").best, 3);
  EXPECT_EQ(goals.mark_of("theirs").best, 5);
}

// Stores a win of that many ticks, with a replay as long.
void store_win(TestHost& host, const std::string& level, Ticks ticks) {
  const supaplex::Progress::Win win{level, ticks};
  const std::string pack = supaplex::pack_id_of(level);
  supaplex::Progress progress = must(supaplex::load_progress(host.storage(), pack));
  progress.add(win);
  must(supaplex::save_progress(host.storage(), progress, pack));
  must(store_replay(host.storage(), win.replay_file(), idle_replay("supaplex", ticks, 0)));
}

Ticks replay_length_of(TestHost& host, const std::string& level) {
  const auto replay =
      must(load_replay(host.storage(), supaplex::Progress::Win{level}.replay_file()));
  return replay ? replay->result.ticks : 0;
}

TEST(Backup, BringsAFasterWinWithItsReplayAndLeavesASlowerOne) {
  using Win = supaplex::Progress::Win;
  TestHost here;
  TestHost there;
  for (const auto& [level, ticks] :
       {std::pair("a", 90), std::pair("b", 110), std::pair("pack/1", 80)}) {
    store_win(here, level, 100);
    store_win(there, level, ticks);
  }
  merge_into(here, there);
  EXPECT_THAT(must(supaplex::load_progress(here.storage())).wins,
              UnorderedElementsAre(Win{"a", 90}, Win{"b", 100}));
  EXPECT_EQ(replay_length_of(here, "a"), 90);
  EXPECT_EQ(replay_length_of(here, "b"), 100);
  EXPECT_EQ(replay_length_of(here, "pack/1"), 80);
}

TEST(Backup, BringsTheReplayOnASecondTryIfOnlyTheTimeWasStored) {
  TestHost here;
  TestHost there;
  store_win(here, "a", 100);
  store_win(there, "a", 90);
  here.largest_write = 200;
  EXPECT_FALSE(restores(here, backup_of(there.storage())));
  ASSERT_EQ(must(supaplex::load_progress(here.storage())).wins.at(0).best_ticks, 90);
  here.largest_write = max_stored_bytes;
  merge_into(here, there);
  EXPECT_EQ(replay_length_of(here, "a"), 90);
}

TEST(Backup, SaysSoAndChangesNothingWhereItsFileIsDamagedNewerOrUnknown) {
  for (const auto& [name, text] :
       Files{{"supaplex/records/a.json", "{cut"},
             {"bricks/goals.json", R"({"format": "quartet-goals", "version": 9})"},
             {"supaplex/slot-1.json", R"({"format": "quartet-save", "version": 9})"},
             {"bricks/scores.rules-9.json", "[2]"}}) {
    TestHost here;
    TestHost there;
    for (TestHost* host : {&here, &there}) store_win(*host, "a", 100);
    here.memory.files["bricks/scores.rules-9.json"] = "[1]";
    there.memory.files[name] = text;
    const auto before = must(here.storage().read(name));
    EXPECT_FALSE(restores(here, backup_of(there.storage()))) << name;
    EXPECT_EQ(must(here.storage().read(name)), before) << name;
  }
}

TEST(Backup, OfOlderReplaysNeverPushesNewerOnesOut) {
  TestHost here;
  TestHost there;
  const auto play = [](TestHost& host, int date) {
    must(add_recent_replay(host.storage(), idle_replay("bricks", 400, date),
                           game_named("bricks").rule_sets));
  };
  for (int date = 1; date <= 2 * recent_replay_count; ++date) play(there, date);
  for (int date = 101; date <= 110; ++date) play(here, date);
  const std::vector<std::string> newer = recent_replay_files(here.storage(), "bricks");
  merge_into(here, there);
  EXPECT_THAT(recent_replay_files(here.storage(), "bricks"), testing::SizeIs(30));
  for (int date = 111; date <= 120; ++date) play(here, date);
  EXPECT_THAT(recent_replay_files(here.storage(), "bricks"), testing::SizeIs(recent_replay_count));
  EXPECT_THAT(recent_replay_files(here.storage(), "bricks"), testing::IsSupersetOf(newer));
}

TEST(Backup, AddsItsUnfinishedRunsAndPlayingOneKeepsThemAll) {
  TestHost here;
  TestHost there;
  for (std::uint32_t seed = 1; seed <= 12; ++seed) {
    Player player(seed % 2 == 0 ? here : there);
    player.open(game_named("invaders"), {.seed = seed});
    player.hold(Key::a, 310);
  }
  merge_into(here, there);
  leave_unfinished(here, Key::d, 100);
  EXPECT_THAT(unfinished_ticks(here), testing::SizeIs(12));
}

TEST(Backup, KeepsBothLevelsThatShareANameAndBringsPacks) {
  TestHost here;
  TestHost there;
  here.memory.files = {{"supaplex/levels/level-001.txt", "@E\n"}};
  there.memory.files = {{"supaplex/levels/level-001.txt", "@:E\n"},
                        {"supaplex/levels/level-002.txt", "@::E\n"},
                        {"supaplex/levels/Что?.txt", "@:::E\n"},
                        {"supaplex/levels/Что*.txt", "@::::E\n"},
                        {"supaplex/levels/same.txt", "\xEF\xBB\xBF@E\r\n"}};
  const auto pack =
      must(supaplex::import_pack(there.storage(), {"jumble.sp", fixture("classic/jumble.sp")}));

  merge_into(here, there);
  std::vector<std::string> maps;
  for (const auto& own : supaplex::load_my_levels(here.storage()))
    maps.push_back(must(own.level).setup.rows[0]);
  EXPECT_THAT(maps, UnorderedElementsAre("@E", "@:E", "@::E", "@:::E", "@::::E"));
  EXPECT_EQ(must(supaplex::load_pack(here.storage(), pack.id)).name, "jumble.sp");
}

TEST(Backup, PutsASaveInAFreeSlotOrElseAmongTheUnfinishedRuns) {
  TestHost here;
  TestHost there;
  const Game& game = game_named("supaplex");
  const auto save = [&](TestHost& host, int slot, int level) {
    ASSERT_TRUE(supaplex::save_slot(host.storage(), slot,
                                    {quartet::Run(must(game.start({.level = level})))}));
  };
  for (int slot = 1; slot < supaplex::slot_count; ++slot) save(here, slot, slot);
  save(there, 1, 11);
  save(there, 2, 12);
  // A longer run from the same start does not stand in for a save.
  quartet::Run longer(must(game.start({.level = 12})));
  longer.step(no_input);
  must(add_recent_replay(here.storage(), longer.replay(0), game.rule_sets));

  merge_into(here, there);
  std::vector<int> levels;
  for (int slot = 1; slot <= supaplex::slot_count; ++slot) {
    if (const auto saved = must(supaplex::load_slot(here.storage(), slot)))
      levels.push_back(saved->run.status().level);
  }
  for (const Autosave& run : load_autosaves(here.storage(), game.rule_sets).runs)
    levels.push_back(run.save.replay.result.level);
  EXPECT_THAT(levels, ElementsAre(1, 2, 3, 4, 5, 11, 12));
}

TEST(Backup, KeepsTheLongerOfOneRunAndBothIfTheyWentDifferentWays) {
  TestHost here;
  leave_unfinished(here, Key::a, 100);
  TestHost there;
  there.memory.files = here.memory.files;
  leave_unfinished(there, Key::d, 100);
  const std::vector<Ticks> further = unfinished_ticks(there);
  merge_into(there, here);
  EXPECT_EQ(unfinished_ticks(there), further);
  merge_into(here, there);
  EXPECT_EQ(unfinished_ticks(here), further);

  leave_unfinished(here, Key::a, 60);
  leave_unfinished(there, Key::d, 80);
  const Ticks ours = unfinished_ticks(here).at(0);
  merge_into(here, there);
  EXPECT_THAT(unfinished_ticks(here), UnorderedElementsAre(ours, unfinished_ticks(there).at(0)));
}

TEST(Backup, DoesNotBringBackARunThatHasEndedSince) {
  TestHost host;
  leave_unfinished(host, Key::a, 100);
  const TextFile backup = backup_of(host.storage());
  leave_unfinished(host, Key::d, 10 * 60 * ticks_per_second);
  ASSERT_THAT(unfinished_ticks(host), IsEmpty());
  EXPECT_TRUE(restores(host, backup));
  EXPECT_THAT(unfinished_ticks(host), IsEmpty());
}

TEST(Backup, FillsInOnlyTheSettingsThatWereNeverChangedHere) {
  TestHost here;
  TestHost there;
  ASSERT_TRUE(save_settings(here.storage(), {.music_volume = 1}));
  ASSERT_TRUE(
      save_settings(there.storage(), {.music_volume = 2, .effects_volume = 3, .fullscreen = true}));
  merge_into(here, there);
  EXPECT_EQ(must(load_settings(here.storage())),
            (Settings{.music_volume = 1, .effects_volume = 3}));
}

TEST(Backup, TakesEveryFolderOfADataFolderAndTheCopyOfADamagedFile) {
  const ScratchFolder scratch;
  FolderStorage storage(scratch.path());
  for (const auto& [name, text] : Files{{"supaplex/packs/id/1.json", "{}"},
                                        {"bricks/scores.json", "{\"cut"},
                                        {"bricks/scores.json.copy", "[1]"},
                                        {"bricks/daily.json", "[2]"},
                                        {"bricks/daily.json.copy", "[2]"},
                                        {"supaplex/levels/a.txt.origin", "disk"},
                                        {"letters/private.txt", "not ours"}})
    ASSERT_TRUE(storage.write(name, text));
  EXPECT_THAT(must(parse_backup(backup_of(storage))).files.list("", ""),
              ElementsAre("bricks/daily.json", "bricks/scores.json", "bricks/scores.json.copy",
                          "supaplex/packs/id/1.json"));
}

TEST(Backup, IsRefusedWholeIfDamagedNewerOrAimedOutsideTheFolder) {
  MemoryStorage storage;
  storage.files["bricks/a.json"] = "{}";
  const std::string sound = backup_of(storage).bytes;
  const auto error_with = [&](const std::string& old, const std::string& with) {
    return error_of(parse_backup({"b", replaced(sound, old, with)}));
  };
  for (const char* name :
       {"../a.json", "/etc/a.json", "bricks/../../a.json", "bricks/a.exe", "C:/a.json",
        R"(bricks\\..\\a.json)", "bricks/.. /a.json", "a.json", "bricks/a.txt.origin", ""})
    EXPECT_THAT(error_with("bricks/a.json", name),
                HasSubstr("is not the name of one of Quartet's files"));
  EXPECT_EQ(error_with("\"hash\":[\"", "\"hash\":[\"0"),
            "b: 'bricks/a.json' is damaged in this backup");
  EXPECT_EQ(error_with("\"size\":[2]", "\"size\":[-2]"),
            "b: 'bricks/a.json' is damaged in this backup");
  EXPECT_THAT(error_with("\"size\":[2]", "\"size\":[9999999999]"),
              HasSubstr("at most 20,000 files and 128 MiB"));
  EXPECT_THAT(error_with("\"version\":2", "\"version\":3"), HasSubstr("a newer Quartet wrote it"));
  EXPECT_EQ(error_of(parse_backup({"b", "@E"})), "b: this is not a backup");
}

TEST(Backup, SaysSoIfTheDiskIsFullAndCanBeRestoredAgain) {
  TestHost there;
  there.memory.files = released_files();
  TestHost here;
  here.disk_full = true;
  Player player(here);
  player.shell.handle(FileEvent{backup_of(there.storage())});
  player.click("Restore");
  EXPECT_TRUE(player.sees("Not everything was restored. Keep the backup."));
  here.disk_full = false;
  merge_into(here, there);
  EXPECT_EQ(must(supaplex::load_progress(here.storage())).levels_won(), 1);
}

TEST(Backup, IsSuggestedOnceAfterAGameWhereTheBrowserMayDeleteFiles) {
  TestHost host;
  host.is_fragile = true;
  for (const bool is_first_visit : {true, false}) {
    Player player(host);
    player.open(game_named("bricks"));
    player.tap(Key::escape);
    player.click("Leave");
    EXPECT_EQ(player.sees("A browser may delete your progress."), is_first_visit);
    player.wait(1);
    player.open(game_named("bricks"));
    EXPECT_FALSE(player.sees("A browser may delete your progress.")) << "it lingers into play";
  }
}

TEST(Backup, IsNotSuggestedOverTheListOfLevelsButInTheMenuAfterIt) {
  TestHost host;
  host.is_fragile = true;
  Player player(host);
  player.open(game_named("supaplex"));
  player.click("New game");
  player.tap(Key::enter);
  player.tap(Key::escape);
  player.click("Leave");
  EXPECT_FALSE(player.sees("A browser may delete your progress."));
  player.tap(Key::escape);
  EXPECT_TRUE(player.sees("A browser may delete your progress."));
}

TEST(Backup, ChangesTheLaunchersFiguresBehindTheSettingsAsItIsRestored) {
  TestHost there;
  there.memory.files = released_files();
  TestHost here;
  Player player(here);
  const auto first_plate = [&] {
    Canvas plate({150, 40});
    player.read();
    plate.draw(player.shell.picture(), {0, -265});
    return plate;
  };
  player.click("Settings");
  const Canvas before = first_plate();
  start_restore(player, backup_of(there.storage()));
  wait_for_work(player);
  player.wait(3 * ticks_per_second);
  EXPECT_TRUE(player.sees("Back up, restore"));
  EXPECT_FALSE(first_plate() == before);
}

}  // namespace
}  // namespace quartet
