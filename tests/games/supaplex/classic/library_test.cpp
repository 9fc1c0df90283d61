#include <gmock/gmock.h>

#include "games/supaplex/adapters/adapter.h"
#include "games/supaplex/classic/collections.h"
#include "games/supaplex/files/demos.h"
#include "games/supaplex/files/importer.h"
#include "games/supaplex/files/my_levels.h"
#include "games/supaplex/files/own_sets.h"
#include "games/supaplex/files/packs.h"
#include "games/supaplex/files/progress.h"
#include "games/supaplex/levels/level_key.h"
#include "games/supaplex/levels/level_set.h"
#include "games/supaplex/model/game.h"
#include "hosts/sdl/files.h"
#include "support/checks.h"
#include "support/command.h"
#include "support/scratch_folder.h"

namespace quartet::supaplex::classic {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

class Collection : public testing::Test {
 protected:
  ImportReport import(const NamedFiles& named, const std::string& player = "") {
    LazyFiles files;
    for (const auto& [name, bytes] : named) files.push_back(lazy_file_of({name, bytes}));
    Job job(host.storage());
    const auto report = plan_import(job, host.storage(), files, player);
    while (job.work()) {
    }
    must(job.result());
    return *report;
  }
  ImportReport import_zip(const NamedFiles& files) { return import({{"all.zip", zip_of(files)}}); }

  std::vector<std::string> pack_names() {
    std::vector<std::string> names;
    for (const Pack& pack : list_packs(host.storage())) names.push_back(pack.name);
    return names;
  }
  static std::size_t demos_of(Host& its_host, int length) {
    return must(load_demos(its_host.storage(), must(read_levels({"", corridor(length)})).levels[0]))
        .size();
  }
  int levels_won() {
    const Pack pack = must(load_pack(host.storage(), hash_of_bytes(corridors(5))));
    return must(load_progress(host.storage(), pack.id)).levels_won(pack.levels);
  }

