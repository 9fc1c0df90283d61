#include "app/games.h"
#include "support/player.h"

namespace quartet {
namespace {

TEST(Fingers, SlideFromButtonToButtonAndKeepHoldWhenTheyStray) {
  constexpr auto released = ActionEvent::Phase::released;
  const std::vector<TouchButton> buttons{{action::left, "", {0, 0, 10, 10}},
                                         {action::right, "", {10, 0, 10, 10}}};
  Fingers fingers;
  EXPECT_THAT(fingers.move(1, {5, 5}, buttons), ElementsAre(ActionEvent{action::left}));
  EXPECT_THAT(fingers.move(1, {5, 50}, buttons), IsEmpty());
  EXPECT_THAT(fingers.move(1, {15, 5}, buttons),
              ElementsAre(ActionEvent{action::left, released}, ActionEvent{action::right}));
  fingers.move(2, {15, 5}, buttons);
  EXPECT_THAT(fingers.lift(1), IsEmpty());
  EXPECT_THAT(fingers.lift_all(), ElementsAre(ActionEvent{action::right, released}));
}

void touch(Player& player, Point on_stage) {
  for (const auto phase : {PointerEvent::Phase::pressed, PointerEvent::Phase::released}) {
    player.shell.handle(
        TouchEvent{0, {phase, on_stage - player.shell.top_screen().stage().corner()}});
  }
}

class TouchScreens : public InEachLanguage {};
INSTANTIATE_TEST_SUITE_P(, TouchScreens, testing::ValuesIn(languages), InEachLanguage::name);

TEST_P(TouchScreens, GiveEachWideGameButtonsBesideTheStageAndAskForAnUprightPhoneToBeTurned) {
  for (const char* id : {"supaplex", "quantum", "invaders"}) {
    Player player(host, GetParam());
    player.open(*must(find_game(all_games(), id)), {.level = 1});
    EXPECT_THAT(player.shell.touch_buttons(), IsEmpty());
    touch(player, old_stage.centre());
    ASSERT_THAT(player.shell.touch_buttons(), Not(IsEmpty()));
    for (const TouchButton& button : player.shell.touch_buttons())
      EXPECT_FALSE(button.place.touches(old_stage));
    player.read();

    player.shell.handle(WindowResized{{390, 844}});
    EXPECT_TRUE(player.sees("Turn your phone on its side to play this game"));
    player.shell.handle(WindowResized{{844, 390}});
    player.click("Continue");
    touch(player, Point{old_stage.right() + 20, 20});
    EXPECT_TRUE(player.sees("Continue"));

    player.shell.handle(WindowResized{{390, 844}});
    player.click("Leave");
    EXPECT_EQ(player.shell.depth(), 2) << "it is the game's menu";
    EXPECT_EQ(player.shell.picture().size().width, narrow_stage.width);
  }
}

TEST_P(TouchScreens, AskForATouchRatherThanAKey) {
  Player player(host, GetParam());
  touch(player, {});
  player.open(*must(find_game(all_games(), "supaplex")), {.level = 1});
  EXPECT_TRUE(player.sees("Touch to play"));
}

TEST(TouchScreen, IsNotAskedForInAnUprightWindowWithAKeyboard) {
  TestHost host;
  Player player(host);
  player.shell.handle(WindowResized{{600, 800}});
  player.tap(Key::enter);
  EXPECT_TRUE(player.sees("New game"));
}

}  // namespace
}  // namespace quartet
