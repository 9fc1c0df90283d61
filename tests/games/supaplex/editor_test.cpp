#include <string_view>
#include <vector>

#include "games/supaplex/editor/editor_layout.h"
#include "games/supaplex/editor/toolbox.h"
#include "games/supaplex/field.h"
#include "games/supaplex/files/campaign.h"
#include "games/supaplex/files/progress.h"
#include "games/supaplex/levels/moves.h"
#include "games/supaplex/model/game.h"
#include "games/supaplex/screens/editor_screen.h"
#include "store/replays.h"
#include "support/checks.h"
#include "support/player.h"

namespace quartet::supaplex {
namespace {

Rows stroked(Rows rows, Tool tool, Point from, Point to, char glyph) {
  paint(rows, cells_of(tool, from, to, rows), {glyph});
  return rows;
}

TEST(SupaplexTools, DrawLinesOutlinesAndFillsAndKeepExactlyOneHero) {
  const Rows room{"@....", ".....", "....."};
  EXPECT_THAT(stroked(room, Tool::line, {4, 2}, {0, 0}, 'O'),
              ElementsAre("@O...", "..OO.", "....O"));
  const Rows boxed = stroked(room, Tool::rectangle, {4, 0}, {1, 2}, '#');
  EXPECT_THAT(boxed, ElementsAre("@####", ".#..#", ".####"));
  EXPECT_THAT(stroked(boxed, Tool::fill, {}, {2, 1}, '*'), ElementsAre("@####", ".#**#", ".####"));
  EXPECT_THAT(stroked(room, Tool::fill, {}, {2, 1}, '@'), ElementsAre(".....", "..@..", "....."));
}

TEST(SupaplexTools, ResizeWithTheOuterWallAndNeverLoseTheHero) {
  const Rows room{"####", "#*@#", "####"};
  EXPECT_THAT(resized(room, {5, 4}), ElementsAre("#####", "#*@:#", "#:::#", "#####"));
  EXPECT_THAT(resized(room, {3, 3}), ElementsAre("###", "#@#", "###"));
  for_any_seed([](Random& random) {
    const auto setup = any_map(random);
    RC_ASSERT(resized(setup.rows, size_of(setup.rows)) == setup.rows);
    RC_ASSERT(error_of(Rules::check(Rules::Setup{
                  .rows = resized(setup.rows, {random.between(1, 20), random.between(1, 20)})})) ==
              "no error");
  });
}

TEST(SupaplexDraft, UndoesAWholeStepAndBringsBackASpoiltSolution) {
  const Level level = must(parse_level({"", "solution: RR\n@*E."}));
  Draft draft(level);
  draft.set_rows({"@*E*"});
  draft.set_rows({"@***"});
  draft.set_aside_broken_solution();
  EXPECT_EQ(draft.level(), must(parse_level({"", "@***"})));
  draft.undo();
  EXPECT_EQ(draft.level(), level);
  EXPECT_TRUE(draft.is_saved());
  draft.redo();
  EXPECT_THAT(draft.rows(), ElementsAre("@***"));
}

TEST(SupaplexLevelFile, IsPrintedSoThatItReadsBackTheSame) {
  for (Level level : campaign()) {
    level.setup.level = 0;
    level.setup.name.clear();
    level.author = "needed: 7 #@";
    EXPECT_EQ(must(parse_level({"", print_level(level)})), level);
  }
}

TEST(SupaplexMoves, WriteDownAnyPlayUpToItsLastStep) {
  for_any_seed([](Random& random) {
    const auto state_of = [](const quartet::Run& run) {
      return as<Rules>(run.simulation()).state();
    };
    const auto setup = any_map(random);
    quartet::Run run(start<Rules>(setup));
    quartet::Run at_last_step = run;
    for (int tick = 0; tick < 300 && state_of(run).hero_alive(); ++tick) {
      const Point before = state_of(run).hero;
      run.step(code_of(any_key(random), setup.rules));
      if (state_of(run).hero != before || run.status().outcome == Outcome::won) at_last_step = run;
    }
    const InputSource pilot =
        inputs_from<Rules>(play_moves(moves_of(setup, at_last_step.inputs().value_or(InputLog()))));
    quartet::Run again = run.again();
    while (again.status().ticks < at_last_step.status().ticks)
      again.step(pilot(again.simulation()).value_or(no_input));
    RC_ASSERT(state_of(again) == state_of(at_last_step));
  });
}

class SupaplexEditor : public InEachLanguage {
 protected:
  static void open_my_levels(Player& player) {
    player.open(game());
    player.click("Level editor");
  }

  static void choose_from_menu(Player& player, std::string_view item) {
    player.tap(Key::escape);
    player.click(item);
  }

