#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "games/supaplex/model/game.h"
#include "games/supaplex/screens/editor_screen.h"
#include "hosts/sdl/local_disk.h"
#include "support/player.h"
#include "support/scratch_folder.h"

namespace quartet::supaplex {
namespace {

// The editor's cursor starts on the last cell of these maps, and Space draws a wall there.
class EditorSaving : public InEachLanguage {
 protected:
  static constexpr const char* first_file = "supaplex/levels/level-001.txt";

  EditorSaving() { host.files_outside = &disk; }

  static void open_my_levels(Player& player) {
    player.open(game());
    player.click("Level editor");
  }
  static void edit_last_level(Player& player) {
    open_my_levels(player);
    player.click("Edit");
  }
  static void leave(Player& player, std::string_view answer) {
    player.tap(Key::escape);
    player.click("Leave");
    player.click(answer);
  }
  static void edit_file(Player& player, const std::string& path) {
    const auto screens = must(supaplex::way_to_editor(TextFile{path, contents_of(path)}, path));
    for (const ScreenMaker& make : screens) player.shell.open(make(player.shell.context()));
  }

  // Closes the window on a change that was not saved.
  void abandon_a_change() {
    Player player(host, GetParam());
    edit_last_level(player);
    player.tap(Key::space);
  }

  // The one row of each of the player's levels, with autosaves last.
  std::vector<std::string> maps() {
    std::vector<std::string> rows;
    for (const OwnLevel& own : load_my_levels(host.storage()))
      rows.push_back(must(own.level).setup.rows.front());
    return rows;
  }

