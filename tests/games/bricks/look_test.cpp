#include "games/bricks/screens/frontend.h"
#include "games/bricks/table.h"
#include "games/bricks/view/art.h"
#include "games/bricks/view/cannon.h"
#include "games/bricks/view/field_view.h"
#include "games/bricks/view/places.h"
#include "run/simulation_of.h"
#include "support/player.h"

namespace quartet::bricks {
namespace {

Canvas picture_of_block(int number, BlockLook look = {}) {
  Canvas canvas({block_side, block_side});
  draw_block(canvas, {}, number, look);
  return canvas;
}

TEST(BricksArt, EveryNumberLooksDifferentAndKeepsClearOfItsNeighbours) {
  std::vector<Canvas> seen;
  for (int number = 1; number <= toughest_block; ++number) {
    const Canvas block = picture_of_block(number);
    for (int y = 1; y < block_side - 1; ++y) {
      EXPECT_NE(block.at({0, y}), ink::black) << number;
      EXPECT_EQ(block.at({block_side - 1, y}), ink::night[1]) << number;
    }
    EXPECT_EQ(std::ranges::count(seen, block), 0) << number;
    seen.push_back(block);
  }
}

TEST(BricksArt, BlocksOfOneNumberDifferByHueAndByWear) {
  std::vector<Canvas> seen;
  for (int hue = 0; hue < std::ssize(hue_letters); ++hue) {
    for (const Wear wear : {Wear::fresh, Wear::cracked, Wear::hollow}) {
      const Canvas block = picture_of_block(toughest_block, {hue, wear});
      EXPECT_EQ(std::ranges::count(seen, block), 0) << hue;
      seen.push_back(block);
    }
  }
}

TEST(BricksArt, ABlockCracksAfterAQuarterOfItsHitsAndIsHollowForTheLastThird) {
  EXPECT_EQ(wear_of(151, 200), Wear::fresh);
  EXPECT_EQ(wear_of(150, 200), Wear::cracked);
  EXPECT_EQ(wear_of(67, 200), Wear::cracked);
  EXPECT_EQ(wear_of(66, 200), Wear::hollow);
  EXPECT_EQ(wear_of(1, 1), Wear::fresh);
}

TEST(BricksArt, OnlyBlocksNearTheBottomWarn) {
  const auto look_in_row = [](int row) {
    Canvas block({block_side, block_side});
    FieldView().draw(block, {-block_side, -row * block_side}, Table({{{1, row}, 9}}).state);
    return block;
  };
  const int first_warning = rows - 1 - danger_rows;
  EXPECT_EQ(look_in_row(first_warning - 1), look_in_row(2));
  EXPECT_NE(look_in_row(first_warning), look_in_row(2));
}

// A run on a layout of one block, and its view.
class BricksView : public testing::Test {
 protected:
  const State& state() const { return as<Rules>(*simulation_).state(); }

  void start_with_block_in(int row, int column = 1, int number = 9) {
    simulation_ =
        start<Rules>({.level = 0, .layout = Table({{{column, row}, number}}).state.blocks});
    view_ = frontend().make_view(*simulation_);
    cut();
  }
  void cut() { view_->cut_to(*simulation_); }
  void play(Input input, int ticks = 1) {
    for (int tick = 0; tick < ticks; ++tick) {
      simulation_->step(code_of(tick == 0 ? input : Input{}, simulation_->version()));
      view_->react(*simulation_, player_.shell.context().mixer);
      view_->tick();
    }
  }
  // Only the field, without the bottom bar.
  Canvas frame(float progress, EffectOptions options = {}) {
    Canvas canvas(least_room.wide);
    view_->draw({.canvas = canvas, .tr = player_.shell.context().tr, .effect_options = options},
                canvas.bounds(), *simulation_, progress);
    Canvas part({field_size.width, field_size.height});
    part.draw(canvas, Point{} - places_in(canvas.bounds()).field.corner());
    return part;
  }

