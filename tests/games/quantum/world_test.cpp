#include <future>
#include <set>

#include "games/quantum/flights.h"
#include "games/quantum/geometry/outline.h"
#include "games/quantum/rules/scatter.h"
#include "games/quantum/view/figures.h"
#include "games/quantum/view/flight_view.h"
#include "games/quantum/view/obstacles.h"
#include "support/checks.h"

namespace quartet::quantum {
namespace {

bool collides(const Chunk& chunk, Point at, Angle heading, int clock) {
  return obstacle_hit(chunk, at, heading, clock) != nullptr;
}

std::vector<Obstacle> obstacles_of(std::uint32_t seed, std::int64_t sector) {
  std::vector<Obstacle> all;
  for (int chunk = 0; chunk < chunks_per_sector; ++chunk) {
    const Chunk made = scatter_chunk(seed, Mode::endless, (sector - 1) * chunks_per_sector + chunk);
    all.insert(all.end(), made.obstacles.begin(), made.obstacles.end());
  }
  return all;
}

TEST(QuantumWorld, DependsOnTheSeedAndThePlaceAlone) {
  const Chunk first = scatter_chunk(5, Mode::endless, 40);
  EXPECT_NE(scatter_chunk(6, Mode::endless, 40), first);
  EXPECT_NE(scatter_chunk(5, Mode::endless, 41), first);
  EXPECT_EQ(scatter_chunk(5, Mode::endless, 40), first);
  EXPECT_THAT(scatter_chunk(5, Mode::endless, 0).obstacles, IsEmpty());
}

TEST(QuantumWorld, BelongsToItsStateAndFollowsItsCourse) {
  State state = start_under(2, {.seed = 1});
  const Chunk& chunk = world_of(state)(3);
  const Chunk original = chunk;
  State copy = state;
  EXPECT_EQ(copy, state);
  EXPECT_NE(&world_of(copy)(3), &chunk);
  copy.seed = 2;
  EXPECT_NE(world_of(copy)(3), original);
  EXPECT_EQ(chunk, original);
}

TEST(QuantumWorld, IsTheSameForCopiesOfAStateOnOtherThreads) {
  const auto fly_on = [](State state) {
    Events events;
    for (int tick = 0; tick < 600; ++tick) Rules::step(state, {}, events);
    return state;
  };
  const State start = fly_on(start_under(2, {}));
  auto elsewhere = std::async(std::launch::async, fly_on, start);
  const State here = fly_on(start);
  EXPECT_EQ(elsewhere.get(), here);
}

TEST(QuantumWorld, HasFourPlainShapesAndThickensUpToACap) {
  std::set<int> corner_counts;
  for (const Obstacle& obstacle : obstacles_of(1, 1))
    corner_counts.insert(obstacle.shape.corner_count);
  EXPECT_THAT(corner_counts, ElementsAre(0, 3, 4, 5));
  const auto plain = [](std::int64_t sector) {
    return static_cast<double>(
        std::ranges::count(obstacles_of(1, sector), ObstacleKind::plain, &Obstacle::obstacle_kind));
  };
  EXPECT_GT(plain(6), 1.3 * plain(1));
  EXPECT_NEAR(plain(9'000'001), plain(6), plain(6) / 5);
}

TEST(QuantumWorld, AddsAnObstacleFromPhysicsInEachSector) {
  for (int sector = 1; sector <= sector_count; ++sector) {
    EXPECT_EQ(
        static_cast<int>(
            std::ranges::max(obstacles_of(2, sector), {}, &Obstacle::obstacle_kind).obstacle_kind),
        sector);
  }
}

TEST(QuantumWorld, HasAClearingForTheStartingCloudEvery400PixelsAndForTheLargestEvery1200) {
  for_any_seed([](Random& random) {
    const auto seed = static_cast<std::uint32_t>(random.below(1'000'000));
    const int first = random.between(1, 200);
    for (int index = first; index < first + 12; ++index) {
      const int cloud = index % 3 == 0 ? position_spreads.back() : State().position_spread();
      const Point middle{0, clearing_of(seed, index).y};
      for (const int side : {-1, 0}) {
        for (const Obstacle& obstacle :
             scatter_chunk(seed, Mode::endless, index + side).obstacles) {
          const Outline outline(obstacle.shape_at(random.below(clock_period))
                                    .moved(from_px({side * chunk_width, 0})));
          if (outline.distance_to(middle) < static_cast<float>(cloud + ship_reach))
            RC_FAIL("an obstacle is in a clearing");
        }
      }
    }
  });
}

TEST(QuantumWorld, CanBeFlownThroughAtTopSpeedNearAndFar) {
  for (std::uint32_t seed = 1; seed <= 4; ++seed) {
    for (const int sector : {1, 2, 3, 4, 5, 6, last_endless_start})
      EXPECT_TRUE(finds_route(Rules::start({seed, Mode::endless, sector})))
          << seed << ' ' << sector;
  }
}

TEST(QuantumWorld, GivesNoFreeRideAtAnyHeightTheEdgesIncluded) {
  for (int y = highest_y; y <= lowest_y; y += from_px(20))
    EXPECT_LT(straight_flight(Rules::start({static_cast<std::uint32_t>(y)}), y), 2 * sector_width)
        << y;
}

TEST(QuantumWorld, LooksTheSameAfterALongFlightRightAndBack) {
  const Translator tr(languages.front());
  const auto picture_of = [&](State state) {
    state.tick = state.clock = state.safe_ticks = 0;
    state.ticks_to_jump = jump_period_ticks;
    state.ship = {from_px(1000), from_px(180)};
    Canvas canvas(LeastSize().wide);
    FlightView().draw({canvas, tr}, {.field = {canvas.bounds()}}, state, world_of(state));
    return canvas;
  };
  State state = Rules::start({3, Mode::endless});
  const State start = state;
  Events events;
  for (const Angle course : {0, 180 * degree}) {
    for (int tick = 0; tick < (course == 0 ? 3600 : 4000); ++tick) {
      state.lives = starting_lives;
      state.ticks_to_jump = jump_period_ticks;
      Rules::step(state, {.pointing = true, .course = course}, events);
    }
  }
  EXPECT_EQ(state.ship.x, 0);
  state.taken = {};
  state.uncertainty = start.uncertainty;
  EXPECT_TRUE(picture_of(state) == picture_of(start));
}

// The least Chebyshev distance between the two pictures' pixels: 0 if they overlap.
int gap_between(const Canvas& ship, const Canvas& obstacle, Point middle) {
  int gap = 9;
  const Rect near = Rect::around(middle, {28, 28});
  for (int y = near.y; y < near.bottom(); ++y) {
    for (int x = near.x; x < near.right(); ++x) {
      if (ship.at({x, y}).is_clear()) continue;
      for (int around = 0; around < 9; ++around) {
        const Point step{around % 3 - 1, around / 3 - 1};
        if (!obstacle.at(Point{x, y} + step).is_clear())
          gap = std::min(gap, step == Point{} ? 0 : 1);
      }
    }
  }
  return gap;
}

// The ship is flown at real obstacles from a random side, with a random heading, up to its first
// collision.
TEST(QuantumCollisions, AgreeWithThePicturesToOnePixelBothWays) {
  constexpr Point middle{120, 120};
  std::vector<Obstacle> samples = obstacles_of(1, 10);
  const World jungle = world_of(start_under(2, {}));
  for (int index = 0; index < sector_count * chunks_per_sector; index += 7) {
    std::ranges::copy_if(jungle(index).obstacles, std::back_inserter(samples),
                         [](const Obstacle& each) { return each.shape.radius < from_px(100); });
  }
  for_any_seed([&](Random& random) {
    for (int pose = 0; pose < 25; ++pose) {
      const Shape shape = samples[random.below(static_cast<int>(samples.size()))].shape_at(
          random.below(clock_period));
      const Chunk chunk{
          {{shape.moved(from_px(middle) - shape.centre + Point{random.below(subpixels), 0})}}};
      const Angle heading = random.below(full_turn);
      const Angle bearing = random.below(full_turn);
      const auto place = [&](int distance) { return from_px(middle) + towards(bearing, distance); };
      int distance = from_px(100);
      if (collides(chunk, place(distance), heading, 0)) continue;
      while (!collides(chunk, place(distance), heading, 0)) distance -= subpixels / 4;

      Canvas obstacle({2 * middle.x, 2 * middle.y});
      draw_obstacles(obstacle, {}, chunk.obstacles, random.below(clock_period),
                     sector_style(pose % sector_count));
      const auto gap_at = [&](Point at) {
        Canvas ship(obstacle.size());
        draw_ship(ship, at, heading);
        return gap_between(ship, obstacle, to_px(at));
      };
      RC_ASSERT(gap_at(place(distance)) <= 1);

      // Further out the pictures overlap only while the shapes are within a pixel of colliding.
      const Point clear = place(distance + random.between(1, 3 * subpixels));
      bool nearly = false;
      for (Angle way = 0; way < full_turn; way += 10 * degree)
        nearly = nearly || collides(chunk, clear + towards(way, subpixels + 4), heading, 0);
      RC_ASSERT(nearly || gap_at(clear) > 0);
    }
  });
}

TEST(QuantumCollisions, PassThroughAParticleOnlyWhileItDoesNotExist) {
  const Chunk chunk{{{Shape::circle({}, from_px(20)), ObstacleKind::particle}}};
  EXPECT_TRUE(collides(chunk, {}, 0, clock_period / 2 - 1));
  EXPECT_FALSE(collides(chunk, {}, 0, clock_period / 2));
}

}  // namespace
}  // namespace quartet::quantum
