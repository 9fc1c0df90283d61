#include <algorithm>
#include <string>
#include <string_view>

#include "games/supaplex/editor/editor_layout.h"
#include "games/supaplex/files/campaign.h"
#include "games/supaplex/files/progress.h"
#include "games/supaplex/model/game.h"
#include "games/supaplex/screens/editor_screen.h"
#include "games/supaplex/view/view.h"
#include "gfx/png.h"
#include "support/player.h"

namespace quartet::supaplex {
namespace {

class EditorHabits : public InEachLanguage {
 protected:
  using Phase = PointerEvent::Phase;

  void open_my_levels() {
    player.open(game());
    player.click("Level editor");
  }
  void edit(const std::string& text) {
    player.shell.open(make_editor(player.shell.context(), must(parse_level({"", text}))));
  }
  void open_dialog(std::string_view name) {
    player.tap(Key::escape);
    player.click(name);
  }

  std::string saved_text() {
    player.tap(Key::f2);
    return host.memory.files.at("supaplex/levels/level-001.txt");
  }

  Point place_of(const std::string& text) {
    for (const DrawnText& drawn : player.shell.inspect()) {
      if (drawn.text == text) return drawn.area.centre();
    }
    ADD_FAILURE() << "nothing on screen says " << text;
    return {};
  }

  // The middle of a cell of a map that has one row of five.
  Point cell(int column) const {
    return editor_layout(player.shell.top_screen().stage()).map.centre() +
           Point{(column - 2) * Tileset::large().side, 0};
  }

