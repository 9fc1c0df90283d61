#include "games/supaplex/classic/sample_files.h"
#include "games/supaplex/editor/palette.h"
#include "games/supaplex/editor/toolbox.h"
#include "games/supaplex/files/my_levels.h"
#include "games/supaplex/model/game.h"
#include "games/supaplex/screens/editor_screen.h"
#include "support/player.h"

namespace quartet::supaplex {
namespace {

class ClassicEditor : public InEachLanguage {
 protected:
  // The map must be 5 by 3 cells.
  void edit(const std::string& text) {
    player.shell.open(make_editor(player.shell.context(), classic::level_in(text)));
  }
  EditorLayout layout() const { return editor_layout(player.shell.top_screen().stage()); }
  Point on_map(Point cell) const {
    return layout().map.centre() + (cell - Point{2, 1}) * Tileset::large().side;
  }
  void drag(Point from, Point to) {
    player.point(PointerEvent::Phase::pressed, from);
    player.point(PointerEvent::Phase::moved, to);
    player.point(PointerEvent::Phase::released, to);
  }
  void click(Point at) { drag(at, at); }
  void pick(int place) {
    Palette palette(/*is_classic=*/true);
    palette.move_to(layout().palette);
    click(palette.places()[place].centre());
  }
  void touch(int finger, PointerEvent::Phase phase, Point at) {
    player.shell.handle(TouchEvent{finger, {phase, at}});
  }
  Level saved() {
    player.tap(Key::f2);
    return must(load_my_levels(host.storage()).at(0).level);
  }

  Player player{host, GetParam()};
};
INSTANTIATE_TEST_SUITE_P(All, ClassicEditor, testing::ValuesIn(languages), InEachLanguage::name);

TEST_P(ClassicEditor, OffersAll41TilesAndADummy) {
  player.shell.open(
      make_editor(player.shell.context(),
                  classic::level_in(std::string(42, '?') + "\n@" + std::string(41, '.'))));
  player.tap(Key::up);
  player.tap(Key::left, 3);
  for (int brush = 0; brush < 42; ++brush) {
    player.tap(Key::space);
    if (player.sees("Done")) player.click("Done");
    player.tap(Key::right);
    player.tap(Key::e);
  }
  const std::string row = saved().setup.rows[0];
  EXPECT_EQ(std::set<char>(row.begin(), row.end()).size(), 41);
  EXPECT_EQ(std::ranges::count(row, '@'), 2);
}

TEST_P(ClassicEditor, AsksWhatASpecialPortSwitchesAndKeepsThatThroughCopyingAndResizing) {
  edit("@....\n.....\n.....");
  pick(25);
  click(on_map({1, 1}));
  player.tap(Key::down);
  player.tap(Key::right);
  player.click("Done");
  player.tap(Key::f, 4);
  drag(on_map({0, 0}), on_map({1, 1}));
  player.tap(Key::v);
  click(on_map({3, 1}));
  player.tap(Key::escape);
  player.click("Size and goal");
  player.tap(Key::right);
  player.click("Done");
  const Level level = saved();
  EXPECT_THAT(level.setup.rows, ElementsAre("@....:", ".R...:", "....R:"));
  const classic::Switches both{.gravity = true, .zonks_frozen = true};
  EXPECT_THAT(classic::footer_of(level).ports(),
              ElementsAre(classic::SpecialPort{7, both}, classic::SpecialPort{16, both}));
}

TEST_P(ClassicEditor, DropsTheDemoWhenASwitchChanges) {
  edit("solution: R\n@E...\n.....\n.....");
  player.tap(Key::escape);
  player.click("Size and goal");
  player.tap(Key::down, 3);
  player.tap(Key::right);
  player.click("Done");
  EXPECT_TRUE(classic::footer_of(saved()).switches().gravity);
  EXPECT_EQ(saved().solution, "");
}

TEST_P(ClassicEditor, ErasesASelectionButForTheHero) {
  edit("@OOOO\nOOOOO\nOOOOO");
  player.tap(Key::f, 4);
  drag(on_map({0, 0}), on_map({2, 1}));
  player.tap(Key::backspace);
  EXPECT_THAT(saved().setup.rows, ElementsAre("@..OO", "...OO", "OOOOO"));
}

TEST_P(ClassicEditor, ZoomsForAPinchAndDrawsNothing) {
  using Phase = PointerEvent::Phase;
  edit("@....\n.....\n.....");
  player.wait(60);
  touch(1, Phase::pressed, on_map({1, 1}));
  touch(2, Phase::pressed, on_map({4, 1}));
  touch(2, Phase::moved, on_map({2, 1}));
  touch(2, Phase::released, on_map({2, 1}));
  touch(1, Phase::moved, on_map({1, 2}));
  touch(1, Phase::released, on_map({1, 2}));
  click(layout().map.centre() + Point{2 * Tileset::small_side, 0});
  EXPECT_THAT(saved().setup.rows, ElementsAre("@....", "....#", "....."));
}

TEST_P(ClassicEditor, AsksForATitleAndAnAuthorAndNamesTheExportAfterTheTitle) {
  edit("#####\n#@.E#\n#####");
  player.tap(Key::escape);
  player.click("Export a file");
  player.type("First go");
  player.tap(Key::enter);
  player.type("Ann");
  player.tap(Key::enter);
  player.click("SP, up to 60 × 24");
  EXPECT_EQ(host.exported.at("First-go.sp").size(), 1536);
  EXPECT_EQ(saved().author, "Ann");
}

TEST_P(ClassicEditor, StartsFromAnyLevelOfAPack) {
  player.open(game());
  player.click("Level packs");
  player.tap(Key::enter);
  player.tap(Key::right);
  player.click("More");
  player.click("Edit a copy");
  EXPECT_TRUE(player.sees("18 × 11"));
  player.tap(Key::t);
  EXPECT_TRUE(player.sees("Custom level"));
}

}  // namespace
}  // namespace quartet::supaplex
