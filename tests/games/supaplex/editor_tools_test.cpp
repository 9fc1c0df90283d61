#include <algorithm>
#include <string>

#include "games/supaplex/editor/editor_layout.h"
#include "games/supaplex/editor/mirror.h"
#include "games/supaplex/editor/palette.h"
#include "games/supaplex/files/my_levels.h"
#include "games/supaplex/model/game.h"
#include "games/supaplex/screens/editor_screen.h"
#include "games/supaplex/view/art.h"
#include "support/phones.h"
#include "support/player.h"

namespace quartet::supaplex {
namespace {

const std::string classic_header = "ruleset: classic\n";

Level mirrored_whole(const std::string& text, Mirror mirror) {
  Draft draft(must(parse_level({"", text})));
  mirror_area(draft, Rect::at({}, size_of(draft.rows())), mirror);
  return draft.level();
}

TEST(SupaplexMirror, TurnsScissorsAndSwapsTheirHands) {
  const std::string map = "@^>v<\nO8624";
  EXPECT_THAT(mirrored_whole(map, Mirror::left_right).setup.rows, ElementsAre("6248@", ">v<^O"));
  EXPECT_THAT(mirrored_whole(map, Mirror::up_down).setup.rows, ElementsAre("Ov>^<", "@2684"));
}

TEST(SupaplexMirror, TurnsPortsAndChipHalvesButNotDecorations) {
  const std::string map = classic_header + "\n@^>v<[]M8\nSURDL|-W6";
  EXPECT_THAT(mirrored_whole(map, Mirror::left_right).setup.rows,
              ElementsAre("8M[]>v<^@", "6W-|RDLUS"));
  EXPECT_THAT(mirrored_whole(map, Mirror::up_down).setup.rows,
              ElementsAre("SDRUL|-M6", "@v>^<[]W8"));
}

TEST(SupaplexMirror, MovesOnlyTheSwitchesInsideAndIsOneUndoStep) {
  const Level level = must(
      parse_level({"", classic_header + "port: 2 1 gravity\nport: 5 1 frozen-zonks\n\n@R.UL"}));
  Draft draft(level);
  mirror_area(draft, {1, 0, 3, 1}, Mirror::left_right);
  EXPECT_THAT(draft.rows(), ElementsAre("@U.LL"));
  EXPECT_EQ(draft.switches_at({1, 0}), std::nullopt);
  EXPECT_EQ(draft.switches_at({3, 0}), classic::Switches{.gravity = true});
  EXPECT_EQ(draft.switches_at({4, 0}), classic::Switches{.zonks_frozen = true});
  draft.undo();
  EXPECT_EQ(draft.level(), level);
  EXPECT_FALSE(draft.can_undo());
}

TEST(SupaplexTools, TellTheHeroFromHisDummies) {
  const Rows rows{"@.@.@"};
  EXPECT_EQ(brush_like(rows, {0, 0}), Brush{glyph::hero});
  EXPECT_TRUE(brush_like(rows, {2, 0}).is_dummy);
  EXPECT_THAT(with_hero_at(rows, {3, 0}), ElementsAre("..#@@"));
}

class EditorTools : public InEachLanguage {
 protected:
  using Phase = PointerEvent::Phase;

  void edit(Level level) {
    size_ = size_of(level.setup.rows);
    player.shell.open(make_editor(player.shell.context(), std::move(level)));
  }
  void edit(const std::string& text) { edit(must(parse_level({"", text}))); }

  // The whole map must be in view. Columns and rows count from 1.
  Point cell(int column, int row = 1) {
    const Rect field = field_on(player);
    const int side = field.width / size_.width;
    return field.corner() + Point{column, row} * side - Point{side, side} / 2;
  }
  void drag(Point from, Point to) {
    player.point(Phase::pressed, from);
    player.point(Phase::moved, to);
    player.point(Phase::released, to);
  }
  void press_button(Phrase name) {
    const std::vector<DrawnText> drawn = player.shell.inspect();
    const auto found = std::ranges::find_if(drawn, [&](const DrawnText& each) {
      return !each.is_written() && each.text == player.shell.context().tr(name);
    });
    ASSERT_NE(found, drawn.end());
    player.click(found->area.centre());
  }
  void choose_by_touch(std::string_view tool) {
    player.click(player.shell.targets()[2].centre());
    player.click(tool);
  }
  Level saved() {
    player.tap(Key::f2);
    return must(load_my_levels(host.storage()).at(0).level);
  }

  Player player{host, GetParam()};

