#include "games/supaplex/classic/sample_files.h"
#include "games/supaplex/files/campaign.h"
#include "games/supaplex/files/progress.h"
#include "games/supaplex/model/game.h"
#include "games/supaplex/screens/controls.h"
#include "games/supaplex/screens/test_play.h"
#include "support/player.h"

namespace quartet::supaplex {
namespace {

class SupaplexByTouch : public testing::TestWithParam<Size> {
 protected:
  SupaplexByTouch() { player.take_phone(GetParam()); }

  void play(const std::string& map) { player.open(game(), {.level_file = TextFile{"map", map}}); }
  Rect place_of(Action wanted) const {
    const std::vector<TouchButton> buttons = player.shell.top_screen().touch_buttons();
    return std::ranges::find(buttons, wanted, &TouchButton::action)->place;
  }
  void tap(Action button, int times = 1) {
    for (int time = 0; time < times; ++time) {
      player.click(place_of(button).centre());
      player.wait(20);
    }
  }
  void tap_card(int index) { player.click(player.shell.top_screen().targets()[index].centre()); }
  Rect field() {
    const std::vector<DrawnText> drawn = player.shell.inspect();
    return std::ranges::find(drawn, DrawnText::Role::field, &DrawnText::role)->area;
  }

  TestHost host;
  Player player{host};
};
INSTANTIATE_TEST_SUITE_P(, SupaplexByTouch,
                         testing::Values(Size{360, 640}, Size{375, 553}, Size{390, 844},
                                         Size{640, 360}, Size{844, 390}));

TEST_P(SupaplexByTouch, WinsALevelWithThePad) {
  play("@*#\nE:#");
  tap(action::right);
  tap(action::down);
  tap(action::left);
  player.wait(120);
  EXPECT_TRUE(player.sees("Level complete!"));
}

TEST_P(SupaplexByTouch, HasButtonsThatAFingerCanHitClearOfTheFieldAndOfEachOther) {
  player.shell.handle(FileEvent{TextFile{"one.sp", classic::sample_block()}});
  const Stage stage = player.shell.top_screen().stage();
  const std::vector<TouchButton> buttons = player.shell.top_screen().touch_buttons();
  EXPECT_EQ(buttons.size(), 10);
  for (const auto& [action, icon, place] : buttons) {
    EXPECT_GE(std::min(place.width, place.height), stage.least_target) << icon;
    EXPECT_EQ(place.overlap(stage), place) << icon;
    EXPECT_FALSE(place.touches(field())) << icon;
    for (const TouchButton& other : buttons)
      EXPECT_EQ(other.place.touches(place), other.action == action) << icon;
  }
}

TEST_P(SupaplexByTouch, ExplainsSnappingAndSnapsWithTwoThumbs) {
  player.shell.handle(FileEvent{TextFile{"one.sp", classic::sample_block()}});
  EXPECT_TRUE(player.sees("With an arrow: take without moving. Alone: plant a red disk."));
  player.shell.handle(
      TouchEvent{1, {PointerEvent::Phase::pressed, place_of(snap_action).centre()}});
  tap(action::right, 3);
  EXPECT_TRUE(player.sees("1/1"));
  player.wait(120);
  EXPECT_FALSE(player.sees("Level complete!")) << "he has not walked on to the exit";
}

TEST_P(SupaplexByTouch, LosesNothingWhenThePhoneIsTurned) {
  play("@**E");
  tap(action::right);
  ASSERT_TRUE(player.sees("1/2"));
  player.take_phone({GetParam().height, GetParam().width});
  player.click("Continue");
  tap(action::right, 2);
  player.wait(120);
  EXPECT_TRUE(player.sees("Level complete!"));
}

TEST_P(SupaplexByTouch, TestsADraftAndGoesBackToEditing) {
  Draft draft(must(parse_level({"map", "@*E"})));
  const auto depth = player.shell.depth();
  player.shell.open(make_test_play(player.shell.context(), draft));
  tap(test_action);
  EXPECT_EQ(player.shell.depth(), depth);
  player.shell.open(make_test_play(player.shell.context(), draft));
  tap(action::right, 2);
  player.wait(120);
  EXPECT_EQ(draft.level().solution.back(), 'R');
}

TEST_P(SupaplexByTouch, SelectsAWonLevelWithOneTapAndPlaysItWithASecond) {
  Progress progress;
  for (const Level& level : campaign()) progress.add({level.setup.name, 600});
  ASSERT_TRUE(save_progress(host.storage(), progress));
  for (const int card : {0, 2}) {  // The first is selected from the start.
    player.open(game());
    player.click("New game");
    tap_card(card);
    EXPECT_TRUE(player.sees("Watch your best"));
    tap_card(card);
    EXPECT_TRUE(player.sees("Touch to play"));
  }
}

TEST_P(SupaplexByTouch, SelectsASaveWithOneTapAndLoadsItWithASecond) {
  play("@**E");
  tap(action::right);
  tap(save_action);
  tap_card(0);
  player.open(game());
  player.click("Load game");
  tap_card(0);
  EXPECT_TRUE(player.sees("Empty slot"));
  tap_card(0);
  EXPECT_TRUE(player.sees("1/2"));
}

TEST_P(SupaplexByTouch, SelectsAnImportedPackWithOneTapAndOpensItWithASecond) {
  player.open(game());
  player.click("Level packs");
  player.shell.handle(FileEvent{TextFile{"LEVELS.DAT", classic::sample_set(111)}});
  player.click("Done");
  tap_card(3);
  EXPECT_TRUE(player.sees("Delete"));
  tap_card(3);
  EXPECT_TRUE(player.sees("ROOM 1"));
}

}  // namespace
}  // namespace quartet::supaplex
