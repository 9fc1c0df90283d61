#include "games/bricks/rules/rules.h"
#include "games/bricks/view/places.h"
#include "support/play_throughs.h"

namespace quartet {
namespace {

class BricksByTouch : public testing::Test {
 protected:
  using Phase = PointerEvent::Phase;

  BricksByTouch() { player.take_phone({844, 390}); }

  void touch(int finger, Phase phase, Point at) {
    player.shell.handle(TouchEvent{finger, {phase, at - player.stage().corner()}});
    player.wait(2);
  }
  std::int64_t shots() const { return as<bricks::Rules>(play.run().simulation()).state().shots; }

  TestHost host;
  Player player{host};
  const PlayScreen& play = open_new_run(player, game_named("bricks"), {.seed = 1});
};

TEST_F(BricksByTouch, TheDragStaysTheFirstFingers) {
  touch(1, Phase::pressed, player.stage().centre());
  touch(2, Phase::pressed, player.stage().centre() + Point{40, 0});
  touch(2, Phase::released, player.stage().centre() + Point{40, 0});
  EXPECT_EQ(shots(), 0);
  touch(1, Phase::released, player.stage().centre());
  EXPECT_EQ(shots(), 1);
}

TEST_F(BricksByTouch, ATapOnTheScoreMaySlideTwoMillimetres) {
  const Point start = bricks::places_in(player.shell.top_screen().stage()).score.centre();
  touch(1, Phase::pressed, start);
  touch(1, Phase::moved, start + Point{11, 0});
  touch(1, Phase::released, start + Point{11, 0});
  EXPECT_EQ(shots(), 0);
  EXPECT_TRUE(player.sees("Continue"));
}

TEST(APadThatPowersOff, PausesOnlyIfSomeoneIsUsingIt) {
  TestHost host;
  Player player(host);
  player.tap(Button::right, 1);
  open_new_run(player, game_named("bricks"), {.seed = 1});
  host.pass_time(std::chrono::minutes(10));
  player.tap(Button::left, 2);
  player.tap(Key::left);
  for (const int idle : {0, 1}) player.shell.handle(PadUnplugged{idle});
  EXPECT_TRUE(player.shell.top_screen().traits().is_gameplay);
  player.shell.handle(PadUnplugged{2});
  EXPECT_TRUE(player.sees("Continue"));
}

}  // namespace
}  // namespace quartet