  Level only_level() {
    const std::vector<OwnLevel> levels = load_my_levels(host.storage());
    EXPECT_EQ(levels.size(), 1);
    return must(levels.at(0).level);
  }
};
INSTANTIATE_TEST_SUITE_P(, SupaplexEditor, testing::ValuesIn(languages), InEachLanguage::name);

TEST_P(SupaplexEditor, LetsALevelBeDrawnByKeysTestedWonSavedAndPlayedAfterARestart) {
  {
    Player player(host, GetParam());
    open_my_levels(player);
    player.click("New level");
    player.tap(Key::e, 4);
    player.tap(Key::f);
    player.tap(Key::up);
    player.tap(Key::space);
    player.tap(Key::right, 2);
    player.tap(Key::space);
    EXPECT_TRUE(player.sees("3/3"));
    player.tap(Key::t);
    player.tap(Key::t);
    EXPECT_TRUE(player.sees("Win a test to store a solution."));
    player.tap(Key::t);
    player.tap(Key::right, 13);
    player.tap(Key::down, 7);
    player.wait(300);
    EXPECT_TRUE(player.sees("It has a solution."));
    choose_from_menu(player, "Title and author");
    player.type("Şu: #1 уровень");
    player.tap(Key::enter, 2);
    choose_from_menu(player, "Leave");
    EXPECT_TRUE(player.sees("It has changes that are not saved."));
    player.click("Save");
  }
  EXPECT_EQ(only_level().solution, "RRRRRRRRRRRRRDDDDDDD");
  EXPECT_THAT(recent_replay_files(host.storage(), Rules::info.game), IsEmpty());
  Player player(host, GetParam());
  open_my_levels(player);
  player.click("Şu: #1 уровень");
  EXPECT_TRUE(player.sees("0/3"));
}

TEST_P(SupaplexEditor, DrawsByPointerWarnsResizesAndSolves) {
  Player player(host, GetParam());
  player.shell.open(make_editor(player.shell.context(), must(parse_level({"", "@:E"}))));
  const auto drag = [&](Point from, Point to) {
    player.point(PointerEvent::Phase::pressed, from);
    player.point(PointerEvent::Phase::moved, to);
    player.point(PointerEvent::Phase::released, to);
  };
  drag(editor_layout(player.shell.top_screen().stage()).map.centre(), {600, 0});
  EXPECT_TRUE(player.sees("There is no exit."));
  player.tap(Key::z);
  choose_from_menu(player, "Size and goal");
  player.tap(Key::right, 50);
  player.tap(Key::down, 2);
  player.tap(Key::right);
  player.click("Done");
  EXPECT_TRUE(player.sees("53 × 1"));
  EXPECT_TRUE(player.sees("There are too few electrons."));
  choose_from_menu(player, "Solve");
  player.read();
  player.wait(2);
  EXPECT_TRUE(player.sees("No solution found"));
  player.click("Done");
  player.tap(Key::z);
  choose_from_menu(player, "Solve");
  player.wait(2);
  player.click("Show the solution");
  player.wait(2);
  EXPECT_TRUE(player.sees("Verified"));
}

TEST_P(SupaplexEditor, NamesEachObjectAndTool) {
  Player player(host, GetParam());
  open_my_levels(player);
  player.click("New level");
  player.tap(Key::q);
  for (const char* object : {"Empty", "Wall", "Board", "Chip", "Stone", "Electron", "Exit door",
                             "Hero", "Right scissors"}) {
    EXPECT_TRUE(player.sees(object)) << object;
    player.tap(Key::e);
  }
  player.tap(Key::e, 3);
  EXPECT_TRUE(player.sees("Left scissors"));
  for (const char* tool : {"Pencil", "Line", "Rectangle", "Fill"}) {
    EXPECT_TRUE(player.sees(tool)) << tool;
    player.tap(Key::f);
  }
  const std::vector<ToolboxButton> buttons = toolbox_buttons(editor_layout(player.stage()));
  player.point(PointerEvent::Phase::moved,
               std::ranges::find(buttons, pan_action, &ToolboxButton::action)->place.centre());
  EXPECT_TRUE(player.sees("Move the map"));
  choose_from_menu(player, "Size and goal");
  EXPECT_TRUE(player.sees(player.shell.context().tr(Phrase("All {0}"), 0)));
}

TEST_P(SupaplexEditor, KeepsUnsavedWorkWhenTheWindowClosesAndDropsItOnlyWhenTold) {
  {
    Player player(host, GetParam());
    open_my_levels(player);
    player.click("New level");
    player.tap(Key::space);
  }
  EXPECT_EQ(only_level().setup.rows[3][3], '#');
  Player player(host, GetParam());
  open_my_levels(player);
  EXPECT_TRUE(player.sees("Unsaved work"));
  player.click("Edit");
  host.disk_full = true;
  choose_from_menu(player, "Leave");
  player.click("Save");
  EXPECT_TRUE(player.sees("Size and goal"));
  player.click("Leave");
  player.click("Leave");
  EXPECT_EQ(only_level().setup.rows[3][3], '#');
  player.click("Delete");
  player.click("Delete");
  EXPECT_THAT(host.memory.files, IsEmpty());
}

TEST_P(SupaplexEditor, ImportsExportsAndDeletesFiles) {
  Player player(host, GetParam());
  open_my_levels(player);
  player.shell.handle(FileEvent{TextFile{"bad.txt", "@?"}});
  EXPECT_THAT(player.read(),
              Contains(testing::AllOf(StartsWith("bad.txt:1:2: "), HasSubstr("'?'"))));
  player.shell.handle(FileEvent{TextFile{"good.txt", "Title: ../a b\r\n@ e\r\n"}});
  EXPECT_TRUE(player.sees("Added to My levels"));
  player.click("Export");
  player.tap(Key::enter);
  player.type("Ann");
  player.tap(Key::enter);
  EXPECT_TRUE(player.sees("Exported"));
  EXPECT_THAT(host.exported, ElementsAre(testing::Pair("supaplex----a-b.txt",
                                                       "title: ../a b\nauthor: Ann\n\n@.E\n")));
  player.click("Delete");
  player.click("Delete");
  EXPECT_THAT(host.memory.files, IsEmpty());
}

TEST_P(SupaplexEditor, ShowingOrTakingOverASolutionOpensNoLevel) {
  Player player(host, GetParam());
  player.open(game(), {.level = 1});
  choose_from_menu(player, "Show the solution");
  player.wait(300);
  player.tap(Key::space);
  player.wait(2);
  player.tap(Key::t);
  EXPECT_TRUE(player.sees("Press any key"));
  EXPECT_THAT(must(load_progress(host.storage())).wins, IsEmpty());
}

}  // namespace
}  // namespace quartet::supaplex
