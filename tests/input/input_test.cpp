#include "input/action_mapper.h"
#include "support/checks.h"

namespace quartet {
namespace {

using Phase = ActionEvent::Phase;

TEST(ActionMapper, HoldsAnActionUntilItsLastKeyIsLetGo) {
  ActionMapper mapper;
  EXPECT_EQ(mapper.map(KeyEvent{Key::w, true}, menu_bindings()), ActionEvent{action::up});
  mapper.map(KeyEvent{Key::up, true}, menu_bindings());
  EXPECT_EQ(mapper.map(KeyEvent{Key::w, false}, menu_bindings()), std::nullopt);
  EXPECT_EQ(mapper.map(KeyEvent{Key::up, false}, menu_bindings()),
            (ActionEvent{action::up, Phase::released}));
}

TEST(ActionMapper, RepeatsAHeldActionAfterAPause) {
  ActionMapper mapper;
  mapper.map(KeyEvent{Key::down, true}, menu_bindings());
  std::vector<int> repeats;
  for (int tick = 1; tick <= 36; ++tick) {
    if (mapper.tick() == ActionEvent{action::down, Phase::repeated}) repeats.push_back(tick);
  }
  EXPECT_THAT(repeats, ElementsAre(24, 30, 36));
}

TEST(ActionMapper, TakesAStickThatWobblesNearItsThresholdOrADiagonalAsOnePress) {
  ActionMapper mapper;
  EXPECT_THAT(mapper.buttons_of({0, {20, 10}}), IsEmpty());
  EXPECT_EQ(mapper.buttons_of({0, {55, 0}}).at(0).button, Button::stick_right);
  for (const Point tilt : {Point{45, 0}, Point{55, 0}, Point{68, 72}, Point{72, 68}}) {
    EXPECT_THAT(mapper.buttons_of({0, tilt}), IsEmpty());
  }
  EXPECT_FALSE(mapper.buttons_of({0, {0, 0}}).at(0).down);
}

}  // namespace
}  // namespace quartet
