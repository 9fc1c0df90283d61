#include <set>

#include "games/bricks/rules/forecast.h"
#include "games/bricks/table.h"
#include "games/bricks/trials.h"

namespace quartet::bricks {
namespace {

constexpr Input recall_now{.recall = true};
constexpr std::pair<Point, int> bystander{{0, 1}, 200};

TEST(BricksRules, AHitTakesOneFromABlockAndAddsOneToTheScore) {
  Table table({{{7, 3}, 9}});
  EXPECT_EQ(table.fire().settle().at({7, 4}), 4);
  EXPECT_EQ(table.state.score, 5);
}

TEST(BricksRules, ABlockIsGoneAtZeroAndLetsTheNextBallsThrough) {
  Table table({{{7, 3}, 2}, {{7, 2}, 9}});
  table.fire().settle();
  EXPECT_EQ(table.at({7, 4}), 0);
  EXPECT_EQ(table.at({7, 3}), 6);
}

TEST(BricksRules, ASeamReflectsAsOneFaceAndOneBlockTakesTheHit) {
  for (const int balls : {1, 21}) {
    Table table({{{6, 3}, 100}, {{7, 3}, 100}}, balls);
    table.state.cannon_x = 7 * block_side * units_per_px;
    table.fire().settle();
    EXPECT_EQ(table.at({6, 4}) + table.at({7, 4}), 200 - balls);
    EXPECT_EQ(table.state.cannon_x, 7 * block_side * units_per_px);
  }
}

TEST(BricksRules, NoBallSlipsBetweenBlocksThatTouchOnlyAtACorner) {
  for (Angle aim = least_aim; aim <= most_aim; aim += 25) {
    Table table({{{7, 2}, 9}}, 21);
    for (int column = 0; column < columns; ++column)
      table.state.blocks[index_of({column, 10 + column % 2})] = 200;
    ASSERT_EQ(table.fire(aim).settle().at({7, 3}), 9) << aim;
  }
}

TEST(BricksRules, AShotWithNoHitLowersTheBlocksAndLeavesOneBall) {
  Table table({bystander});
  table.fire().settle();
  EXPECT_EQ(table.at({0, 2}), 200);
  EXPECT_EQ(total_of(table.state.blocks), 200);
  EXPECT_EQ(table.state.balls, 1);
}

TEST(BricksRules, TheNextShotHasABallForEachHitUpTo200) {
  EXPECT_EQ(Table({{{7, 3}, 3}, bystander}).fire().settle().state.balls, 3);
  for (const auto& [balls, next] : {std::pair(199, 199), std::pair(200, 200)}) {
    EXPECT_EQ(Table({{{7, 3}, 200}, bystander}, balls).fire().settle().state.balls, next);
  }
  Table rich({}, 200);
  std::fill_n(rich.state.blocks.begin() + 2 * columns, columns - 1, 200);
  EXPECT_GT(rich.fire(6900).settle().state.score, 200);
  EXPECT_EQ(rich.state.balls, 200);
}

TEST(BricksRules, BallsAreLargeUpTo20AndLeaveInATrailWithADiameterBetweenThem) {
  for (const auto& [balls, radius] : {std::pair(20, 2), std::pair(21, 1)}) {
    Table table({bystander}, balls);
    const auto& trail = table.fire().play({}, 30).state.shot.balls;
    EXPECT_EQ(radius_for(balls), radius);
    ASSERT_EQ(trail.size(), balls);
    for (std::size_t index = 1; index < trail.size(); ++index) {
      EXPECT_EQ(trail[index].at - trail[index - 1].at, Point(0, 4 * radius * units_per_px));
    }
  }
}

TEST(BricksRules, TheCannonMovesToWhereTheFirstBallToLeaveLeft) {
  // Up 306 px and down again at 45 degrees is 612 px sideways: 103 + 206 + 206 + 97, to 111.
  EXPECT_NEAR(Table({}, 1).fire(45 * degree).settle().state.cannon_x, 111 * units_per_px,
              units_per_px / 8.0);

  Table table({{{8, 18}, 1}, bystander}, 2);
  table.fire(70 * degree).settle();
  std::vector<Event> landings;
  std::ranges::copy_if(table.events, std::back_inserter(landings),
                       [](const Event& event) { return event.what == Event::What::landed; });
  ASSERT_EQ(landings.size(), 2);
  EXPECT_NE(landings[0].at, landings[1].at);
  EXPECT_EQ(table.state.cannon_x / units_per_px, landings[0].at.x);
}

TEST(BricksRules, RecallKeepsTheHitsLowersTheBlocksAndAllowsAShotAtOnce) {
  Table table({{{7, 10}, 100}}, 20);
  table.fire().play({}, 30).play(recall_now);
  const auto hits = table.state.score;
  EXPECT_GT(hits, 0);
  EXPECT_LT(hits, 20);
  EXPECT_EQ(table.state.balls, hits);
  EXPECT_EQ(table.at({7, 11}), 100 - hits);
  EXPECT_EQ(table.fire().state.shots, 2);
}

TEST(BricksRules, RecallBeforeAnyBallHasLeftLeavesTheCannonWhereItIs) {
  Table table({bystander});
  const int before = table.state.cannon_x;
  EXPECT_EQ(table.fire(30 * degree).play({}, 10).play(recall_now).state.cannon_x, before);
  EXPECT_THAT(table.state.shot.balls, IsEmpty());
}

TEST(BricksRules, RecallWithNoShotInFlightDoesNothing) {
  EXPECT_EQ(Table({bystander}).play(recall_now, 5).at({0, 1}), 200);
}

TEST(BricksRules, TheGameIsOverWhenABlockReachesTheBottomRow) {
  Table table({{{0, rows - 3}, 9}});
  EXPECT_EQ(table.fire().settle().state.outcome, Outcome::playing);
  EXPECT_EQ(table.fire().settle().state.outcome, Outcome::lost);
}

TEST(BricksRules, TheLastBlockBrokenOnTheLastFreeRowStartsTheNextLevelWithFiveBalls) {
  Table table({{{7, rows - 2}, 30}}, 40);
  table.fire().settle();
  EXPECT_EQ(table.state.outcome, Outcome::playing);
  EXPECT_EQ(table.state.level, 2);
  EXPECT_EQ(table.state.balls, 5);
  EXPECT_EQ(table.state.blocks, make_layout(1, 2));
}

TEST(BricksLayouts, HaveNumbersThatDoubleWithEachLevelUpTo200) {
  const std::vector<std::pair<int, int>> ranges{{1, 5},     {2, 10},   {4, 20},   {8, 40},
                                                {16, 80},   {32, 160}, {64, 200}, {128, 200},
                                                {200, 200}, {200, 200}};
  for (int level = 1; level <= std::ssize(ranges); ++level) {
    std::set<int> numbers;
    for (std::uint32_t seed = 0; seed < 60; ++seed) {
      for (const int number : make_layout(seed, level)) numbers.insert(number);
    }
    EXPECT_EQ(std::pair(*std::next(numbers.begin()), *numbers.rbegin()), ranges[level - 1]);
  }
  EXPECT_EQ(numbers_of(last_level), std::pair(200, 200));
}

TEST(BricksLayouts, AreFourToEightRowsDeepBelowAnEmptyOneThatAChannelLeadsTo) {
  for (std::uint32_t seed = 0; seed < 40; ++seed) {
    for (int level = 1; level <= 12; ++level) {
      const Blocks blocks = make_layout(seed, level);
      std::set<int> taken_columns;
      for (int index = 0; index < columns * rows; ++index) {
        if (blocks[index] > 0) taken_columns.insert(cell_of(index).x);
        ASSERT_TRUE(blocks[index] == 0 || cell_of(index).y > 0);
      }
      EXPECT_LT(taken_columns.size(), columns);
      EXPECT_EQ(lowest_row(blocks), std::min(8, 4 + (level - 1) / 2)) << family_of(seed, level);
    }
  }
}

TEST(BricksLayouts, ComeFromTenFamiliesInTurn) {
  for (std::uint32_t seed = 0; seed < 20; ++seed) {
    std::set<int> families;
    for (int level = 1; level <= 10; ++level) families.insert(family_of(seed, level));
    EXPECT_EQ(families.size(), 10);
  }
}

TEST(BricksProperty, NoBallIsEverInABlockOrAWallEveryShotEndsAndTheScoreIsTheHitPointsLost) {
  for_any_seed([](Random& random) {
    for (int shot = 0; shot < 6; ++shot) {
      const State state = any_field(random);
      RC_ASSERT(fault_in_shot(state, any_aim(random, state)) == "");
    }
  });
}

// The two must agree although the real shot speeds up, and the aim line is computed in uneven
// portions.
TEST(BricksProperty, TheAimLineIsTheFirstBallsRealPath) {
  for_any_seed([](Random& random) {
    for (int shot = 0; shot < 40; ++shot) {
      State state = any_field(random);
      const Angle aim = any_aim(random, state);
      const int radius = radius_for(state.balls);
      Forecast forecast(state, aim);
      while (!forecast.path_is_complete()) {
        int work = random.between(1, 5000);
        forecast.follow_first_ball(work);
      }
      const auto& path = forecast.path();
      Events events;
      Rules::step(state, Input::shoot_at(aim), events);
      while (!state.shot.balls.empty() && state.shot.balls.front().number == 0) {
        if (state.shot.balls.front().at != path.at(state.shot.sub_steps))
          RC_FAIL("the ball left the line");
        events.clear();
        Rules::step(state, {}, events);
      }
      const auto landing = std::ranges::find_if(events, [](const Event& event) {
        return event.what == Event::What::landed && event.number == 0;
      });
      // A ball that leaves through a corner may be reckoned to have landed inside the wall.
      const int x = std::clamp(landing->at.x, radius, field_size.width - radius);
      RC_ASSERT(std::abs(x - path.back().x / units_per_px) <= 2);
      RC_ASSERT(path.back().y >= field_size.height * units_per_px - sub_step_length);
    }
  });
}

TEST(BricksAimLine, AllowsForWhatTheFollowingBallsDoToTheBlocks) {
  Random random;
  int differing = 0;
  for (int trial = 0; trial < 30; ++trial) {
    State state = any_field(random);
    state.balls = 1;
    const Angle aim = any_aim(random, state);
    Forecast alone(state, aim);
    state.balls = most_large_balls;
    Forecast followed(state, aim);
    for (Forecast* forecast : {&alone, &followed}) {
      int work = 100 * aim_line_work;
      forecast->follow_first_ball(work);
    }
    differing += alone.path() != followed.path() ? 1 : 0;
  }
  EXPECT_GT(differing, 0);
}

}  // namespace
}  // namespace quartet::bricks
