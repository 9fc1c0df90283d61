#include "games/bricks/table.h"
#include "games/bricks/view/art.h"
#include "games/bricks/view/cannon.h"
#include "games/bricks/view/field_view.h"
#include "games/bricks/view/places.h"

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
