#include "games/invaders/rules/prizes.h"

#include "games/invaders/rules/swarm.h"

namespace quartet::invaders {
namespace {

constexpr int bonus_ship_start_x = -bonus_ship_size.width / 2;
constexpr int bonus_ship_end_x = arena.right() + bonus_ship_size.width / 2;

// This launches the bonus ship early, so that even fast players see it before the level ends.
bool third_of_enemy_gone(const State& state) {
  if (state.on_boss_level()) return state.boss.phase() > 1;
  return 3 * static_cast<int>(state.aliens.size()) <= 2 * full_strength(state);
}

Power random_power(Power first, Power last, Random& random) {
  return static_cast<Power>(random.between(static_cast<int>(first), static_cast<int>(last)));
}

}  // namespace

Power weapon_on_offer(const State& state) {
  if (!state.on_boss_level()) return state.plan().weapon;
  // Against the boss, a second helping of an early weapon: the later ones are for crowds.
  return state.plans[std::min<std::size_t>(1, state.plans.size() - 1)].weapon;
}

void schedule_bonus_ship(State& state) {
  state.bonus_ship = {.due_ticks =
                          state.random.between(9 * ticks_per_second, 20 * ticks_per_second)};
}

void fly_bonus_ship(State& state, Events& events) {
  BonusShip& ship = state.bonus_ship;
  count_down(ship.due_ticks);
  if (!ship.launched && (ship.due_ticks == 0 || third_of_enemy_gone(state))) {
    ship = {.launched = true, .flying = true, .heading = state.random.sign()};
    ship.x = from_px(ship.heading > 0 ? bonus_ship_start_x : bonus_ship_end_x);
    events.push_back({Event::What::bonus_ship_launched, to_px(ship.at())});
  }
  if (!ship.flying) return;
  ship.x += ship.heading * bonus_ship_speed;
  ship.flying = ship.x > from_px(bonus_ship_start_x) && ship.x < from_px(bonus_ship_end_x);
}

Point velocity_of(const Drop& drop) {
  return is_armed(drop) ? Point{drop.heading * 50, 190} : Point{drop.heading * 290, 90};
}

void maybe_drop(State& state, Point at) {
  Random& random = state.random;
  if (!random.chance(state.tuning.drop_percent)) return;
  // There is no swarm to slow on the boss's level.
  const Power last_bonus = state.on_boss_level() ? Power::piercing : Power::slow_swarm;
  const Power power = random.chance(state.tuning.penalty_percent)
                          ? random_power(Power::slow_fighter, Power::jammed, random)
                          : random_power(Power::rapid_fire, last_bonus, random);
  // A drop near a side drifts inwards. Bouncing off the side would bring it back into the line of
  // fire.
  constexpr int drift_room = 80;  // px
  int heading = random.sign();
  if (to_px(at.x) < left_edge + drift_room) heading = 1;
  if (to_px(at.x) > right_edge - drift_room) heading = -1;
  state.drops.push_back({power, at, heading});
}

void fly_drops(State& state) {
  for (Drop& drop : state.drops) {
    drop.at = drop.at + velocity_of(drop);
    drop.at.x = std::clamp(drop.at.x, from_px(left_edge), from_px(right_edge));
    ++drop.age_ticks;
  }
  std::erase_if(state.drops, [](const Drop& drop) { return to_px(drop.at.y) > arena.bottom(); });
}

}  // namespace quartet::invaders