 private:
  Size size_;
};
INSTANTIATE_TEST_SUITE_P(, EditorTools, testing::ValuesIn(languages), InEachLanguage::name);

TEST_P(EditorTools, ShowANewClassicLevelWholeAndAllItsObjectsAtEveryShape) {
  edit(Draft::blank_level(/*is_classic=*/true));
  EXPECT_TRUE(player.sees("60 × 24"));
  at_every_shape(player, [&] {
    const Rect field = field_on(player);
    const int side = field.width / 60;
    EXPECT_EQ(field.size(), (Size{60 * side, 24 * side}));
    const EditorLayout layout = editor_layout(player.stage());
    Palette palette(/*is_classic=*/true);
    palette.move_to(layout.palette);
    EXPECT_EQ(palette.places().size(), layout.is_for_touch() ? 0 : 42);
  });
}

TEST_P(EditorTools, ZoomInOnTheCellLastTouchedAndOutToTheWholeLevel) {
  player.take_phone({390, 844});
  edit(Draft::blank_level(/*is_classic=*/true));
  const Rect whole = field_on(player);
  const Point touched = cell(50, 12);
  player.click(touched);
  for (int step = 0; step < 3; ++step) press_button(Phrase("Zoom in"));
  player.click(touched + Point{Tileset::large_side, 0});
  EXPECT_TRUE(player.sees("51, 12"));
  for (int step = 0; step < 4; ++step) press_button(Phrase("Zoom out"));
  EXPECT_EQ(field_on(player), whole);
}

TEST_P(EditorTools, DrawNothingWhenAPickInterruptsASelection) {
  edit("@O::E");
  press_button(Phrase("Select and copy"));
  player.point(Phase::pressed, cell(4));
  player.point(Phase::moved, cell(2));
  player.tap(Key::i);
  player.point(Phase::released, cell(2));
  EXPECT_THAT(saved().setup.rows, ElementsAre("@O::E"));
}

TEST_P(EditorTools, ShowTheCursorFromOneAndTheSizeOfASelection) {
  edit("@::::\n:::::\n::::E");
  player.point(Phase::moved, cell(1, 1));
  EXPECT_TRUE(player.sees("1, 1"));
  press_button(Phrase("Select and copy"));
  player.point(Phase::pressed, cell(2, 2));
  player.point(Phase::moved, cell(5, 3));
  EXPECT_TRUE(player.sees("5, 3"));
  EXPECT_TRUE(player.sees("4 × 2"));
}

TEST_P(EditorTools, PickAnObjectByMouseKeyGamepadAndTouch) {
  edit("@O*C^::::E");
  press_button(Phrase("Pick from the map"));
  EXPECT_TRUE(player.sees("Choose a cell to pick its object."));
  player.click(cell(2));
  player.click(cell(6));

  player.point(Phase::moved, cell(3));
  player.tap(Key::i);
  player.click(cell(7));

  player.tap(Key::left, 3);
  while (!player.sees("Pick from the map")) player.tap(Button::x);
  player.tap(Button::a);
  player.click(cell(8));

  player.take_phone({390, 844});
  choose_by_touch("Pick from the map");
  player.click(cell(5));
  player.click(cell(9));
  EXPECT_THAT(saved().setup.rows, ElementsAre("@O*C^O*C^E"));
}

TEST_P(EditorTools, PickASpecialPortWithItsSwitches) {
  edit(classic_header + "port: 2 1 frozen-enemies\n\n@R..E");
  player.point(Phase::moved, cell(2));
  player.tap(Key::i);
  player.click(cell(4));
  player.click("Done");
  EXPECT_EQ(Draft(saved()).switches_at({3, 0}), classic::Switches{.enemies_frozen = true});
}

TEST_P(EditorTools, MirrorASelectionByButtonAndKeyAndPasteTheResult) {
  edit("@O*::E\nC:::::");
  press_button(Phrase("Mirror left-right"));
  EXPECT_TRUE(player.sees("Select some cells first"));
  press_button(Phrase("Select and copy"));
  drag(cell(1, 1), cell(3, 2));
  press_button(Phrase("Mirror left-right"));
  EXPECT_THAT(saved().setup.rows, ElementsAre("*O@::E", "::C:::"));
  player.tap(Key::u);
  EXPECT_THAT(saved().setup.rows, ElementsAre("::C::E", "*O@:::"));
  player.tap(Key::z, 2);
  player.tap(Key::v);
  player.click(cell(4, 1));
  EXPECT_THAT(saved().setup.rows, ElementsAre("@O*::C", "C::*O."));
}

TEST_P(EditorTools, MirrorASelectionFromTheMenuOnAPhone) {
  player.take_phone({390, 844});
  edit("@O*:E");
  choose_by_touch("Select and copy");
  drag(cell(1), cell(3));
  EXPECT_TRUE(player.sees("Copied. You can mirror it from the menu."));
  player.click("Menu");
  player.click("Mirror left-right");
  EXPECT_THAT(saved().setup.rows, ElementsAre("*O@:E"));
}

TEST_P(EditorTools, TestFromACellAndLeaveTheLevelAndItsSolutionAlone) {
  for (const std::string& header : {std::string(), classic_header}) {
    const Level level = must(parse_level({"", header + "\n#######\n#@#**E#\n#######"}));
    edit(level);
    const int depth = player.shell.depth();
    player.point(Phase::moved, cell(4, 2));
    player.tap(Key::g);
    EXPECT_EQ(player.shell.depth(), depth + 1);
    player.hold(Key::right, 60);
    player.wait(300);
    EXPECT_EQ(player.shell.depth(), depth) << "the electron under the hero is not needed";
    EXPECT_TRUE(player.sees("Win a test to store a solution."));
    EXPECT_THAT(host.memory.files, testing::Not(Contains(testing::Key(HasSubstr("levels/")))));
  }
}

TEST_P(EditorTools, TestFromATappedCell) {
  player.take_phone({390, 844});
  edit("@#:E");
  const int depth = player.shell.depth();
  choose_by_touch("Test from a cell");
  EXPECT_TRUE(player.sees("Choose the cell where the hero starts."));
  player.click(cell(3));
  player.tap(Key::right);
  for (int tick = 0; tick < 300 && player.shell.depth() > depth; ++tick) player.wait(1);
  EXPECT_TRUE(player.sees("Won, but not from the start"));
  EXPECT_EQ(saved(), must(parse_level({"", "@#:E"})));
}

}  // namespace
}  // namespace quartet::supaplex
