#include "games/quantum/rules/ship.h"

#include <cstdlib>

namespace quartet::quantum {
namespace {

constexpr int acceleration = 3;  // In px/s per tick.

Angle turn_for(Input input, Angle heading) {
  if (input.left != input.right) return input.left ? -turn_per_tick : turn_per_tick;
  if (!input.pointing) return 0;
  const Angle shortest =
      normalised(std::int64_t{input.course} - heading + full_turn / 2) - full_turn / 2;
  return std::clamp(shortest, -turn_per_tick, turn_per_tick);
}

// Rejection sampling: picks random points in the disc's bounding square until one is inside both
// the disc and the field.
Point random_landing(const Ship& ship, int radius, Random& random) {
  while (true) {
    const Point offset{random.between(-radius, radius), random.between(-radius, radius)};
    const int y = ship.y + offset.y;
    if (within(offset, {}, radius) && ship.x + offset.x >= 0 && y >= highest_y && y <= lowest_y)
      return offset;
  }
}

}  // namespace

std::array<Shape, 2> hull_of(Point at, Angle heading) {
  constexpr Point nose = from_px({11, 0});
  constexpr Point notch = from_px({-5, 0});
  return {Shape::polygon(at, std::array{nose, notch, from_px({-9, -7})}, heading),
          Shape::polygon(at, std::array{nose, from_px({-9, 7}), notch}, heading)};
}

void steer(State& state, Input input, Events& events) {
  Ship& ship = state.ship;
  ship.heading = normalised(ship.heading + turn_for(input, ship.heading));

  const int push = (input.faster ? acceleration : 0) - (input.slower ? acceleration : 0);
  const int wanted = std::clamp(ship.speed + push, least_speed, top_speed) - ship.speed;
  if (wanted == 0) return;
  const int change = std::clamp(wanted, -state.fuel, state.fuel);
  ship.speed += change;
  state.fuel -= std::abs(change);
  if (change == 0) events.push_back({Event::What::out_of_fuel});
  if (change != 0) events.push_back({change > 0 ? Event::What::sped_up : Event::What::slowed_down});
}

void fly(Ship& ship, int clock_steps) {
  const Point step = towards(
      ship.heading, from_px(ship.speed) * clock_steps / (clock_steps_per_tick * ticks_per_second));
  ship.x = std::max<std::int64_t>(0, ship.x + step.x);
  ship.y = std::clamp(ship.y + step.y, highest_y, lowest_y);
}

void jump(State& state, Events& events) {
  Ship& ship = state.ship;
  const Point offset = random_landing(ship, from_px(state.position_spread()), state.random);
  ship.x += offset.x;
  ship.y += offset.y;
  ship.speed = state.random.between(std::max(least_speed, ship.speed - state.speed_spread()),
                                    std::min(top_speed, ship.speed + state.speed_spread()));
  events.push_back({Event::What::jumped, offset});
}

}  // namespace quartet::quantum
