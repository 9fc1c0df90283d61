#include "games/bricks/model/game.h"
#include "games/bricks/screens/first_hint.h"
#include "games/bricks/screens/frontend.h"
#include "games/bricks/table.h"
#include "games/bricks/view/places.h"
#include "support/phones.h"
#include "support/play_throughs.h"

namespace quartet::bricks {
namespace {

class BricksShapes : public InEachLanguage {
 protected:
  Rect stage() const { return player.shell.top_screen().stage(); }
  Rect area_of(const std::string& text) {
    const std::vector<DrawnText> drawn = player.shell.inspect();
    const auto found = std::ranges::find(drawn, text, &DrawnText::text);
    return found == drawn.end() ? Rect{} : found->area;
  }
  const State& state() const {
    const auto& play = dynamic_cast<const PlayScreen&>(player.shell.top_screen());
    return as<Rules>(play.run().simulation()).state();
  }
  Player player{host, GetParam()};
};
INSTANTIATE_TEST_SUITE_P(, BricksShapes, testing::ValuesIn(languages), InEachLanguage::name);

TEST_P(BricksShapes, KeepTheScoreInTheCornerAndRecallAtTheBottomCentre) {
  player.open(game(), {.seed = 3});
  at_every_shape(player, [&] {
    EXPECT_TRUE(!player.uses_finger || player.sees("Tap the score to pause"));
    EXPECT_TRUE(stage().width < 270 || stage().height < 450) << "the field could be larger";
    EXPECT_LE(area_of("0").x, 4);
    EXPECT_GE(area_of("0").bottom(), stage().bottom() - 4);
    const Rect recall = area_of(player.shell.context().tr(Phrase("Recall the balls")));
    EXPECT_EQ(recall.bottom(), stage().bottom());
    EXPECT_NEAR(recall.centre().x, stage().centre().x, 1);
  });
}

TEST_P(BricksShapes, FillAnUprightPhoneWhereADragAnywhereAims) {
  player.take_phone({390, 844});
  player.open(game(), {.seed = 3});
  const Rect field = places_in(stage()).field;
  EXPECT_GE(field.width, stage().width - 6);
  for (const Point grip : {Point{1, 1}, field.centre(), Point{200, field.bottom() + 20}}) {
    const std::int64_t shots = state().shots;
    player.point(PointerEvent::Phase::pressed, grip);
    player.point(PointerEvent::Phase::released, grip + Point{5, 30});
    player.wait(5);
    EXPECT_EQ(state().shots, shots + 1);
    player.click(places_in(stage()).recall.centre());
    player.wait(1);
    EXPECT_TRUE(state().can_shoot());
  }
  const Blocks blocks = state().blocks;
  reshape(player, {844, 390});
  EXPECT_EQ(state().blocks, blocks);
}

TEST_P(BricksShapes, LeadFromThePauseMenuToTheTopTenAndBack) {
  player.take_phone({320, 480});
  player.open(game(), {.seed = 3});
  player.click("0");
  at_every_shape(player);
  player.click("High scores");
  EXPECT_FALSE(player.sees("Paused"));
  player.click("Back");
  EXPECT_TRUE(player.sees("Paused"));
}

TEST_P(BricksShapes, FitTheGameOverOfAFormerDailyWhichSaysSo) {
  player.shell.open(play_former_daily(player.shell.context(), game(), 20'000));
  for (int shot = 0; shot < rows && !player.sees("Game over"); ++shot) {
    player.tap(Key::space);
    player.wait(60);
    player.tap(Key::s);
    player.wait(100);
  }
  at_every_shape(player, [&] { EXPECT_TRUE(player.sees("Daily challenge")); });
}

}  // namespace
}  // namespace quartet::bricks
