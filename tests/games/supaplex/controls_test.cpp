#include "games/supaplex/screens/controls.h"

#include "games/supaplex/field.h"

namespace quartet::supaplex {
namespace {

class SupaplexControls : public testing::Test {
 protected:
  void press(Action wanted) { controls_.on_action({wanted}); }
  void release(Action wanted) { controls_.on_action({wanted, ActionEvent::Phase::released}); }
  void tap(Action wanted) {
    press(wanted);
    release(wanted);
  }

  void play(const std::string& level) { simulation_ = start_level(must(parse_level({"", level}))); }
  void click(Point cell) { controls_.click(cell, scene().hero.cell); }
  Scene scene() const { return scene_of(*simulation_); }

  // Plays that many ticks, and returns the hero's cell.
  Point after(int ticks) {
    for (int tick = 0; tick < ticks; ++tick)
      simulation_->step(controls_.next_input(*simulation_, 0));
    return scene().hero.cell;
  }

 private:
  Controls controls_;
  SimulationPtr simulation_ =
      start_level({.setup = {.rows = {"@.......", "........", "........", "........"}}});
};

TEST_F(SupaplexControls, ATapShorterThanATickMovesHimOnTheNextTick) {
  tap(action::right);
  EXPECT_EQ(after(1), (Point{1, 0}));
  EXPECT_EQ(after(60), (Point{1, 0}));
}

TEST_F(SupaplexControls, ATapOfAFifthOfASecondIsStillOneCell) {
  press(action::right);
  after(12);
  release(action::right);
  EXPECT_EQ(after(60), (Point{1, 0}));
}

TEST_F(SupaplexControls, TapsWhileHeIsBusyAreEachOneCellInOrder) {
  tap(action::right);
  after(2);
  tap(action::down);
  tap(action::down);
  tap(action::right);
  EXPECT_EQ(after(9), (Point{1, 1}));
  EXPECT_EQ(after(60), (Point{2, 2}));
}

TEST_F(SupaplexControls, AHeldDirectionWalksOnAtFullSpeed) {
  press(action::right);
  EXPECT_EQ(after(13), (Point{2, 0}));
  EXPECT_EQ(after(30), (Point{5, 0}));
}

TEST_F(SupaplexControls, TheNewestHeldDirectionWinsUntilItIsLetGo) {
  press(action::right);
  after(15);
  press(action::down);
  EXPECT_EQ(after(20), (Point{2, 2}));
  release(action::down);
  EXPECT_EQ(after(10), (Point{3, 2}));
}

TEST_F(SupaplexControls, AClickWalksRoundWalls) {
  play("@#.\n:#.\n:::");
  click({2, 0});
  EXPECT_EQ(after(100), (Point{2, 0}));
}

TEST_F(SupaplexControls, AClickOnWhatCannotBeReachedWalksUpToIt) {
  play("@..#.");
  click({4, 0});
  EXPECT_EQ(after(100), (Point{2, 0}));
}

TEST_F(SupaplexControls, AClickTakesNoWayThatAStoneWouldFollowHimDown) {
  play("#O##\n@:::\n#:#:\n#:::");
  click({1, 3});
  EXPECT_EQ(after(200), (Point{1, 3}));
  after(100);
  EXPECT_NE(scene().hero.pose, Hero::Pose::gone);
}

TEST_F(SupaplexControls, AKeyEndsTheWalkOfAClick) {
  click({7, 0});
  after(15);
  tap(action::down);
  EXPECT_EQ(after(100), (Point{2, 1}));
}

class ClassicControls : public SupaplexControls {
 protected:
  void play_row(const std::string& row) {
    const std::string wall(row.size() + 2, '#');
    play(fmt::format("ruleset: classic\n{0}\n#{1}#\n{0}", wall, row));
  }
};

TEST_F(ClassicControls, KeepTapsThatComeWhileMurphyIsBusy) {
  play_row("@.....");
  for (int count = 0; count < 3; ++count) tap(action::right);
  EXPECT_EQ(after(60), (Point{4, 1}));
}

TEST_F(ClassicControls, WalkOnWithNoPauseWhileAKeyIsHeld) {
  play_row("@.....");
  press(action::right);
  EXPECT_EQ(after(8), (Point{2, 1}));
  EXPECT_EQ(after(1), (Point{3, 1}));
}

TEST_F(ClassicControls, SnapEvenIfBothKeysAreUpBeforeTheFrame) {
  play_row("@*E");
  press(snap_action);
  tap(action::right);
  release(snap_action);
  EXPECT_EQ(after(20), (Point{1, 1}));
  EXPECT_EQ(scene().collected, 1);
}

TEST_F(ClassicControls, PlantWhenSnapIsPressedStraightAfterAStep) {
  play_row("@$...");
  tap(action::right);
  after(3);
  press(snap_action);
  after(80);
  EXPECT_EQ(scene().ticking_disk, (Point{2, 1}));
}

TEST_F(ClassicControls, DoNotPlantWhenSnapStaysDownAfterASnap) {
  play_row("@$...");
  press(snap_action);
  tap(action::right);
  after(90);
  EXPECT_EQ(scene().gear.value_or(Gear{}).red_disks, 1);
}

TEST_F(ClassicControls, PushForAClickAndWalkThroughPorts) {
  play_row("O.>.@O.");
  click({6, 1});
  EXPECT_EQ(after(30), (Point{6, 1}));
  play_row("@.>..");
  click({5, 1});
  EXPECT_EQ(after(40), (Point{5, 1}));
}

}  // namespace
}  // namespace quartet::supaplex
