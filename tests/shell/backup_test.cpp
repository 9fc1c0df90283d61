#include "store/backup.h"

#include <map>
#include <string>

#include "games/invaders/records.h"
#include "games/quantum/records.h"
#include "games/supaplex/files/my_levels.h"
#include "games/supaplex/files/packs.h"
#include "games/supaplex/files/progress.h"
#include "games/supaplex/files/slots.h"
#include "hosts/sdl/folder_storage.h"
#include "shell/launcher/resuming.h"
#include "store/goal_progress.h"
#include "support/play_throughs.h"
#include "support/scratch_folder.h"

namespace quartet {
namespace {

using Files = std::map<std::string, std::string>;
using testing::UnorderedElementsAre;

constexpr std::array<std::string_view, 4> game_ids{"supaplex", "quantum", "invaders", "bricks"};

TextFile backup_of(Storage& storage) {
  return {"backup.json", must(print_backup(storage, game_ids, 0))};
}

void restore_on(TestHost& host, const TextFile& backup) {
  Player player(host, languages.front());
  player.shell.handle(FileEvent{backup});
  player.click("Restore");
  EXPECT_THAT(player.read(), Contains(player.shell.context().tr(Phrase("Restored"))));
}

// The restore must add nothing the second time.
void merge_into(TestHost& here, TestHost& there) {
  const TextFile backup = backup_of(there.storage());
  restore_on(here, backup);
  const Files once = here.memory.files;
  restore_on(here, backup);
  EXPECT_TRUE(here.memory.files == once);
}

// Plays that many ticks of a game with one key held, and closes the window.
void leave_unfinished(TestHost& host, Key key, int ticks) {
  Player player(host);
  const Game& game = game_named("invaders");
  const auto saved = load_autosaves(host.storage(), game.rule_sets()).runs;
  if (saved.empty()) player.open(game, {.seed = 1});
  if (!saved.empty()) player.shell.open(resume(player.shell.context(), game, saved.front()));
  player.hold(key, ticks);
}

std::vector<Ticks> unfinished_ticks(TestHost& host) {
  std::vector<Ticks> ticks;
  for (const Autosave& run :
       load_autosaves(host.storage(), game_named("invaders").rule_sets()).runs)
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
    ASSERT_TRUE(other.memory.files.contains(file)) << file;
    const bool is_merged = std::ranges::count(file, '/') < 2;  // And so written afresh.
    EXPECT_TRUE(is_merged || other.memory.files[file] == text) << file;
  }
  EXPECT_EQ(must(supaplex::load_progress(other.storage())),
            must(supaplex::load_progress(host.storage())));
  const ScoreTable table = quantum::score_board(quantum::Mode::campaign).table.under_rules(1);
  EXPECT_EQ(must(table.load(other.storage())), must(table.load(host.storage())));
}

TEST(Backup, OfTheFirstFormatStillOpens) {
  TestHost host;
  restore_on(host, {"backup.json", fixture("v1/backup.json")});
  EXPECT_EQ(must(supaplex::load_progress(host.storage())).levels_won(), 1);
  EXPECT_THAT(supaplex::load_my_levels(host.storage()), testing::SizeIs(1));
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
    tables.push_back(game_named(id).boards().front().table.under_rules(1));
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

TEST(Backup, BringsAFasterWinWithItsReplayAndLeavesASlowerOne) {
  using supaplex::Progress;
  TestHost here;
  TestHost there;
  const auto win = [](TestHost& host, const std::vector<Progress::Win>& wins, const char* pack) {
    ASSERT_TRUE(supaplex::save_progress(host.storage(), {wins}, 1, pack));
    for (const Progress::Win& each : wins)
      host.memory.files[each.replay_file()] = std::to_string(each.best_ticks);
  };
  win(here, {{"a", 100}, {"b", 100}}, "");
  win(there, {{"a", 90}, {"b", 110}}, "");
  win(here, {{"pack/1", 100}}, "pack");
  win(there, {{"pack/1", 80}}, "pack");

  merge_into(here, there);
  EXPECT_THAT(must(supaplex::load_progress(here.storage())).wins,
              UnorderedElementsAre(Progress::Win{"a", 90}, Progress::Win{"b", 100}));
  for (const auto& [level, ticks] : Files{{"a", "90"}, {"b", "100"}, {"pack/1", "80"}})
    EXPECT_EQ(here.memory.files[Progress::Win{level}.replay_file()], ticks);
}

TEST(Backup, KeepsBothLevelsThatShareANameAndBringsPacks) {
  TestHost here;
  TestHost there;
  here.memory.files = {{"supaplex/levels/level-001.txt", "@E\n"}};
  there.memory.files = {{"supaplex/levels/level-001.txt", "@:E\n"},
                        {"supaplex/levels/level-002.txt", "@::E\n"},
                        {"supaplex/levels/Что?.txt", "@:::E\n"},
                        {"supaplex/levels/Что*.txt", "@::::E\n"},
                        {"supaplex/levels/same.txt", "@E\n"}};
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

  merge_into(here, there);
  std::vector<int> levels;
  for (int slot = 1; slot <= supaplex::slot_count; ++slot) {
    if (const auto saved = must(supaplex::load_slot(here.storage(), slot)))
      levels.push_back(saved->run.status().level);
  }
  for (const Autosave& run : load_autosaves(here.storage(), game.rule_sets()).runs)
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
  restore_on(host, backup);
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
                                        {"bricks/daily.json.copy", "[2]"},
                                        {"supaplex/levels/a.txt.origin", "disk"},
                                        {"letters/private.txt", "not ours"}})
    ASSERT_TRUE(storage.write(name, text));
  EXPECT_EQ(must(parse_backup(backup_of(storage))).files.files,
            (Files{{"supaplex/packs/id/1.json", "{}"},
                   {"bricks/scores.json", "[1]"},
                   {"bricks/daily.json", "[2]"}}));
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
        "bricks\\\\..\\\\a.json", "bricks/.. /a.json", "a.json", "bricks/a.txt.origin", ""})
    EXPECT_THAT(error_with("bricks/a.json", name),
                HasSubstr("is not the name of one of Quartet's files"));
  EXPECT_EQ(error_with("\"hash\":[\"", "\"hash\":[\"0"),
            "b: 'bricks/a.json' is damaged in this backup");
  EXPECT_EQ(error_with("\"size\":[2]", "\"size\":[-2]"),
            "b: 'bricks/a.json' is damaged in this backup");
  EXPECT_THAT(error_with("\"size\":[2]", "\"size\":[9999999999]"),
              HasSubstr("at most 20,000 files and 128 MiB"));
  EXPECT_THAT(error_with("\"version\":1", "\"version\":2"), HasSubstr("a newer Quartet wrote it"));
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
  }
}

}  // namespace
}  // namespace quartet
