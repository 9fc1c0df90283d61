#include <gmock/gmock.h>

#include "games/supaplex/adapters/adapter.h"
#include "games/supaplex/classic/collections.h"
#include "games/supaplex/files/packs.h"
#include "games/supaplex/files/progress.h"
#include "games/supaplex/levels/level_set.h"
#include "games/supaplex/model/game.h"
#include "shell/play/play_screen.h"
#include "support/checks.h"

namespace quartet::supaplex::classic {
namespace {

class FrameByFrame : public testing::Test {
 protected:
  // The demo waits for four frames, and wins in 29.
  void step_through_demo() {
    open_sample_demos(player);
    player.tap(Key::enter);
    player.tap(Key::space);
    player.tap(Key::f);
    player.wait(5);
  }
  Level exported() { return must(read_levels({"", host.exported.at("HALL-2.sp")})).levels[0]; }
  const quartet::Run& run() const {
    return dynamic_cast<const PlayScreen&>(player.shell.top_screen()).run();
  }

  TestHost host;
  Player player{host};
};

TEST_F(FrameByFrame, TheViewerShowsTheFrameTheKeysAndTheSignatureAndExportsThemAll) {
  open_sample_demos(player);
  player.tap(Key::enter);
  player.tap(Key::space);
  player.tap(Key::right, 6);
  EXPECT_TRUE(player.sees("Frame 6 →"));
  EXPECT_TRUE(player.sees("Bob"));
  for (const char* step : {"Export", "A demo (SP)"}) player.click(step);
  EXPECT_THAT(signature_of(exported()), testing::ElementsAre("Bob"));
  EXPECT_EQ(classic_adapter().verify(exported()).remark, "Murphy enters the exit in frame 28");
}

TEST_F(FrameByFrame, ADemoWithFramesDeletedAndInsertedExportsAsOneThatWinsAndIsMarked) {
  step_through_demo();
  player.tap(Key::x, 3);
  player.tap(Key::i);
  player.wait(10);
  EXPECT_TRUE(player.sees("Wins at 27 (-2)"));
  player.tap(Key::e);
  EXPECT_EQ(classic_adapter().verify(exported()).remark, "Murphy enters the exit in frame 26");
  EXPECT_THAT(signature_of(exported()), testing::ElementsAre("Assisted"));
}

TEST_F(FrameByFrame, ChosenKeysAreInsertedAsOftenAsThePlayerAsks) {
  step_through_demo();
  player.tap(Key::space);
  player.tap(Key::i, 3);
  player.tap(Key::e);
  EXPECT_THAT(exported().solution, testing::StartsWith("3P"));
}

TEST_F(FrameByFrame, LeadsBackToTheViewer) {
  step_through_demo();
  for (const char* step : {"Back", "Leave"}) player.click(step);
  EXPECT_TRUE(player.sees("Take over"));
}

TEST_F(FrameByFrame, ChosenKeysStayHeldAndAStepBackKeepsWhatFollows) {
  step_through_demo();
  player.tap(Key::right);
  player.tap(Key::enter, 4);
  player.tap(Key::backspace, 3);
  player.wait(10);
  EXPECT_TRUE(player.sees("Frame 1 Wins at 25 (-4)"));
  player.tap(Key::p);
  player.wait(60);
  player.tap(Key::escape);
  player.click("Play from here");
  player.wait(100);
  EXPECT_TRUE(player.sees("Level complete!"));
}

TEST_F(FrameByFrame, OnesOwnRunGoesOnInRealTimeAndIsWonWithHelp) {
  drop_and_wait(player, "LEVELS.DAT", corridors(5));
  for (const Key key : {Key::f, Key::right, Key::enter, Key::enter, Key::escape}) player.tap(key);
  EXPECT_EQ(run().status().ticks, 2);
  player.hold(Key::right, 60);
  player.wait(100);
  EXPECT_TRUE(player.sees("Your best with help"));
}

TEST_F(FrameByFrame, AQuickLoadGoesBackToTheQuickSaveAndLeavesNoRunsBehind) {
  drop_and_wait(player, "LEVELS.DAT", corridor(40) + corridor(1));
  player.hold(Key::right, 30);
  player.tap(Key::k);
  const std::string saved = run().simulation().hash();
  for (int time = 0; time < 3; ++time) {
    player.hold(Key::right, 400);
    player.tap(Key::l);
    EXPECT_EQ(run().simulation().hash(), saved);
  }
  EXPECT_LE(autosaves_of(player.shell.context(), game()).size(), 1);
}

TEST_F(FrameByFrame, AQuickLoadWhileSteppingStaysThereAndKeepsTheLaterFrames) {
  step_through_demo();
  for (const Key key : {Key::enter, Key::k, Key::enter, Key::enter, Key::l}) player.tap(key);
  player.wait(10);
  EXPECT_TRUE(player.sees("Frame 1 Wins at 29 (+0)"));
}

TEST_F(FrameByFrame, TheLaterFramesOutliveClosingTheWindow) {
  step_through_demo();
  for (const Key key : {Key::enter, Key::x, Key::x, Key::backspace}) player.tap(key);
  player.shell.quit();

  Player later(host);
  const Autosave saved = autosaves_of(later.shell.context(), game()).at(0);
  later.shell.open(continue_run(later.shell.context(), shown(game()), saved));
  later.tap(Key::f);
  later.wait(10);
  EXPECT_TRUE(later.sees("Frame 0 Wins at 27 (-2)"));
}

TEST_F(FrameByFrame, FourTimesTheSpeedStillCountsAndATapIsStillOneStep) {
  drop_and_wait(player, "LEVELS.DAT", corridor(40) + corridor(1));
  player.tap(Key::equals, 5);
  player.hold(Key::right, 8);
  player.wait(52);
  EXPECT_EQ(run().status().ticks, 4 * 35);
  EXPECT_EQ(classic_adapter().hero_cell(run().simulation()), (Point{2, 1}));
  player.hold(Key::right, 200);
  player.wait(100);
  EXPECT_TRUE(player.sees("Your first win here"));
}

}  // namespace
}  // namespace quartet::supaplex::classic
