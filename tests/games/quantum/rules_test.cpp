#include <cmath>
#include <numbers>
#include <set>

#include "games/quantum/test_flight.h"
#include "support/checks.h"

namespace quartet::quantum {
namespace {

TEST(QuantumFlight, GoesForwardAndTurns270DegreesASecondEitherWay) {
  EXPECT_EQ(Flight().play(60).state.ship.x, from_px(180));
  EXPECT_EQ(Flight().play(60, {.right = true}).state.ship.heading, 270 * degree);
  EXPECT_EQ(Flight().play(60, {.left = true}).state.ship.heading, 90 * degree);
  EXPECT_LT(Flight().play(10, {.left = true}).state.ship.y, from_px(field_height / 2));
}

TEST(QuantumFlight, TurnsTheShortWayToWhereAStickPoints) {
  const Input up{.pointing = true, .course = 271 * degree};
  EXPECT_EQ(Flight().play(2, up).state.ship.heading, 351 * degree);
  EXPECT_EQ(Flight().play(60, up).state.ship.heading, 271 * degree);
}

TEST(QuantumFlight, IsStoppedUnharmedByTheTopTheBottomAndTheStartLine) {
  const auto after_heading = [](int degrees) {
    return Flight().play(300, {.pointing = true, .course = degrees * degree}).state;
  };
  EXPECT_EQ(after_heading(270).ship.y, highest_y);
  EXPECT_EQ(after_heading(90).ship.y, lowest_y);
  EXPECT_EQ(after_heading(180).ship.x, 0);
  EXPECT_EQ(after_heading(180).lives, starting_lives);
}

TEST(QuantumFlight, BurnsFuelOnlyWhileTheSpeedReallyChanges) {
  Flight flight;
  EXPECT_EQ(flight.state.fuel, full_tank / 2);
  EXPECT_EQ(flight.play(100, {.left = true, .faster = true}).state.ship.speed, top_speed);
  EXPECT_EQ(flight.state.fuel, 160);
  EXPECT_EQ(flight.play(100, {.slower = true}).state.ship.speed, top_speed - 160);
  EXPECT_EQ(flight.play(10, {.faster = true}).state.ship.speed, top_speed - 160);
  EXPECT_EQ(Flight().play(100, {.slower = true}).state.ship.speed, least_speed);
}

TEST(QuantumFlight, ScoresTheFarthestPointSoThatFlyingBackCostsNothing) {
  Flight flight;
  const auto score = Rules::status(flight.play(100).play(40, {.left = true}).state).score;
  EXPECT_GT(score, 300);
  EXPECT_EQ(Rules::status(flight.play(100).state).score, score);
}

TEST(QuantumFlight, LosesALifeToEachCollisionWithASecondAndAHalfOfSafetyBetween) {
  Flight flight;
  flight.chunk.obstacles = {{Shape::circle(from_px({0, 180}), from_px(400))}};
  EXPECT_EQ(flight.play(90, {.left = true}).state.lives, 4);
  EXPECT_EQ(flight.play(1, {.left = true}).state.lives, 3);
  EXPECT_EQ(flight.play(400, {.left = true}).state.outcome, Outcome::lost);
  EXPECT_EQ(flight.state.tick, 361);
}

TEST(QuantumJump, ComesEverySixSecondsKeepsTheHeadingAndThenSlowsTime) {
  Flight flight;
  EXPECT_THAT(flight.play(359).events, IsEmpty());
  EXPECT_EQ(flight.play(1).events.size(), 1);
  const Ship landed = flight.state.ship;
  EXPECT_EQ(landed.heading, 0);
  EXPECT_EQ(flight.play(1).state.ship.x - landed.x, from_px(landed.speed) / 240);
  EXPECT_EQ(flight.play(359).events.size(), 2);
}

// The disc is split into eight sectors by five rings of equal area. With 39 degrees of freedom,
// chi-square exceeds 80 by chance one time in ten thousand.
TEST(QuantumJump, LandsEvenlyOverTheDiscAndNeverOutsideIt) {
  constexpr int jumps = 10'000;
  State state = Rules::start({});
  for (state.uncertainty = 0; state.uncertainty < std::ssize(position_spreads);
       ++state.uncertainty) {
    std::array<int, 40> counts{};
    const double radius = from_px(state.position_spread());
    for (int count = 0; count < jumps; ++count) {
      state.ship = {from_px(1000), from_px(180)};
      Events events;
      jump(empty_world, state, events);
      const double x = static_cast<double>(state.ship.x - from_px(1000)) / radius;
      const double y = (state.ship.y - from_px(180)) / radius;
      ASSERT_LE(x * x + y * y, 1);
      ASSERT_EQ(state.position_spread() * state.speed_spread(), 2700);
      const int slice =
          static_cast<int>(std::floor(std::atan2(y, x) * 4 / std::numbers::pi) + 8) % 8;
      ++counts[std::min(4, static_cast<int>(5 * (x * x + y * y))) * 8 + slice];
    }
    double chi_square = 0;
    for (const int count : counts) chi_square += std::pow(count - jumps / 40.0, 2) / (jumps / 40.0);
    EXPECT_LT(chi_square, 80);
  }
}

TEST(QuantumJump, KeepsToThePartOfTheDiscAndOfTheSpreadThatIsInsideTheLimits) {
  State state = Rules::start({});
  std::set<int> speeds;
  int at_top_speed = 0;
  for (int count = 0; count < 4000; ++count) {
    state.ship = {0, highest_y, 0, 300};
    Events events;
    jump(empty_world, state, events);
    ASSERT_EQ(error_of(Rules::check(state)), "no error");
    speeds.insert(state.ship.speed);
    at_top_speed += state.ship.speed == top_speed ? 1 : 0;
  }
  EXPECT_EQ(*speeds.begin(), 240);
  EXPECT_EQ(speeds.size(), 81);
  EXPECT_LT(at_top_speed, 100);
}

TEST(QuantumJump, IntoAnObstacleIsACollision) {
  int crashes = 0;
  for (std::uint32_t seed = 0; seed < 100; ++seed) {
    Flight flight{Rules::start({seed})};
    flight.state.ship.x = from_px(200);
    flight.state.ticks_to_jump = 1;
    flight.chunk.obstacles = {
        {Shape::rectangle(from_px({200, 140}), Size{200, 60} * subpixels, 0)}};
    crashes += starting_lives - flight.play(1).state.lives;
  }
  EXPECT_NEAR(crashes, 45, 15);
}

TEST(QuantumBonuses, TradeOneUncertaintyForTheOtherWithinTheirLimits) {
  Flight flight;
  std::vector<std::pair<int, int>> spreads;
  const auto note = [&](const Flight& after) {
    spreads.emplace_back(after.state.position_spread(), after.state.speed_spread());
  };
  for (int count = 0; count < 3; ++count) note(flight.meet(BonusKind::sharp_position));
  for (int count = 0; count < 5; ++count) note(flight.meet(BonusKind::sharp_speed));
  EXPECT_EQ(spreads,
            (std::vector<std::pair<int, int>>{
                {30, 90}, {20, 135}, {20, 135}, {30, 90}, {45, 60}, {60, 45}, {90, 30}, {90, 30}}));
}

TEST(QuantumBonuses, GiveLivesUpToNineAndFuelUpToAFullTank) {
  Flight flight;
  EXPECT_EQ(flight.meet(BonusKind::life).state.lives, 6);
  EXPECT_EQ(flight.meet(BonusKind::fuel).state.fuel, full_tank / 2 + fuel_per_bonus);
  for (int count = 0; count < 9; ++count) flight.meet(BonusKind::life).meet(BonusKind::fuel);
  EXPECT_EQ(flight.state.lives, 9);
  EXPECT_EQ(flight.state.fuel, full_tank);
}

TEST(QuantumBonuses, GiveASixthLifeAndThenFuelUnderRules3) {
  Flight flight = Flight::under(3);
  EXPECT_EQ(flight.meet(BonusKind::life).meet(BonusKind::life).state.lives, 6);
  EXPECT_EQ(flight.state.fuel, starting_fuel + fuel_per_bonus);
}

TEST(QuantumBonuses, DoNotComeBackOnceTaken) {
  Flight flight;
  EXPECT_EQ(flight.meet(BonusKind::life).play(300, {.left = true}).state.lives, 6);
}

TEST(QuantumBonuses, TakeAFewBitsEachToRemember) {
  TakenBonuses taken;
  constexpr std::int64_t far = 250'000'000;
  for (std::int64_t chunk = far; chunk < far + 400'000; chunk += 4) taken.add(chunk);
  EXPECT_LT(taken.pages.size() * sizeof(TakenBonuses::Page) * 8, 100'000 * 5);
  EXPECT_TRUE(taken.contains(far + 4));
  EXPECT_FALSE(taken.contains(far + 2));
  EXPECT_FALSE(taken.contains(4));
}

TEST(QuantumCampaign, IsWonAtTheFinishGateAndEndlessGoesOn) {
  for (const Mode mode : {Mode::campaign, Mode::endless}) {
    Flight flight{Rules::start({1, mode, sector_count})};
    flight.state.ship.x = from_px(finish_x - 10);
    EXPECT_EQ(flight.play(3).state.outcome, Outcome::playing);
    EXPECT_EQ(flight.play(1).state.outcome,
              mode == Mode::campaign ? Outcome::won : Outcome::playing);
    EXPECT_EQ(flight.state.sector(), mode == Mode::campaign ? 5 : 6);
  }
}

// The distant ship gets the same chunks as the ship at the start, so that the two flights can be
// compared exactly.
TEST(QuantumFlight, IsTheSameTenYearsFromTheStartLine) {
  constexpr Ticks ten_years = 87'660 * ticks_per_hour;
  constexpr std::int64_t far_chunk =
      ten_years / ticks_per_second * top_speed / chunk_width / 126 * 126;
  State near = Rules::start({7, Mode::endless, 2});
  near.lives = most_lives;
  State far = near;
  far.tick = ten_years;
  far.farthest_x = far.ship.x += start_of(far_chunk);
  const World world = world_of(near);
  Events near_events;
  Events far_events;
  for (int tick = 0; tick < 3000; ++tick) {
    const Input input{
        .faster = tick % 500 < 20, .pointing = true, .course = sine(tick * degree, 60 * degree)};
    step_in(world, near, input, near_events);
    step_in([&](std::int64_t index) -> const Chunk& { return world(index - far_chunk); }, far,
            input, far_events);
    ASSERT_EQ(far.ship.in_chunk(far_chunk), near.ship.in_chunk(0));
  }
  for (Events* events : {&near_events, &far_events})
    std::erase(*events, Event{Event::What::entered_sector});
  EXPECT_GT(near.tick, 2 * jump_period_ticks);
  EXPECT_EQ(far_events, near_events);
  EXPECT_EQ(far.tick - ten_years, near.tick);
  EXPECT_EQ(Rules::status(far).score - far_chunk * chunk_width, Rules::status(near).score);
  EXPECT_EQ(error_of(Rules::check(far)), "no error");
}

}  // namespace
}  // namespace quartet::quantum