  ScratchFolder scratch;
  LocalDisk disk;
};
INSTANTIATE_TEST_SUITE_P(, EditorSaving, testing::ValuesIn(languages), InEachLanguage::name);

TEST_P(EditorSaving, AsksBeforeOverwritingAChangeMadeByAnotherProgram) {
  const std::string file = scratch.write("own.txt", "@E::");
  Player player(host, GetParam());
  edit_file(player, file);
  player.tap(Key::space);
  scratch.write("own.txt", "@E**");
  player.tap(Key::f2);
  EXPECT_TRUE(player.sees("Another window or program has changed this level's file."));
  player.click("Cancel");
  EXPECT_EQ(contents_of(file), "@E**");
  player.tap(Key::f2);
  player.click("Overwrite");
  EXPECT_EQ(contents_of(file), "@E:#\n");

  player.tap(Key::z);
  player.tap(Key::f2);
  EXPECT_EQ(contents_of(file), "@E::\n") << "its own save is no change by another";
  EXPECT_THAT(host.memory.files, IsEmpty());
}

TEST_P(EditorSaving, CanKeepBothAnOutsideChangeAndItsOwnOnLeaving) {
  const std::string file = scratch.write("own.txt", "@E::");
  Player player(host, GetParam());
  edit_file(player, file);
  player.tap(Key::space);
  scratch.write("own.txt", "not even a level");
  leave(player, "Save");
  player.click("Save in My levels");
  EXPECT_TRUE(player.sees("New level"));
  EXPECT_EQ(contents_of(file), "not even a level");
  EXPECT_THAT(maps(), ElementsAre("@E:#"));
}

TEST_P(EditorSaving, AsksIfANewFileHasAppearedMeanwhile) {
  Player player(host, GetParam());
  player.shell.open(make_editor(player.shell.context(), Draft::blank_level(),
                                SaveTarget::on_disk(scratch.path("new.txt"), std::nullopt)));
  const std::string file = scratch.write("new.txt", "@E");
  player.tap(Key::f2);
  EXPECT_TRUE(player.sees("Overwrite"));
  EXPECT_EQ(contents_of(file), "@E");
}

TEST_P(EditorSaving, OffersMyLevelsWhenTheFileIsReadOnly) {
  const std::string file = scratch.write("own.txt", "@E::");
  std::filesystem::permissions(file, std::filesystem::perms::owner_read);
  Player player(host, GetParam());
  edit_file(player, file);
  player.tap(Key::space);
  player.tap(Key::f2);
  player.click("Save in My levels");
  EXPECT_EQ(contents_of(file), "@E::");
  EXPECT_THAT(maps(), ElementsAre("@E:#"));
}

TEST_P(EditorSaving, SparesALevelThatAnotherTabImportedUnderTheSameName) {
  host.memory.files[first_file] = "@E::";
  Player player(host, GetParam());
  edit_last_level(player);
  player.tap(Key::space);

  Player other(host, GetParam());
  open_my_levels(other);
  other.click("Delete");
  other.click("Delete");
  other.shell.handle(FileEvent{TextFile{"new.txt", "@E**"}});

  player.tap(Key::f2);
  player.click("Keep both");
  EXPECT_THAT(maps(), ElementsAre("@E**", "@E:#"));
}

TEST_P(EditorSaving, DeletesOnlyTheLevelThatWasShown) {
  host.memory.files[first_file] = "@E::";
  Player player(host, GetParam());
  open_my_levels(player);
  player.click("Delete");
  host.memory.files[first_file] = "@E**";
  player.click("Delete");
  EXPECT_TRUE(player.sees("Not deleted: it was changed elsewhere"));
  EXPECT_THAT(maps(), ElementsAre("@E**"));
}

TEST_P(EditorSaving, NeitherReplacesNorRemovesAnotherTabsAutosave) {
  host.memory.files[first_file] = "@E::";
  Player player(host, GetParam());
  edit_last_level(player);
  player.tap(Key::space);
  player.shell.handle(FocusLost{});
  host.memory.files.at("supaplex/levels/unsaved-001.txt") = "@E**";
  player.shell.handle(FocusLost{});
  EXPECT_THAT(maps(), ElementsAre("@E::", "@E**", "@E:#"));
  host.memory.files.at("supaplex/levels/unsaved-002.txt") = "@EOO";
  player.tap(Key::f2);
  EXPECT_THAT(maps(), ElementsAre("@E:#", "@E**", "@EOO"));
}

TEST_P(EditorSaving, AutosavesOnceThereIsRoomAgain) {
  host.memory.files[first_file] = "@E::";
  Player player(host, GetParam());
  edit_last_level(player);
  player.tap(Key::space);
  host.disk_full = true;
  player.wait(5 * ticks_per_second);
  host.disk_full = false;
  player.wait(5 * ticks_per_second);
  EXPECT_THAT(maps(), ElementsAre("@E::", "@E:#"));
}

TEST_P(EditorSaving, DiscardsOnlyTheNewChangesToRescuedWork) {
  host.memory.files["supaplex/levels/unsaved-001.txt"] = "@E::";
  Player player(host, GetParam());
  edit_last_level(player);
  player.tap(Key::space);
  player.wait(5 * ticks_per_second);
  leave(player, "Discard them");
  EXPECT_THAT(maps(), ElementsAre("@E::"));
  EXPECT_TRUE(player.sees("Unsaved work"));

  player.click("Edit");
  player.tap(Key::escape);
  player.click("Leave");
  EXPECT_TRUE(player.sees("If not, it stays in My levels as unsaved work."));
  player.click("Save");
  EXPECT_THAT(host.memory.files, ElementsAre(testing::Pair(first_file, "@E::\n")));
}

TEST_P(EditorSaving, PutsRescuedWorkBackInItsLevelAndMakesNoTwin) {
  host.memory.files[first_file] = "@E::";
  abandon_a_change();
  Player player(host, GetParam());
  edit_last_level(player);
  leave(player, "Save");
  EXPECT_THAT(host.memory.files, ElementsAre(testing::Pair(first_file, "@E:#\n")));
}

TEST_P(EditorSaving, AsksIfTheLevelOfRescuedWorkHasChangedSince) {
  host.memory.files[first_file] = "@E::";
  abandon_a_change();
  host.memory.files[first_file] = "@E**";
  Player player(host, GetParam());
  edit_last_level(player);
  leave(player, "Save");
  player.click("Keep both");
  EXPECT_THAT(maps(), ElementsAre("@E**", "@E:#"));
}

TEST_P(EditorSaving, PutsRescuedWorkBackInItsOwnFile) {
  const std::string file = scratch.write("own.txt", "@E::");
  {
    Player player(host, GetParam());
    edit_file(player, file);
    player.tap(Key::space);
  }
  Player player(host, GetParam());
  edit_last_level(player);
  player.tap(Key::f2);
  EXPECT_EQ(contents_of(file), "@E:#\n");
  EXPECT_THAT(host.memory.files, IsEmpty());
}

TEST_P(EditorSaving, PutsBackRescuedWorkWhoseNoteIsInTheFirstFormat) {
  for (const std::string name : {"level-001.txt", "unsaved-001.txt", "unsaved-001.txt.origin"})
    host.memory.files["supaplex/levels/" + name] = fixture("v1/supaplex/levels/" + name);
  Player player(host, GetParam());
  edit_last_level(player);
  player.tap(Key::f2);
  EXPECT_THAT(host.memory.files, ElementsAre(testing::Pair(first_file, "@E:#\n")));
}

TEST_P(EditorSaving, TreatsRescuedWorkWithADamagedNoteAsANewLevel) {
  for (const char* note :
       {"", "data\n", "data\n\nsettings.json", "data\n\nsupaplex/levels/../a.txt"}) {
    host.memory.files = {{"supaplex/levels/unsaved-001.txt", "@E::"},
                         {"supaplex/levels/unsaved-001.txt.origin", note}};
    Player player(host, GetParam());
    edit_last_level(player);
    player.tap(Key::f2);
    EXPECT_THAT(host.memory.files, ElementsAre(testing::Pair(first_file, "@E::\n")));
  }
}

TEST_P(EditorSaving, ImportsTheSameLevelOnlyOnce) {
  host.memory.files[first_file] = "@e::\r\n";
  Player player(host, GetParam());
  open_my_levels(player);
  player.shell.handle(FileEvent{TextFile{"again.txt", "@E::"}});
  EXPECT_TRUE(player.sees("Already in My levels"));
  EXPECT_THAT(maps(), ElementsAre("@E::"));
}

}  // namespace
}  // namespace quartet::supaplex
