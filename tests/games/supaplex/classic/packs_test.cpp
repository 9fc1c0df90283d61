#include "games/supaplex/files/packs.h"
#include "app/opening.h"
#include "games/supaplex/adapters/adapter.h"
#include "games/supaplex/classic/sample_files.h"
#include "games/supaplex/files/progress.h"
#include "games/supaplex/model/game.h"
#include "games/supaplex/screens/packs_menu.h"
#include "shell/play/play_screen.h"
#include "support/player.h"

namespace quartet::supaplex {
namespace {

using classic::sample_block;
using classic::sample_demo;
using classic::sample_set;

void drop_file(Player& player, const std::string& name, const std::string& bytes) {
  player.shell.handle(FileEvent{TextFile{name, bytes}});
}

void open_packs(Player& player) {
  player.open(game());
  player.click("Level packs");
}

void win_sample(Player& player) {
  player.hold(Key::right, 30);
  player.wait(100);
  ASSERT_TRUE(player.sees("Level complete!"));
}

class SupaplexPacks : public InEachLanguage {};
INSTANTIATE_TEST_SUITE_P(All, SupaplexPacks, testing::ValuesIn(languages), InEachLanguage::name);

TEST_P(SupaplexPacks, PlayADroppedSetAtOnceAndLeadOnToItsNextLevel) {
  Player player(host, GetParam());
  drop_file(player, "LEVELS.DAT", sample_set(111));
  EXPECT_TRUE(player.sees("ROOM 1"));
  win_sample(player);
  player.click("Next level");
  EXPECT_TRUE(player.sees("ROOM 2"));
}

TEST_P(SupaplexPacks, KeepTheirProgressUnderAnotherNameAndThroughRemoval) {
  Player player(host, GetParam());
  drop_file(player, "LEVELS.DAT", sample_set(3));
  win_sample(player);
  player.click("Leave");
  open_packs(player);
  drop_file(player, "renamed.d01", sample_set(3));
  player.click("Done");
  EXPECT_FALSE(player.sees("LEVELS.DAT"));
  player.click("Delete");
  player.tap(Key::enter);
  EXPECT_TRUE(player.sees("renamed.d01"));
  player.click("Delete");
  player.tap(Key::down);
  player.tap(Key::enter);
  EXPECT_THAT(list_packs(host.storage()), IsEmpty());
  drop_file(player, "again", sample_set(3));
  player.click("Done");
  EXPECT_TRUE(player.sees(player.shell.context().tr(Phrase("Won: {0} of {1}"), 1, 3)));
}

TEST_P(SupaplexPacks, ScrollAndJumpToAnyLevel) {
  Player player(host, GetParam());
  open_packs(player);
  drop_file(player, "LEVELS.DAT", sample_set(111));
  player.click("Done");
  player.tap(Key::enter);
  player.tap(Key::down, 5);
  EXPECT_TRUE(player.sees("ROOM 36"));
  for (const Key digit : {Key::one, Key::zero, Key::three}) player.tap(digit);
  EXPECT_TRUE(player.sees("ROOM 103"));
  player.click("Go to a level");
  player.tap(Key::right);
  player.click("Done");
  player.tap(Key::enter);
  EXPECT_TRUE(player.sees("ROOM 111"));
  EXPECT_TRUE(player.sees("Press any key"));
}

TEST_P(SupaplexPacks, PlayASingleFileAtOnceShowItsDemoAndKeepItOnRequest) {
  Player player(host, GetParam());
  drop_file(player, "one.sp", sample_block() + sample_demo);
  EXPECT_THAT(list_packs(host.storage()), IsEmpty());
  player.tap(Key::escape);
  player.click("Keep this level");
  EXPECT_EQ(list_packs(host.storage()).size(), 1);
  player.click("Demos");
  player.click("Watch");
  EXPECT_TRUE(player.sees("Take over"));
}

TEST_P(SupaplexPacks, OpenTheDemoThatTheWatchCommandNames) {
  Player player(host, GetParam());
  const TextFile set{"set", classic::sample_mpx({9, 4}, {sample_block({9, 4}),
                                                         sample_block({9, 4}) + sample_demo})};
  must(prepare_watching({.level = 2, .level_file = set}, 0))(player.shell);
  EXPECT_TRUE(player.sees("Take over"));
}

TEST_P(SupaplexPacks, KeepAllOfSeveralFilesThatAreDroppedTogether) {
  Player player(host, GetParam());
  LazyFiles files;
  for (const char* title : {"A", "B", "C"})
    files.push_back(lazy_file_of({title, sample_block({60, 24}, title)}));
  player.shell.handle(FilesEvent{files});
  player.click("Done");
  EXPECT_EQ(list_packs(host.storage()).size(), 3);
  EXPECT_EQ(player.shell.depth(), 2);
}

TEST_P(SupaplexPacks, ExportAWinAsADemoThatWins) {
  Player player(host, GetParam());
  drop_file(player, "one.sp", sample_block());
  win_sample(player);
  player.click("Export as a demo");
  const Level demo = must(read_levels({"", host.exported.at("SAMPLE.sp")})).levels.front();
  EXPECT_TRUE(classic_adapter().verify(demo).passed);
}

TEST_P(SupaplexPacks, SaveLoadAndResumeAClassicRun) {
  {
    Player player(host, GetParam());
    drop_file(player, "one.sp", sample_block());
    player.tap(Key::right);
    player.wait(30);
    player.tap(Key::f2);
    player.tap(Key::enter);
  }
  Player player(host, GetParam());
  player.open(game());
  EXPECT_TRUE(player.sees("Continue"));
  player.click("Load game");
  player.tap(Key::enter);
  EXPECT_TRUE(player.sees("1/1"));
  win_sample(player);
}

TEST_P(SupaplexPacks, SayWhyAFileOrAFullDiskKeepsThemOut) {
  Player player(host, GetParam());
  open_packs(player);
  drop_file(player, "cut.sp", sample_block().substr(0, 1000));
  EXPECT_TRUE(player.sees("This file cannot be opened."));
  host.disk_full = true;
  drop_file(player, "one.sp", sample_block());
  EXPECT_THAT(list_packs(host.storage()), IsEmpty());
}

TEST_P(SupaplexPacks, ShowEveryLessonOfTheSchoolAndOfTheCampaignWhole) {
  Player player(host, GetParam());
  for (const std::string_view id : {own_pack_id, std::string_view()}) {
    const Pack pack = must(load_pack(host.storage(), std::string(id)));
    for (const Level& level : pack.levels) {
      player.shell.open(
          shown(game()).play(player.shell.context(), quartet::Run(start_level(level))));
      EXPECT_TRUE(player.sees(player.shell.context().tr(Phrase("Level {0}"), level.setup.level)));
    }
  }
}

std::vector<Level> school() {
  MemoryStorage storage;
  return must(load_pack(storage, std::string(own_pack_id))).levels;
}

TEST(ClassicSchool, HasSixteenTranslatedLevelsWhoseSolutionsWin) {
  EXPECT_EQ(school().size(), 16);
  for (const Level& level : school()) {
    EXPECT_EQ(level.setup.titles.size() + level.lessons.size(), 2 * languages.size())
        << level.setup.name;
    EXPECT_TRUE(classic_adapter().verify(level).passed) << level.setup.name;
  }
}

TEST(ClassicSchool, BlowsNothingUpWhileThePlayerThinks) {
  for (const Level& level : school()) {
    classic::State state = classic::Rules::start(classic::setup_of(level));
    classic::Events events;
    while (state.tick < 700 && state.outcome == Outcome::playing)
      classic::Rules::step(state, {}, events);
    EXPECT_EQ(std::ranges::count(events, classic::Event::What::exploded, &classic::Event::what), 0)
        << level.setup.name;
  }
}

TEST(ClassicSchool, ForgivesAPauseBeforeFourInFiveOfItsTurns) {
  for (const Level& level : school()) {
    int turns = 0;
    int forgiven = 0;
    for (std::size_t at = 1; at < level.solution.size(); ++at) {
      if (level.solution[at] == level.solution[at - 1] || level.solution[at - 1] == 'S') continue;
      Level slower = level;
      slower.solution.insert(at, "6.");
      ++turns;
      forgiven += classic_adapter().verify(slower).passed ? 1 : 0;
    }
    EXPECT_GE(5 * forgiven, 4 * turns) << level.setup.name;
  }
}

TEST(ClassicSchool, MovesEverythingWithoutAJumpFromFrameToFrame) {
  for (const Level& level : school()) {
    SimulationPtr simulation = start_level(level);
    const InputSource player = classic_adapter().play_moves(level.solution);
    Scene before = scene_of(*simulation);
    while (const auto input = simulation->is_decided() ? std::nullopt : player(*simulation)) {
      simulation->step(*input);
      Scene scene;
      classic_adapter().fill(scene, &before, *simulation);
      ASSERT_EQ(scene.hero.cell * cell_units + scene.hero.slide.from,
                before.hero.cell * cell_units + before.hero.slide.to)
          << level.setup.name << ' ' << scene.ticks;
      before = std::move(scene);
    }
  }
}

}  // namespace
}  // namespace quartet::supaplex
