#include "games/quantum/rules/ship.h"
#include "games/quantum/rules/daring.h"

#include <cstdlib>

namespace quartet::quantum {
namespace {

constexpr int acceleration = 3;  // In px/s per tick.

constexpr int barrier_standoff = from_px(10);  // From the ship's centre.

Angle turn_for(Input input, Angle heading, Angle most) {
  if (input.left != input.right) return input.left ? -most : most;
  if (!input.pointing) return 0;
  return std::clamp(turn_between(heading, input.course), -most, most);
}

// Rejection sampling: picks random points in the disc's bounding square until one is inside both
// the disc and the field, and at least `least_x` ahead.
Point random_landing(State& state, int least_x) {
  const int radius = from_px(state.position_spread());
  const Ship& ship = state.ship;
  while (true) {
    const Point offset{state.random.between(-radius, radius),
                       state.random.between(-radius, radius)};
    const int y = ship.y + offset.y;
    if (within(offset, {}, radius) && offset.x >= least_x && ship.x + offset.x >= 0 &&
        y >= highest_y_in(state) && y <= lowest_y)
      return offset;
  }
}

// The x of the far side of a barrier that is level with the ship, in its chunk or the next, from
// the ship.
std::optional<int> barrier_offset(const World& world, const Ship& ship) {
  for (const std::int64_t index : {chunk_at(ship.x), chunk_at(ship.x) + 1}) {
    const std::optional<Rect> barrier = world(index).barrier;
    if (barrier && to_px(ship.y) >= barrier->y && to_px(ship.y) <= barrier->bottom())
      return from_px(barrier->right()) - ship.in_chunk(index).x;
  }
  return std::nullopt;
}

std::optional<int> speed_limit_at(const World& world, const Ship& ship) {
  const std::int64_t index = chunk_at(ship.x);
  const Chunk& chunk = world(index);
  const Point at = to_px(ship.in_chunk(index));
  if (chunk.mire && chunk.mire->contains(at)) return mire_speed;
  if (chunk.barrier && chunk.barrier->contains(at)) return slow_zone_speed;
  return std::nullopt;
}

void boost(State& state, Events& events) {
  const int room = burst_limits[state.uncertainty] - state.ship.burst;
  const int gain = std::min({acceleration, room, affordable_boost(state)});
  if (gain <= 0) return;
  state.ship.burst += gain;
  state.fuel -= gain * state.tuning.boost_price;
  events.push_back({Event::What::boosted});
}

}  // namespace

std::array<Shape, 2> hull_of(Point at, Angle heading) {
  constexpr Point nose = from_px({11, 0});
  constexpr Point notch = from_px({-5, 0});
  return {Shape::polygon(at, std::array{nose, notch, from_px({-9, -7})}, heading),
          Shape::polygon(at, std::array{nose, from_px({-9, 7}), notch}, heading)};
}

int tailwind_of(const State& state) {
  return state.tuning.has_jungle ? state.course().tailwind_at(chunk_at(state.ship.x)) : 0;
}

int ground_speed(const World& world, const State& state) {
  const Ship& ship = state.ship;
  int speed = std::max(least_speed * 2 / 3, ship.speed + ship.burst + tailwind_of(state));
  if (state.awaits_pilot)
    speed = std::min(speed, 3 * (waiting_x - static_cast<int>(ship.x / subpixels)));
  return std::min(speed, speed_limit_at(world, ship).value_or(speed));
}

int affordable_boost(const State& state) {
  if (!state.tuning.has_boost()) return 0;
  return std::max(0, state.fuel - fuel_reserve) / state.tuning.boost_price;
}

void steer(const World& world, State& state, Input input, Events& events) {
  Ship& ship = state.ship;
  // Above top speed the ship turns faster, so that its curves get no wider.
  const Angle most = turn_per_tick * std::max(top_speed, ground_speed(world, state)) / top_speed;
  ship.heading = normalised(ship.heading + turn_for(input, ship.heading, most));

  const int push = (input.faster ? acceleration : 0) - (input.slower ? acceleration : 0);
  const int wanted = std::clamp(ship.speed + push, least_speed, top_speed) - ship.speed;
  if (wanted == 0 && push > 0) boost(state, events);
  if (wanted == 0) return;
  const int change = std::clamp(wanted, -state.fuel, state.fuel);
  ship.speed += change;
  state.fuel -= std::abs(change);
  if (change == 0) events.push_back({Event::What::out_of_fuel});
  if (change != 0) events.push_back({change > 0 ? Event::What::sped_up : Event::What::slowed_down});
}

void fly(const World& world, State& state, int clock_steps, Events& events) {
  Ship& ship = state.ship;
  Point step = towards(ship.heading, distance_in(clock_steps, ground_speed(world, state)));
  if (const std::optional<int> ahead = barrier_offset(world, ship);
      ahead && !state.tuning.has_slow_zones) {
    const int room = std::max(0, std::abs(*ahead) - barrier_standoff);
    if ((step.x > 0) == (*ahead > 0) && std::abs(step.x) > room) {
      step.x = *ahead > 0 ? room : -room;
      ship.held_ticks = std::min(jump_period_ticks, ship.held_ticks + 1);
      if (room > 0) events.push_back({Event::What::bumped});
    }
  }
  ship.x = std::max<std::int64_t>(0, ship.x + step.x);
  ship.y = std::clamp(ship.y + step.y, highest_y_in(state), lowest_y);
  if (speed_limit_at(world, ship)) events.push_back({Event::What::mired});
}

std::optional<int> tunnel_distance(const World& world, const State& state) {
  constexpr int margin = from_px(3);
  const std::optional<int> ahead = barrier_offset(world, state.ship);
  if (!ahead || *ahead <= 0 || *ahead + 2 * margin > from_px(state.position_spread()))
    return std::nullopt;
  return *ahead + margin;
}

bool jump(const World& world, State& state, Events& events) {
  Ship& ship = state.ship;
  const std::optional<int> tunnel = tunnel_distance(world, state);
  const Point offset = random_landing(state, tunnel.value_or(-from_px(state.position_spread())));
  ship.x += offset.x;
  ship.y += offset.y;
  ship.speed = state.random.between(std::max(least_speed, ship.speed - state.speed_spread()),
                                    std::min(top_speed, ship.speed + state.speed_spread()));
  events.push_back({Event::What::jumped, offset});
  return tunnel.has_value();
}

}  // namespace quartet::quantum
