#include <algorithm>
#include <array>
#include <string>

#include "games/supaplex/editor/editor_layout.h"
#include "games/supaplex/files/my_levels.h"
#include "games/supaplex/screens/editor_screen.h"
#include "games/supaplex/view/art.h"
#include "support/phones.h"
#include "support/player.h"

namespace quartet::supaplex {
namespace {

class EditorShapes : public InEachLanguage {
 protected:
  using Phase = PointerEvent::Phase;

  void edit(const std::string& text) {
    player.shell.open(make_editor(player.shell.context(), must(parse_level({"", text}))));
  }
  void edit_large_map() {
    std::string text = "@" + std::string(99, '.');
    for (int row = 1; row < 100; ++row) text += "\n" + std::string(100, '.');
    edit(text);
  }
  const Stage& stage() const { return player.shell.top_screen().stage(); }
  Point middle() const { return editor_layout(stage()).map.centre(); }

  // Presses a button that has only a picture, by the name that a screen reader gives it.
  void press(Phrase name) {
    const std::vector<DrawnText> drawn = player.shell.inspect();
    const auto found = std::ranges::find_if(drawn, [&](const DrawnText& each) {
      return !each.is_written() && each.text == player.shell.context().tr(name);
    });
    ASSERT_NE(found, drawn.end());
    player.click(found->area.centre());
  }
  Rows saved_rows() {
    player.click("Save");
    return must(load_my_levels(host.storage()).at(0).level).setup.rows;
  }

  Player player{host, GetParam()};
};
INSTANTIATE_TEST_SUITE_P(, EditorShapes, testing::ValuesIn(languages), InEachLanguage::name);

TEST_P(EditorShapes, FitTheEditorAndItsPickersAndDialogs) {
  for (const std::string header : {"", "ruleset: classic\n"}) {
    edit(header + "title: A\nauthor: B\n\n#######\n#@:*O:#\n#:::CE#\n#######");
    at_every_shape(player);
    for (const Phrase picker : {Phrase("Wall"), Phrase("Pencil")}) {
      press(picker);
      at_every_shape(player);
      player.click("Back");
    }
    player.click("Menu");
    at_every_shape(player);
    player.click("Size and goal");
    at_every_shape(player);
    player.click("Done");
  }
  player.click("Menu");
  player.click("Title and author");
  at_every_shape(player);
}

TEST_P(EditorShapes, FitWhatOnlyAClassicLevelAsks) {
  player.take_phone({390, 844});
  edit("ruleset: classic\ntitle: A\nauthor: B\n\n@...E");
  press(Phrase("Wall"));
  press(Phrase("Special port"));
  player.click(middle());
  at_every_shape(player);
  player.click("Done");
  player.click("Menu");
  player.click("Export a file");
  at_every_shape(player);
  player.click("Cancel");
  player.click("Menu");
  player.click("Leave");
  at_every_shape(player);
}

TEST_P(EditorShapes, DrawTheMapLargerAtEachStepOfTheZoomUnderEitherRules) {
  for (const char* header : {"", "ruleset: classic\n\n"}) {
    edit(std::string(header) + "@:*E");
    player.tap(Key::minus, 4);
    for (const int side : {4, 8, 14, 19, 28}) {
      const std::vector<DrawnText> drawn = player.shell.inspect();
      EXPECT_EQ(std::ranges::find(drawn, DrawnText::Role::field, &DrawnText::role)->area.width,
                4 * side);
      player.tap(Key::equals);
    }
  }
}

TEST_P(EditorShapes, LetALevelBeDrawnUprightByTouchWithTheToolboxBelow) {
  player.take_phone({390, 844});
  edit("@:::E");
  const EditorLayout layout = editor_layout(stage());
  EXPECT_GE(layout.toolbox.y, layout.map.bottom());
  EXPECT_GT(layout.map.height, stage().height * 3 / 4);
  press(Phrase("Wall"));
  press(Phrase("Stone"));
  press(Phrase("Pencil"));
  player.click("Line");
  player.point(Phase::pressed, middle());
  player.point(Phase::released, middle() + Point{Tileset::large_side, 0});
  EXPECT_THAT(saved_rows(), ElementsAre("@:OOE"));
}

TEST_P(EditorShapes, KeepTheDraftTheHistoryAndThePlaceInViewWhenTurned) {
  player.take_phone({390, 844});
  edit_large_map();
  const auto touch = [&](int finger, Phase phase, Point at) {
    player.shell.handle(TouchEvent{finger, {phase, at + Point{60 * finger, 0}}});
  };
  player.wait(60);
  for (const int finger : {0, 1}) touch(finger, Phase::pressed, {300, 600});
  for (int step = 1; step <= 50; ++step) {
    for (const int finger : {0, 1}) touch(finger, Phase::moved, {300 - 5 * step, 600 - 5 * step});
  }
  for (const int finger : {0, 1}) touch(finger, Phase::released, {50, 350});
  player.click(middle());
  const Rows drawn = saved_rows();
  EXPECT_THAT(drawn, Contains(HasSubstr(std::string(25, '.') + '#'))) << "the map has scrolled";

  player.take_phone({844, 390});
  press(Phrase("Undo"));
  EXPECT_NE(saved_rows(), drawn);
  player.click(middle());
  EXPECT_EQ(saved_rows(), drawn);
}

TEST_P(EditorShapes, EndAStrokeWhenTheDeviceTurnsUnderIt) {
  player.take_phone({390, 844});
  edit("@:::E");
  player.point(Phase::pressed, middle());
  player.take_phone({844, 390});
  player.point(Phase::released, {10, 10});
  EXPECT_THAT(saved_rows(), ElementsAre("@:#:E"));
}

TEST_P(EditorShapes, NameThePalettesCellsAndTheButtonsForAScreenReader) {
  player.shell.handle(WindowResized{{390, 844}});
  edit("@:::E");
  press(Phrase("Chip"));
  press(Phrase("Fill"));
  player.click(middle());
  player.tap(Key::escape);
  EXPECT_THAT(saved_rows(), ElementsAre("@CCCE"));
}

}  // namespace
}  // namespace quartet::supaplex
