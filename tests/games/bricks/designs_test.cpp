#include "games/bricks/rules/designs.h"

#include "games/bricks/rules/layouts.h"
#include "games/bricks/table.h"
#include "games/bricks/trials.h"

namespace quartet::bricks {
namespace {

// Whether empty cells, side to side, lead from the bottom row to the top one.
bool has_way_in(Blocks blocks) {
  for (std::vector<Point> open{{0, rows - 1}}; !open.empty();) {
    const Point cell = open.back();
    open.pop_back();
    if (!Rect{0, 0, columns, rows}.contains(cell) || blocks[index_of(cell)] > 0) continue;
    if (cell.y == 0) return true;
    blocks[index_of(cell)] = 1;
    for (const Point step : {Point{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) open.push_back(cell + step);
  }
  return false;
}

bool is_lopsided(const Blocks& blocks) {
  int unmatched = 0;
  for (int index = 0; index < columns * rows; ++index) {
    const Point cell = cell_of(index);
    unmatched += blocks[index] > 0 && blocks[index_of({columns - 1 - cell.x, cell.y})] == 0 ? 1 : 0;
  }
  return unmatched >= 5;
}

Blocks blocks_of(const Picture& picture, int weight) {
  return design_of(1, 20, picture, {weight}).blocks;
}

Tuning tuning_under(int rules) { return with_version<Rules>({}, rules).tuning; }

// For each version of the rules that has pictures.
class BricksDesigns : public testing::TestWithParam<int> {
 protected:
  // Of all the pictures, at that level's demand.
  int total_over_pictures(int level, const auto& measure) const {
    int total = 0;
    for (const Picture& picture : pictures)
      total += measure(design_of(1, level, picture, demand_of(level, tuning)).blocks);
    return total;
  }

  Tuning tuning = tuning_under(GetParam());
};
INSTANTIATE_TEST_SUITE_P(, BricksDesigns, testing::Range(2, Rules::info.latest_version + 1));

TEST(BricksPictures, EachHasAWayInAtEveryWeight) {
  for (const Picture& picture : pictures) {
    for (int weight = 0; weight < weight_count; ++weight)
      EXPECT_TRUE(has_way_in(blocks_of(picture, weight))) << picture.name << " at " << weight;
  }
}

TEST(BricksPictures, AreAtLeast24AllDifferentAndMostlyLopsided) {
  std::set<Blocks> different;
  for (const Picture& picture : pictures) different.insert(blocks_of(picture, 0));
  EXPECT_EQ(different.size(), picture_count);
  EXPECT_GE(picture_count, 24);
  EXPECT_GE(std::ranges::count_if(different, is_lopsided), picture_count / 2);
}

TEST_P(BricksDesigns, ShowAllPicturesInTurnAndNeverOneTwiceRunning) {
  for (std::uint32_t seed = 0; seed < 100; ++seed) {
    std::set<const Picture*> first_round;
    for (int level = 1; level <= 3 * picture_count; ++level) {
      const Picture* picture = &picture_of(seed, level, tuning);
      if (picture != &lesson && pictures_dealt(level, tuning) <= picture_count)
        first_round.insert(picture);
      ASSERT_NE(picture, &picture_of(seed, level + 1, tuning)) << seed << " " << level;
    }
    EXPECT_EQ(first_round.size(), picture_count);
  }
}

TEST_P(BricksDesigns, KeepTheNumbersThatDoubleAndLeaveAWayInAndRoomAboveAndBelow) {
  for (std::uint32_t seed = 0; seed < 10; ++seed) {
    for (int level = 1; level <= 60; ++level) {
      const Blocks blocks = design_of(seed, level, tuning).blocks;
      const auto [least, most] = numbers_of(level);
      for (int index = 0; index < columns * rows; ++index) {
        if (blocks[index] == 0) continue;
        ASSERT_TRUE(blocks[index] >= least && blocks[index] <= most) << level;
        ASSERT_GT(cell_of(index).y, 0);
      }
      EXPECT_LT(lowest_row(blocks), rows - 2);
      EXPECT_TRUE(has_way_in(blocks)) << seed << " " << level;
    }
  }
}

TEST_P(BricksDesigns, GrowHeavierAndStartLowerPastTheCap) {
  for (const auto& [level, later] : {std::pair(10, 20), std::pair(20, 35)})
    EXPECT_LT(total_over_pictures(level, total_of), total_over_pictures(later, total_of));
  EXPECT_LT(total_over_pictures(15, lowest_row), total_over_pictures(26, lowest_row));
  EXPECT_LT(total_over_pictures(27, lowest_row), total_over_pictures(40, lowest_row));
}

TEST_P(BricksDesigns, GiveAnEasierLevelNowAndThen) {
  for (const int level : {19, 31, 37})
    EXPECT_LT(total_over_pictures(level, total_of), total_over_pictures(level - 1, total_of));
}

TEST(BricksLateLevels, StartInTheUpperThirteenRowsWithAWayIn) {
  for (int level = 2; level <= 45; ++level) {
    for (const Picture& picture : pictures) {
      const Blocks blocks =
          design_of(level, level, picture, demand_of(level, tuning_under(3))).blocks;
      ASSERT_LT(lowest_row(blocks), 13) << picture.name << " at " << level;
      ASSERT_TRUE(has_way_in(blocks)) << picture.name << " at " << level;
    }
  }
}

TEST(BricksLateLevels, GrowHeavierWhereTheyCannotStartLower) {
  const Picture& spiral = *std::ranges::find(pictures, "spiral", &Picture::name);
  const auto total_under = [&](int rules) {
    return total_of(design_of(1, 40, spiral, demand_of(40, tuning_under(rules))).blocks);
  };
  EXPECT_GT(total_under(3), total_under(2));
}

TEST(BricksPar, GrowsWithTheNumbersUpToThePicturesOwn) {
  const Tuning tuning = tuning_under(3);
  for (std::uint32_t seed = 0; seed < 20; ++seed) {
    EXPECT_EQ(par_of(seed, 1, tuning), 3);
    EXPECT_LT(par_of(seed, 3, tuning), picture_of(seed, 3, tuning).par[0]);
    EXPECT_EQ(par_of(seed, 9, tuning), picture_of(seed, 9, tuning).par[0]);
    EXPECT_EQ(par_of(seed, 30, tuning), picture_of(seed, 30, tuning).par[2]);
  }
}

TEST(BricksSlowFinish, SlowsTheLastHitAndChangesNothingElse) {
  const auto clear = [](bool has_slow_finish) {
    Table table({{{7, 3}, 4}});
    table.state.tuning.has_slow_finish = has_slow_finish;
    table.fire();
    while (table.state.score < 4) table.play({});
    const bool was_slow = table.state.slow_ticks > 0;
    const State& after = table.settle().state;
    return std::pair(was_slow, std::tuple(after.score, after.level, after.cannon_x, after.balls));
  };
  EXPECT_TRUE(clear(true).first);
  EXPECT_FALSE(clear(false).first);
  EXPECT_EQ(clear(true).second, clear(false).second);
}

}  // namespace
}  // namespace quartet::bricks