  TestHost host;
};

TEST_F(Collection, JoinsDemosToTheirLevelWhateverTheOrderAndOnlyOnce) {
  const ImportReport first = import({{"all.zip", sample_collection()}});
  EXPECT_EQ(std::tuple(first.packs, first.levels, first.demos, first.passed_over),
            std::tuple(1, 5, 3, 1));
  EXPECT_THAT(pack_names(), ElementsAre("LEVELS.DAT"));
  EXPECT_EQ(demos_of(host, 2), 3);
  EXPECT_EQ(demos_of(host, 1), 0);

  const auto files = host.memory.files;
  EXPECT_EQ(import({{"again.zip", sample_collection()}}).demos, 0);
  EXPECT_EQ(host.memory.files, files);
}

TEST_F(Collection, MakesOnePackOfAFoldersLevelsThatAreInNoSet) {
  NamedFiles files{{"LEVELS.D01", corridors(2)}};
  for (const int length : {1, 10, 9, 3, 4})
    files.emplace_back(fmt::format("mine/{}.sp", length), corridor_demo(length, 1));
  import_zip(files);
  EXPECT_THAT(pack_names(), ElementsAre("LEVELS.D01", "mine"));

  std::vector<std::string> titles;
  const Pack joined = must(load_pack(host.storage(), list_packs(host.storage()).back().id));
  titles.reserve(joined.levels.size());
  for (const Level& level : joined.levels) titles.push_back(text_in(level.setup.titles, ""));
  EXPECT_THAT(titles, ElementsAre("HALL 3", "HALL 4", "HALL 9", "HALL 10"));
  EXPECT_EQ(demos_of(host, 10), 1);
}

TEST_F(Collection, TellsSetsOfOneNameApartAndSortsThemNaturally) {
  import_zip({{"set 10/LEVELS.DAT", corridors(2)},
              {"Set 9\\LEVELS.DAT", corridors(3)},
              {"a.d01", corridors(4)}});
  EXPECT_THAT(pack_names(), ElementsAre("a.d01", "Set 9/LEVELS.DAT", "set 10/LEVELS.DAT"));
}

TEST_F(Collection, PassesOverWhatIsNoLevelAndNamesWhatIsDamaged) {
  const ImportReport report = import_zip({{"MOVING.DAT", std::string(9000, '\0')},
                                          {"__MACOSX/._a.sp", std::string(2000, '\0')},
                                          {"LEVEL.LST", "001 WARM UP"},
                                          {"cut.sp", corridor(1).substr(0, 999)},
                                          {"own.txt", "title: Mine\n@*E\n"},
                                          {"more.zip", zip_of({{"LEVELS.D02", corridors(2)}})}});
  EXPECT_EQ(report.passed_over, 3);
  ASSERT_THAT(report.problems, SizeIs(1));
  EXPECT_THAT(report.problems[0].message, HasSubstr("all.zip/cut.sp: it is cut short"));
  EXPECT_THAT(pack_names(), ElementsAre("LEVELS.D02"));
  EXPECT_THAT(load_my_levels(host.storage()), SizeIs(1));
}

TEST_F(Collection, RefusesAnArchiveThatIsTooLargeOrDamagedAndKeepsNothingOfIt) {
  const NamedFiles sets{{"a.dat", corridors(2)}, {"b.dat", corridors(3)}};
  std::string flipped = zip_of({sets[0]});
  flipped[60] = static_cast<char>(~flipped[60]);
  for (const auto& [zip, cause] :
       NamedFiles{{zip_of(sets, std::size_t{300} << 20U), "the limit of 512 MiB"},
                  {zip_of(sets).substr(0, 200), "cut short"},
                  {flipped, "a.dat: it is damaged in the archive"}}) {
    const ImportReport report = import({{"all.zip", zip}});
    ASSERT_THAT(report.problems, SizeIs(1));
    EXPECT_THAT(report.problems[0].message, HasSubstr(cause));
    EXPECT_THAT(host.memory.files, IsEmpty());
  }
}

TEST_F(Collection, TakesTheOnlyPlayersWinsButNotTheSkippedLevels) {
  import_zip({{"a/PLAYER.L07", player_list({{"ADA", "\1\1\2\1"}, {"IDLE", ""}})},
              {"a/levels.d07", corridors(5)},
              {"b/LEVELS.D07", corridors(4)}});
  EXPECT_EQ(levels_won(), 3);
}

TEST_F(Collection, TakesNobodysWinsUntilOneOfSeveralPlayersIsChosen) {
  const std::string list = player_list({{"ADA", "\1\1\2\1"}, {"BOB", "\1"}});
  EXPECT_THAT(import({{"PLAYER.LST", list}, {"LEVELS.DAT", corridors(5)}}).players, SizeIs(2));
  EXPECT_EQ(levels_won(), 0);
  import({{"PLAYER.LST", list}}, "bob");
  EXPECT_EQ(levels_won(), 1);

  Player player(host);
  drop_and_wait(player, "PLAYER.LST", list);
  player.click("ADA: 3 won");
  EXPECT_EQ(levels_won(), 3);
}

TEST_F(Collection, JoinsTheDemosThatAnEarlierReleaseKeptAsPacks) {
  for (const int wait : {1, 2, 3})
    must(import_pack(host.storage(), {"a.sp", corridor_demo(2, wait)}));
  Player player(host);
  player.open(game());
  player.click("Level packs");
  player.wait(20);
  EXPECT_EQ(demos_of(host, 2), 3);
}

TEST_F(Collection, KeepsAPacksOwnNameThroughAnotherImportAndABackup) {
  import({{"all.zip", sample_collection()}});
  must(rename_pack(host.storage(), list_packs(host.storage())[0].id, "Ünlü"));
  import({{"LEVELS.DAT", corridors(5)}});
  EXPECT_THAT(pack_names(), ElementsAre("Ünlü"));

  const TextFile backup = back_up_files(std::exchange(host.memory.files, {}));
  import({{"x.sp", corridor_demo(2, 16)}, {"x.dat", corridors(5)}});
  EXPECT_TRUE(restores(host, backup));
  EXPECT_THAT(pack_names(), ElementsAre("Ünlü"));
  EXPECT_EQ(demos_of(host, 2), 4);
}

TEST_F(Collection, KeepsBothVersionsOfASetThatABackupHasOtherwise) {
  const auto set_to = [&](const char* level) {
    must(change_own_set(host.storage(), own_set_id("1"),
                        [=](OwnSet& set) { set = {"Mine", {level}}; }));
  };
  set_to("@E\n");
  const TextFile backup = back_up_files(host.memory.files);
  set_to("@*E\n");
  for (int time = 0; time < 2; ++time) EXPECT_TRUE(restores(host, backup));
  EXPECT_THAT(pack_names(), ElementsAre("Mine", "Mine"));
}

TEST_F(Collection, OpensItsFilesOfVersion1) {
  const Level level = must(read_levels({"", fixture("classic/jumble.sp")})).levels[0];
  Level unsolved = level;
  unsolved.set_solution("");
  host.memory.files["supaplex/packs/" + level_key(level).substr(0, 2) + ".demos.json"] =
      fixture("v1/supaplex/demos.json");
  EXPECT_EQ(must(load_demos(host.storage(), unsolved)).at(0).level, level);

  host.memory.files["supaplex/packs/set-1.set.json"] = fixture("v1/supaplex/set.json");
  EXPECT_THAT(must(load_pack(host.storage(), "set-1")).levels, SizeIs(2));
}

TEST_F(Collection, ComesInFromAFolderOnTheCommandLine) {
  const ScratchFolder scratch;
  std::filesystem::create_directories(path_of(scratch.path("all/inner")));
  scratch.write("all/inner/sets.zip", sample_collection());
  scratch.write("all/extra.SP", corridor_demo(1, 1));
  const Command command({"import", scratch.path("all"), "--data-dir", scratch.path("data")});
  EXPECT_EQ(command.status, 0);
  EXPECT_EQ(command.out, "New packs: 1, levels: 5, demos: 4, wins: 0; files passed over: 1\n");
}

class SupaplexLibrary : public InEachLanguage {};
INSTANTIATE_TEST_SUITE_P(All, SupaplexLibrary, testing::ValuesIn(languages), InEachLanguage::name);

TEST_P(SupaplexLibrary, FindsALevelByItsTitleAndListsItsDemosQuickestFirst) {
  Player player(host, GetParam());
  open_sample_demos(player);
  EXPECT_TRUE(player.sees("29 Bob 34 Ada in 1999 2 cut.sp"));
}

TEST_P(SupaplexLibrary, RacesADemoAndComparesTheWinWithTheBest) {
  Player player(host, GetParam());
  open_sample_demos(player);
  player.click("Race it");
  player.hold(Key::right, 60);
  player.wait(100);
  EXPECT_TRUE(player.sees(
      player.shell.context().tr(Phrase("Frames: {0}. Best demo: {1} ({2})"), 25, 29, "-4")));
  EXPECT_TRUE(player.sees("Your first win here"));
}

TEST_P(SupaplexLibrary, AddsADemoThatIsDroppedAloneToItsLevelAndCanDeleteIt) {
  Player player(host, GetParam());
  must(import_pack(host.storage(), {"LEVELS.DAT", corridors(5)}));
  drop_and_wait(player, "a.sp", corridor_demo(3, 2, "Cem"));
  EXPECT_TRUE(player.sees("Take over"));
  EXPECT_THAT(list_packs(host.storage()), SizeIs(1));

  player.tap(Key::escape);
  EXPECT_TRUE(player.sees("35 Cem"));
  player.click("Delete");
  player.tap(Key::down);
  player.tap(Key::enter);
  EXPECT_FALSE(player.sees("Cem"));
}

TEST_P(SupaplexLibrary, MakesASetThatIsOrderedPlayedAndExported) {
  Player player(host, GetParam());
  must(import_pack(host.storage(), {"LEVELS.DAT", corridors(5)}));
  player.open(game());
  for (const char* step : {"Level packs", "New set"}) player.click(step);
  player.type("Best");
  player.tap(Key::enter);
  for (const char* step : {"Add levels", "LEVELS.DAT", "3", "5", "Done", "HALL 5", "Move up",
                           "Export a file", "MPX, of any size"})
    player.click(step);

  std::vector<std::string> titles;
  const LevelSet exported = must(read_levels({"", host.exported.at("Best.mpx")}));
  titles.reserve(exported.levels.size());
  for (const Level& level : exported.levels) titles.push_back(text_in(level.setup.titles, ""));
  EXPECT_THAT(titles, ElementsAre("HALL 5", "HALL 3"));

  player.tap(Key::down);
  player.tap(Key::enter, 2);
  player.hold(Key::right, 100);
  player.wait(100);
  player.click("Next level");
  EXPECT_TRUE(player.sees("HALL 3"));
  const Pack set = must(load_pack(host.storage(), list_own_sets(host.storage()).at(0)));
  EXPECT_TRUE(must(load_progress(host.storage(), set.id)).is_won(set.levels[0].setup));
}

}  // namespace
}  // namespace quartet::supaplex::classic
