#include "games/quantum/rules/daring.h"

#include <utility>

#include "games/quantum/bots/bot.h"
#include "games/quantum/rules/undergrowth.h"
#include "games/quantum/test_flight.h"
#include "support/checks.h"

namespace quartet::quantum {
namespace {

using enum Event::What;

// A ball of radius 20 whose edge is `gap` px to one side of the ship's line.
Obstacle ball_beside(const Flight& flight, int gap, int side = 1) {
  return {
      Shape::circle({from_px(100), flight.state.ship.y + side * from_px(gap + 20)}, from_px(20))};
}

Flight past_ball(int gap, int rules = 2) {
  Flight flight = Flight::under(rules);
  flight.chunk.obstacles = {ball_beside(flight, gap)};
  return flight.play(36);
}

TEST(QuantumDaring, PaysFuelAndSpeedForAGrazeButNotForAWideBerthOrACrash) {
  const Flight close = past_ball(graze_line);
  EXPECT_EQ(close.state.daring.grazes, 1);
  EXPECT_GT(close.state.fuel, State().fuel);
  EXPECT_GT(close.state.ship.x, past_ball(30).state.ship.x);
  EXPECT_EQ(past_ball(30).state.daring.grazes, 0);
  const Flight head_on = past_ball(-20);
  EXPECT_EQ(head_on.state.daring.grazes, 0);
  EXPECT_LT(head_on.state.ship.burst, 0);
}

TEST(QuantumDaring, PaysNothingUnderRules1) {
  EXPECT_EQ(past_ball(graze_line, 1).state, past_ball(30, 1).state);
}

TEST(QuantumDaring, PaysMoreForASlitThanForOneSideOfIt) {
  Flight flight = Flight::under(2);
  flight.chunk.obstacles = {ball_beside(flight, graze_line),
                            ball_beside(flight, narrow_slit - graze_line, -1)};
  flight.play(36);
  EXPECT_EQ(flight.count(threaded), 1);
  EXPECT_GT(flight.state.ship.burst, 2 * past_ball(graze_line).state.ship.burst);
}

TEST(QuantumDaring, CannotBeFarmedByFlyingTheSameGroundAgain) {
  Flight flight = Flight::under(2);
  flight.chunk.obstacles = {ball_beside(flight, graze_line)};
  flight.chunk.motes = {{from_px(60), flight.state.ship.y}};
  for (int pass = 0; pass < 3; ++pass) {
    flight.state.ship.x = 0;
    flight.play(50);
  }
  EXPECT_EQ(flight.count(grazed), 1);
  EXPECT_EQ(flight.count(took_mote), 1);
}

TEST(QuantumDaring, PaysNothingToAShipThatCannotCrash) {
  Flight flight = Flight::under(2);
  flight.chunk.obstacles = {ball_beside(flight, graze_line)};
  flight.state.safe_ticks = safety_ticks;
  EXPECT_EQ(flight.play(50).count(grazed), 0);
}

Flight landing_from(int uncertainty, const Chunk& chunk = {}) {
  Flight flight = Flight::under(2);
  flight.chunk = chunk;
  flight.state.ship.x = from_px(200);
  flight.state.uncertainty = uncertainty;
  flight.state.ticks_to_jump = 1;
  return flight.play(1);
}

TEST(QuantumDaring, PaysMoreForACleanLandingTheLargerTheCloud) {
  EXPECT_EQ(landing_from(1).state.ship.burst, 0);
  for (int uncertainty = 2; uncertainty < std::ssize(position_spreads); ++uncertainty)
    EXPECT_GT(landing_from(uncertainty).state.ship.burst,
              landing_from(uncertainty - 1).state.ship.burst);
  const Chunk solid{{{Shape::circle(from_px({200, jungle_middle}), from_px(150))}}};
  EXPECT_EQ(landing_from(4, solid).count(landed_cleanly), 0);
}

TEST(QuantumDaring, LiftsTheShipAboveTopSpeedForAWhileAndHigherWithALargerCloud) {
  int lower_peak = top_speed;
  for (int uncertainty = 0; uncertainty < std::ssize(position_spreads); ++uncertainty) {
    Flight flight = Flight::under(2);
    flight.state.uncertainty = uncertainty;
    flight.state.ship.speed = top_speed;
    flight.chunk.motes.assign(most_motes, {0, flight.state.ship.y});
    flight.state.ship.burst = burst_limits[uncertainty] - 10;
    const int peak = ground_speed(empty_world, flight.play(1).state);
    EXPECT_EQ(peak, top_speed + burst_limits[uncertainty]);
    EXPECT_GT(peak, std::exchange(lower_peak, peak));
    EXPECT_EQ(flight.play(4 * ticks_per_second).state.ship.burst, 0);
  }
}

TEST(QuantumBarrier, HoldsAShipUnharmedUntilItsJumpAndThenAlwaysLetsItThrough) {
  for_any_seed([](Random& random) {
    Flight flight = Flight::under(2);
    flight.state.random = random;
    flight.state.uncertainty = random.below(position_spreads.size());
    flight.chunk.barrier = {200, 0, 0, field_height};
    flight.play(jump_period_ticks - 1);
    RC_ASSERT(flight.state.ship.x < from_px(200));
    RC_ASSERT(flight.count(bumped) == 1);
    RC_ASSERT(flight.play(1).state.ship.x > from_px(200));
    RC_ASSERT(flight.state.ship.burst == 0);
    RC_ASSERT(flight.state.lives == starting_lives);
  });
}

TEST(QuantumBarrier, PaysTheHighestBurstForAJumpThatComesInTime) {
  Flight flight = Flight::under(2);
  flight.chunk.barrier = {200, 0, 0, field_height};
  flight.state.ticks_to_jump = 80;
  EXPECT_EQ(flight.play(80).count(tunnelled), 1);
  EXPECT_EQ(flight.state.ship.burst, burst_limits[flight.state.uncertainty]);
}

TEST(QuantumBarrier, HasAWayRoundThatIsSlow) {
  Flight flight = Flight::under(2);
  flight.state.ship.speed = top_speed;
  flight.chunk.mire = {0, 0, chunk_width, field_height};
  EXPECT_NEAR(static_cast<double>(flight.play(ticks_per_second).state.ship.x) / subpixels,
              mire_speed, 1);
}

Flight before_slow_zone() {
  Flight flight = Flight::under(3);
  flight.state.awaits_pilot = false;
  flight.chunk.barrier = {200, 0, 60, field_height};
  return flight;
}

TEST(QuantumSlowZone, NeverStopsOrHurtsAShipThatFliesThrough) {
  Flight flight = before_slow_zone();
  for (int tick = 0; tick < 3 * ticks_per_second; ++tick) {
    const std::int64_t x = flight.state.ship.x;
    ASSERT_GE(flight.play(1).state.ship.x - x, distance_in(clock_steps_per_tick, slow_zone_speed));
  }
  EXPECT_NEAR(to_px(flight.state.ship.in_chunk(0).x), 260 + 124, 4);
  EXPECT_EQ(flight.state.lives, starting_lives);
}

TEST(QuantumSlowZone, IsTunnelledForTheHighestBurstOnceTheCloudReachesThrough) {
  Flight flight = before_slow_zone();
  flight.state.ticks_to_jump = 110;
  EXPECT_EQ(flight.play(110).count(tunnelled), 1);
  EXPECT_GT(flight.state.ship.x, from_px(260));
  EXPECT_EQ(flight.state.ship.burst, burst_limits[flight.state.uncertainty]);
}

Flight at_top_speed(int rules, int fuel) {
  Flight flight = Flight::under(rules);
  flight.state.ship.speed = top_speed;
  flight.state.fuel = fuel;
  return flight;
}

TEST(QuantumBoost, BuysABurstUpToTheCloudsLimitWithTheFuelAboveTheReserve) {
  Flight flight = at_top_speed(3, full_tank);
  EXPECT_NEAR(flight.play(60, {.faster = true}).state.ship.burst,
              burst_limits[flight.state.uncertainty], 1);
  EXPECT_EQ(flight.play(280, {.faster = true}).state.fuel, fuel_reserve);
  EXPECT_EQ(flight.state.ship.burst, 0);
  EXPECT_EQ(at_top_speed(2, full_tank).play(60, {.faster = true}).state.fuel, full_tank);
}

TEST(QuantumBoost, LeavesTheExpertsTankFullForUnderHalfARaceAndSavesTime) {
  const auto race = [](bool boosts) {
    BotProfile profile = profile_of(Skill::expert);
    profile.boosts = boosts;
    const Pilot<Rules> bot = make_bot(profile, 1);
    State state = start_under(3, {});
    Events events;
    Ticks full = 0;
    while (state.outcome == Outcome::playing) {
      Rules::step(state, bot(state).value_or(Input{}), events);
      full += state.fuel >= full_tank * 9 / 10 ? 1 : 0;
    }
    EXPECT_EQ(state.outcome, Outcome::won);
    return std::pair(state.tick, full);
  };
  const auto [ticks, full] = race(true);
  EXPECT_LT(full, ticks / 2);
  EXPECT_LT(ticks, race(false).first);
}

int crashes_in_chase(int speed) {
  Chunk chased{.is_chased = true};
  State state = start_under(2, {});
  state.ship.x = state.farthest_x = start_of(2);
  state.ship.speed = speed;
  state.fuel = 0;
  Events events;
  for (int tick = 0; tick < 12 * ticks_per_second; ++tick) {
    state.ticks_to_jump = jump_period_ticks;
    step_in([&](std::int64_t) -> const Chunk& { return chased; }, state, {}, events);
  }
  return starting_lives - state.lives;
}

TEST(QuantumChase, NeverCatchesAFastShipAndCostsASlowOneWithNoFuelOnlyOneLife) {
  EXPECT_EQ(crashes_in_chase(top_speed), 0);
  EXPECT_EQ(crashes_in_chase(least_speed), 1);
}

}  // namespace
}  // namespace quartet::quantum
