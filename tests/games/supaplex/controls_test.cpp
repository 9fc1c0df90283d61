#include "games/supaplex/controls.h"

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

  // Plays that many ticks, and returns the hero's cell.
  Point after(int ticks) {
    Events events;
    for (int tick = 0; tick < ticks; ++tick) Rules::step(state_, controls_.take(state_), events);
    return state_.hero;
  }

 private:
  Controls controls_;
  State state_ = Field({"@.......", "........", "........", "........"}).state;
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

}  // namespace
}  // namespace quartet::supaplex