  Player player{host, GetParam()};
};
INSTANTIATE_TEST_SUITE_P(, EditorHabits, testing::ValuesIn(languages), InEachLanguage::name);

TEST_P(EditorHabits, EscapeCancelsTheTitleDialog) {
  edit("title: Old\n@E");
  open_dialog("Title and author");
  player.type("New");
  EXPECT_TRUE(player.sees("Cancel"));
  player.tap(Key::escape);
  player.tap(Key::y);
  EXPECT_EQ(saved_text(), "title: Old\n\n@E\n");
}

TEST_P(EditorHabits, EscapeCancelsTheSizeDialogAndKeepsTheSolutionAndTheHistory) {
  edit("solution: R\n@E::");
  player.tap(Key::space);
  player.tap(Key::z);
  open_dialog("Size and goal");
  player.tap(Key::right, 3);
  player.tap(Key::down, 2);
  player.tap(Key::right);
  player.tap(Key::escape);
  EXPECT_EQ(saved_text(), "solution: R\n\n@E::\n");
  player.tap(Key::y);
  EXPECT_EQ(saved_text(), "solution: R\n\n@E:#\n");
}

TEST_P(EditorHabits, ASizeThatIsChangedBackKeepsTheSolution) {
  edit("solution: R\n@E::");
  open_dialog("Size and goal");
  player.tap(Key::right);
  player.tap(Key::left);
  player.click("Done");
  EXPECT_EQ(saved_text(), "solution: R\n\n@E::\n");
}

TEST_P(EditorHabits, HoldingASizeButtonRepeatsUntilItIsLetGo) {
  edit("@E:::::");
  open_dialog("Size and goal");
  const Point more = place_of("7") + Point{55, 0};
  player.point(Phase::pressed, more);
  player.wait(10);
  player.point(Phase::released, more);
  EXPECT_TRUE(player.sees("8"));
  player.point(Phase::pressed, more);
  EXPECT_TRUE(player.shell.until_next_frame()) << "the host must not sleep";
  player.wait(60);
  player.point(Phase::released, more);
  player.wait(60);
  EXPECT_TRUE(player.sees("15"));
  player.point(Phase::pressed, more);
  player.shell.handle(FocusLost{});
  player.wait(60);
  EXPECT_TRUE(player.sees("15"));
}

TEST_P(EditorHabits, UndoRedoAndSaveGoByTheLetterOfTheLayout) {
  struct Layout {
    Chord z, y, s;
  };
  const Layout german{{Key::y, U'z'}, {Key::z, U'y'}, {Key::s, U's'}};
  const Layout french{{Key::w, U'z'}, {Key::y, U'y'}, {Key::s, U's'}};
  const Layout russian{{Key::z, U'я'}, {Key::y, U'н'}, {Key::s, U'ы'}};
  const Layout caps_lock{{Key::z, U'Z'}, {Key::y, U'Y'}, {Key::s, U'S'}};
  edit("@E::");
  player.tap(Key::space);
  for (const Layout& layout : {german, french, russian, caps_lock}) {
    const auto saved_after = [&](Chord chord) {
      EXPECT_TRUE(player.shell.offer(chord));
      EXPECT_TRUE(player.shell.offer(layout.s));
      return host.memory.files["supaplex/levels/level-001.txt"];
    };
    EXPECT_EQ(saved_after(layout.z), "@E::\n");
    EXPECT_EQ(saved_after(layout.y), "@E:#\n");
    EXPECT_EQ(saved_after(layout.z), "@E::\n");
    EXPECT_EQ(saved_after({layout.z.key, layout.z.symbol, /*with_shift=*/true}), "@E:#\n");
  }
}

TEST_P(EditorHabits, OtherChordsAndOtherScreensAreLeftToTheHost) {
  EXPECT_FALSE(player.shell.offer({Key::s, U's'}));
  edit("@E");
  EXPECT_FALSE(player.shell.offer({Key::r, U'r'}));
  EXPECT_FALSE(player.shell.offer({Key::z, U';'})) << "Dvorak has its Z elsewhere";
}

TEST_P(EditorHabits, TheRightButtonErasesAlongItsWayAsOneStepWhateverTheTool) {
  edit("@:::E");
  player.tap(Key::f, 3);
  player.shell.handle(RightButtonEvent{true, cell(0)});
  player.point(Phase::moved, cell(2));
  player.shell.handle(RightButtonEvent{false, cell(2)});
  player.point(Phase::moved, cell(4));
  EXPECT_EQ(saved_text(), "@..:E\n");
  player.tap(Key::z);
  player.point(Phase::pressed, cell(2));
  player.point(Phase::released, cell(2));
  EXPECT_EQ(saved_text(), "@###E\n");
}

TEST_P(EditorHabits, TheRightButtonDropsALineThatIsBeingDrawn) {
  edit("@:::E");
  player.tap(Key::f);
  player.point(Phase::pressed, cell(1));
  player.point(Phase::moved, cell(3));
  player.shell.handle(RightButtonEvent{true, cell(3)});
  player.shell.handle(RightButtonEvent{false, cell(3)});
  player.point(Phase::released, cell(3));
  EXPECT_EQ(saved_text(), "@:::E\n");
}

TEST_P(EditorHabits, OnlyASolutionThatWinsIsCalledOne) {
  host.memory.files["supaplex/levels/a.txt"] = "solution: RR\n@*E";
  host.memory.files["supaplex/levels/b.txt"] = "solution: R\n@*E";
  open_my_levels();
  EXPECT_TRUE(player.sees("Its solution does not win."));
  player.click("Edit");
  EXPECT_TRUE(player.sees("Its solution does not win."));
  open_dialog("Solve");
  player.wait(2);
  player.click("Done");
  EXPECT_TRUE(player.sees("It has a solution."));
  player.tap(Key::z);
  player.wait(1);
  EXPECT_TRUE(player.sees("Its solution does not win."));
  open_dialog("Leave");
  player.tap(Key::up);
  EXPECT_TRUE(player.sees("It has a solution."));
}

TEST_P(EditorHabits, OnlyASolutionThatWinsGetsATickInTheList) {
  const auto row_with = [](const std::string& header) {
    TestHost other_host;
    other_host.memory.files["supaplex/levels/a.txt"] = "title: Mine\n" + header + "@*E";
    Player other(other_host, GetParam());
    other.open(game());
    other.click("Level editor");
    const auto words = other.shell.inspect();
    const Rect name = std::ranges::find(words, "Mine", &DrawnText::text)->area;
    Canvas row({name.x, name.height});
    row.draw(other.shell.picture(), {0, -name.y});
    return encode_png(row);
  };
  EXPECT_TRUE(row_with("solution: RR\n") != row_with(""));
  EXPECT_TRUE(row_with("solution: R\n") == row_with(""));
}

TEST_P(EditorHabits, AVeryLongSolutionHoldsUpNeitherTheScreenNorTheOtherLevels) {
  host.memory.files["supaplex/levels/a.txt"] = "solution: RR\n@*E";
  host.memory.files["supaplex/levels/b.txt"] = "solution: " + std::string(2000, '.') + "RR\n@*E";
  open_my_levels();
  EXPECT_TRUE(player.sees("Checking the solution…"));
  player.tap(Key::up);
  EXPECT_TRUE(player.sees("It has a solution."));
  player.tap(Key::down);
  player.click("Edit");
  EXPECT_TRUE(player.sees("Checking the solution…"));
  player.wait(10);
  EXPECT_TRUE(player.sees("It has a solution."));
}

TEST_P(EditorHabits, ShowingASolutionThatDoesNotWinSaysSo) {
  player.open(game(), {.level_file = TextFile{"map", "solution: R\n@*E"}});
  open_dialog("Show the solution");
  EXPECT_TRUE(player.sees("Its solution does not win."));
}

TEST_P(EditorHabits, TheFooterActsOnTheLevelThatWasClickedNotOnOneThatWasCrossed) {
  for (const char* title : {"One", "Two", "Three"})
    host.memory.files[fmt::format("supaplex/levels/{}.txt", title)] =
        fmt::format("title: {}\nauthor: Ann\n@E", title);
  open_my_levels();
  player.click("One");
  player.point(Phase::moved, place_of("Three"));
  player.click("Export");
  EXPECT_THAT(host.exported, ElementsAre(testing::Key("supaplex-One.txt")));
  player.click("One");
  EXPECT_TRUE(player.sees("Press any key"));
}

TEST_P(EditorHabits, ATapOnAWonLevelShowsItsTimesAndAnotherPlaysIt) {
  Progress progress;
  progress.add({campaign()[0].setup.name, 60 * ticks_per_second});
  ASSERT_TRUE(save_progress(host.storage(), progress));
  player.open(game());
  player.click("New game");
  const Point first = place_of("1");
  const auto tap_first = [&] {
    for (const Phase phase : {Phase::pressed, Phase::released})
      player.shell.handle(TouchEvent{0, {phase, first}});
  };
  tap_first();
  player.point(Phase::moved, place_of("22"));
  const std::string time = player.shell.context().tr(Phrase("Best time: {0}"), "1:00.0");
  EXPECT_THAT(player.read(), Contains(HasSubstr(time)));
  EXPECT_TRUE(player.sees("Watch your best"));
  tap_first();
  EXPECT_FALSE(player.sees("Choose a level"));
}

}  // namespace
}  // namespace quartet::supaplex
