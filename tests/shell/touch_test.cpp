#include "app/games.h"
#include "support/play_throughs.h"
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

class TouchScreens : public InEachLanguage {};
INSTANTIATE_TEST_SUITE_P(, TouchScreens, testing::ValuesIn(languages), InEachLanguage::name);

TEST_P(TouchScreens, KeepEachGamesButtonsOffItsFieldAndLoseNothingWhenThePhoneIsTurned) {
  for (const char* id : {"supaplex", "quantum", "invaders"}) {
    Player player(host, GetParam());
    const PlayScreen& play = open_new_run(player, game_named(id), {.level = 1});
    EXPECT_THAT(player.shell.touch_buttons(), IsEmpty());
    player.take_phone({390, 844});
    for (const Size turned : {Size{844, 390}, Size{390, 844}}) {
      const std::vector<DrawnText> drawn = player.shell.inspect();
      const auto field = std::ranges::find(drawn, DrawnText::Role::field, &DrawnText::role);
      ASSERT_NE(field, drawn.end());
      ASSERT_THAT(player.shell.touch_buttons(), Not(IsEmpty()));
      for (const TouchButton& button : player.shell.touch_buttons())
        EXPECT_FALSE(button.place.touches(field->area)) << id << ' ' << button.action.name;
      player.click(field->area.centre());
      player.wait(20);

      const auto hash = play.run().simulation().hash();
      player.take_phone(turned);
      player.wait(ticks_per_second);
      player.click("Continue");
      EXPECT_EQ(&player.shell.top_screen(), &play);
      EXPECT_EQ(play.run().simulation().hash(), hash);
    }
  }
}

TEST_P(TouchScreens, SelectAHighScoreWithOneTapAndWatchItWithTheNext) {
  host.memory.files = released_files();
  Player player(host, GetParam());
  player.take_phone({390, 844});
  player.open(game_named("invaders"));
  for (const char* label : {"High scores", "Next table", "Next table"}) player.click(label);
  const Point first_place = player.shell.targets().front().centre();
  player.click(first_place);
  EXPECT_TRUE(player.sees("Next table"));
  player.click(first_place);
  EXPECT_TRUE(player.sees("Take over"));
}

TEST_P(TouchScreens, AskForATouchRatherThanAKey) {
  Player player(host, GetParam());
  player.take_phone({390, 844});
  player.open(*must(find_game(all_games(), "supaplex")), {.level = 1});
  EXPECT_TRUE(player.sees("Touch to play"));
}

}  // namespace
}  // namespace quartet
