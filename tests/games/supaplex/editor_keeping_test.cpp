#include "games/supaplex/classic/sample_files.h"
#include "games/supaplex/files/own_sets.h"
#include "games/supaplex/levels/level_set.h"
#include "games/supaplex/model/game.h"
#include "games/supaplex/screens/editor_screen.h"
#include "support/player.h"

namespace quartet::supaplex {
namespace {

// The editor's cursor starts in the middle of these maps, and Space draws a wall there.
class EditorKeeps : public testing::Test {
 protected:
  static std::string file_of(int number) {
    return fmt::format("supaplex/levels/level-{:03}.txt", number);
  }

  void open_my_levels(const std::vector<std::string>& texts) {
    for (int number = 1; const std::string& text : texts)
      host.memory.files[file_of(number++)] = text;
    player.open(game());
    player.click("Level editor");
  }
  void edit(const std::string& text) {
    open_my_levels({text});
    player.click("Edit");
  }
  std::string saved_text() {
    player.wait(1);
    player.tap(Key::f2);
    return host.memory.files.at(file_of(1));
  }

  TestHost host;
  Player player{host};
};

TEST_F(EditorKeeps, CommentsInTheirPlaces) {
  const std::string text =
      "# My notes: go right\ntitle: Mine\n# second\nsolution: R\n# the map\n\n@E\n\n# the end\n";
  edit(text);
  EXPECT_EQ(saved_text(), text);
}

TEST(SupaplexComments, NeverBecomeRowsWhateverTheMapIsResizedTo) {
  for (const std::string header : {"", "ruleset: classic\n"}) {
    Level level = must(
        parse_level({"", header + "# O * #\n# v2\n# cute\n#\n# x #\n\n@" + std::string(30, ':')}));
    for (int width = 1; width < 12; ++width) {
      level.setup.rows = {'@' + std::string(width - 1, ':')};
      const std::string text = print_level(level);
      EXPECT_EQ(must(parse_level({"", text})).setup.rows, level.setup.rows) << text;
      EXPECT_THAT(text, HasSubstr("# cute"));
    }
  }
}

TEST_F(EditorKeeps, ASolutionThatStillWinsAndBringsBackOneThatWinsAgain) {
  edit("solution: RR\n@.E:.");
  player.tap(Key::right, 9);
  player.tap(Key::space);
  EXPECT_EQ(saved_text(), "solution: RR\n\n@.E:#\n");
  player.tap(Key::left, 3);
  player.tap(Key::space);
  EXPECT_EQ(saved_text(), "@#E:#\n");
  player.tap(Key::backspace);
  EXPECT_EQ(saved_text(), "solution: RR\n\n@.E:#\n");
}

TEST_F(EditorKeeps, ACorrectedAuthor) {
  edit("title: Mine\nauthor: Anm\n@E");
  player.tap(Key::escape);
  player.click("Title and author");
  player.tap(Key::tab);
  player.type("Ann");
  player.tap(Key::enter);
  EXPECT_EQ(saved_text(), "title: Mine\nauthor: Ann\n\n@E\n");
}

TEST_F(EditorKeeps, TheTitleWhenALetterOpensTheDialogOfAnExport) {
  open_my_levels({"title: Mine\n@E\n"});
  player.press(Key::x);
  player.type("x");
  player.release(Key::x);
  player.tap(Key::enter, 2);
  EXPECT_THAT(host.memory.files.at(file_of(1)), StartsWith("title: Mine\n"));
}

TEST_F(EditorKeeps, TheTitleWhenAnExportIsCancelled) {
  const std::string text = "ruleset: classic\ntitle: Mine\n@E\n";
  open_my_levels({text});
  player.click("Export");
  player.type("Other");
  player.tap(Key::enter, 2);
  player.click("Cancel");
  EXPECT_EQ(host.memory.files.at(file_of(1)), text);
}

TEST_F(EditorKeeps, ALevelUpToDateInTheSetsThatHaveIt) {
  const std::string id = own_set_id("1");
  must(change_own_set(host.storage(), id, [](OwnSet& set) {
    set = {"Mine", {"title: Other\n\n@E:::\n", "title: Two\n\n@E:::\n"}};
  }));
  edit("title: Two\n@E:::");
  player.tap(Key::space);
  const std::string saved = saved_text();
  EXPECT_THAT(saved, HasSubstr("#"));
  EXPECT_THAT(must(load_own_set(host.storage(), id)).levels,
              ElementsAre("title: Other\n\n@E:::\n", saved));
}

TEST_F(EditorKeeps, ALevelOfASetInMyLevelsAndSaysSo) {
  const auto screens =
      must(supaplex::way_to_editor(TextFile{"LEVELS.DAT", classic::sample_set(2)}, "LEVELS.DAT"));
  for (const ScreenMaker& make : screens) player.shell.open(make(player.shell.context()));
  player.tap(Key::f2);
  EXPECT_TRUE(player.sees("Saved in My levels"));
}

}  // namespace
}  // namespace quartet::supaplex