 private:
  TestHost host_;
  Player player_{host_};
  SimulationPtr simulation_ = start<Rules>({});
  std::unique_ptr<GameView> view_;
};

TEST_F(BricksView, MovesTheBallsBetweenTicksFromWhereTheyWereToWhereTheyAre) {
  start_with_block_in(2);
  play(Input::shoot_at(30 * degree), 40);
  for (int tick = 0; tick < 8; ++tick) {
    const Canvas last = frame(1);
    play({});
    EXPECT_TRUE(frame(0) == last);
    EXPECT_FALSE(frame(0.25F) == frame(0.75F));
  }
  const Canvas present = frame(1);
  cut();
  EXPECT_TRUE(frame(0.5F) == present);
}

TEST_F(BricksView, MovesTheBallInEveryTickOfTheSlowFinish) {
  start_with_block_in(8, /*column=*/7, /*number=*/1);
  play(Input::shoot_at(straight_up));
  while (state().slow_ticks == 0) play({});
  const auto lowest_lit_row = [&](float progress) {
    const Canvas picture = frame(progress);
    int y = 20 * block_side;
    while (picture.at({field_size.width / 2, y}) == ink::black) --y;
    return y;
  };
  for (int tick = 0; tick < 6; ++tick) {
    const int last = lowest_lit_row(1);
    play({});
    EXPECT_EQ(lowest_lit_row(0), last);
    EXPECT_LT(lowest_lit_row(1), last);
  }
}

TEST_F(BricksView, LowersTheRowsBetweenTicksAndThenStandsStill) {
  start_with_block_in(2);
  play(Input::shoot_at(straight_up));
  play({.recall = true});
  const Point over_block{block_side + 6, 2 * block_side + 1};
  EXPECT_NE(frame(0).at(over_block), ink::black);
  EXPECT_EQ(frame(1).at(over_block), ink::black);
  play({}, 20);
  EXPECT_TRUE(frame(0) == frame(1));
}

TEST_F(BricksView, OutlinesTheFatalRowAndTheBlocksNearItInHighContrast) {
  const auto is_outlined = [this](Point cell, bool high_contrast) {
    return frame(1, {.high_contrast = high_contrast}).at(cell * block_side + Point{-1, 6}) ==
           ink::white;
  };
  start_with_block_in(2);
  EXPECT_FALSE(is_outlined({1, 2}, true));
  const Point top_of_fatal_row{20, (rows - 1) * block_side};
  EXPECT_EQ(frame(1, {.high_contrast = true}).at(top_of_fatal_row), ink::white);
  EXPECT_EQ(frame(1).at(top_of_fatal_row), ink::black);
  start_with_block_in(rows - 3);
  EXPECT_TRUE(is_outlined({1, rows - 3}, true));
  EXPECT_FALSE(is_outlined({1, rows - 3}, false));
}

TEST(BricksPictures, ShowTheWholeWidthOfTheTopOfTheField) {
  const Rect top =
      places_in(Rect::at({}, frontend().view_size.wide)).field.strip(0, 8 * block_side);
  EXPECT_EQ(frontend().pictured_part.overlap(top), top);
  EXPECT_EQ(9 * frontend().pictured_part.width, 16 * frontend().pictured_part.height);
}

TEST(BricksCannon, HoldsTheBallsYetToBeFiredAndThenThoseThatTheShotHasEarned) {
  Table table({{{7, 3}, 3}, {{0, 0}, 9}}, 12);
  EXPECT_EQ(balls_in_cannon(table.state), 12);
  table.fire().play({}, 3);
  EXPECT_EQ(balls_in_cannon(table.state), 12 - table.state.shot.launched);
  while (table.state.score < 3 || table.state.shot.launched < 12) table.play({});
  EXPECT_EQ(balls_in_cannon(table.state), 3);
  EXPECT_EQ(balls_in_cannon(table.settle().state), 3);
}

}  // namespace
}  // namespace quartet::bricks
