#include "ui/layout.h"

#include "support/checks.h"

namespace quartet {
namespace {

TEST(Layout, SharesSpareRoomEquallyUntilAPartIsFull) {
  const auto [fixed, capped, open] = rows_of({0, 0, 50, 100}, {10, {5, 20}, the_rest});
  EXPECT_EQ(fixed, (Rect{0, 0, 50, 10}));
  EXPECT_EQ(capped, (Rect{0, 10, 50, 20}));
  EXPECT_EQ(open, (Rect{0, 30, 50, 70}));
}

TEST(Layout, CentresPartsThatCannotGrow) {
  EXPECT_THAT(columns_of({0, 0, 100, 8}, {10, 20}, 10),
              ElementsAre(Rect{30, 0, 10, 8}, Rect{50, 0, 20, 8}));
}

TEST(Layout, StacksBlocksThatDoNotFitSideBySide) {
  EXPECT_THAT(flow({0, 0, 80, 20}, {{40, 10}, {40, 10}}),
              ElementsAre(Rect{0, 5, 40, 10}, Rect{40, 5, 40, 10}));
  EXPECT_THAT(flow({0, 0, 78, 20}, {{40, 10}, {40, 10}}),
              ElementsAre(Rect{19, 0, 40, 10}, Rect{19, 10, 40, 10}));
}

TEST(Layout, GivesAGridsCellsTheirLeastSizeInsideTheAreaOrGivesNone) {
  for_any_seed([](Random& random) {
    const Rect area{5, 7, random.between(20, 400), random.between(20, 400)};
    const Block cell{at_least(random.between(5, 60)), at_least(random.between(5, 60))};
    const int count = random.between(1, 12);
    const std::vector<Rect> cells = grid(area, count, cell, 2);
    const int room =
        (area.width + 2) / (cell.width.least + 2) * ((area.height + 2) / (cell.height.least + 2));
    RC_ASSERT(std::ssize(cells) == (room >= count ? count : 0));
    for (const Rect& one : cells) {
      RC_ASSERT(one.overlap(area) == one);
      RC_ASSERT(one.width >= cell.width.least && one.height >= cell.height.least);
      for (const Rect& other : cells) RC_ASSERT(&one == &other || !one.touches(other));
    }
  });
}

}  // namespace
}  // namespace quartet
