#include "games/invaders/rules/fighters.h"

#include <cstdlib>

namespace quartet::invaders {
namespace {

constexpr int usual_reload_ticks = 40;
constexpr int rapid_reload_ticks = 20;
constexpr int twin_cannon_reach = from_px(9);  // To each side of the nose.
constexpr int nose_height = from_px(12);

void fire(State& state, int player, Events& events) {
  Fighter& fighter = state.fighters[player];
  fighter.reload_ticks = reload_ticks_of(fighter);
  const Point nose = fighter.at() - Point{0, nose_height};
  if (fighter.has(Power::jammed)) {
    events.push_back({Event::What::gun_jammed, to_px(nose), player});
    return;
  }
  const auto launch = [&](int aside) {
    state.bullets.push_back({nose + Point{aside, 0}, player, fighter.has(Power::piercing)});
  };
  if (fighter.has(Power::twin_cannon)) {
    launch(-twin_cannon_reach);
    launch(twin_cannon_reach);
  } else {
    launch(0);
  }
  events.push_back({Event::What::fighter_fired, to_px(nose), player});
}

void run_timers(Fighter& fighter) {
  count_down(fighter.reload_ticks);
  count_down(fighter.safe_ticks);
  for (ActivePower& active : fighter.powers) --active.ticks_left;
  std::erase_if(fighter.powers, [](const ActivePower& active) { return active.ticks_left <= 0; });
}

}  // namespace

int duration_of(Power power) {
  switch (power) {
    case Power::twin_cannon:
    case Power::shield:
    case Power::slow_swarm: return 10 * ticks_per_second;
    case Power::rapid_fire: return 7 * ticks_per_second;
    case Power::piercing:
    case Power::slow_fighter: return 5 * ticks_per_second;
    default: return 4 * ticks_per_second;
  }
}

int reload_ticks_of(const Fighter& fighter) {
  return fighter.has(Power::rapid_fire) ? rapid_reload_ticks : usual_reload_ticks;
}

int speed_of(const Fighter& fighter) {
  return fighter.has(Power::slow_fighter) ? fighter_speed / 2 : fighter_speed;
}

int nearest_fighter_x(const State& state, int x) {
  return std::ranges::min_element(state.fighters, {},
                                  [&](const Fighter& each) { return std::abs(each.x - x); })
      ->x;
}

void fly_fighter(State& state, int player, Stick stick, Events& events) {
  Fighter& fighter = state.fighters[player];
  run_timers(fighter);
  int way = (stick.right ? 1 : 0) - (stick.left ? 1 : 0);
  if (fighter.has(Power::reversed)) way = -way;
  const int x =
      std::clamp(fighter.x + way * speed_of(fighter), leftmost_fighter_x, rightmost_fighter_x);
  fighter.velocity = x - fighter.x;
  fighter.x = x;
  if (stick.fire && fighter.reload_ticks == 0) fire(state, player, events);
}

void grant(Fighter& fighter, Power power) {
  std::erase_if(fighter.powers, [&](const ActivePower& active) { return active.power == power; });
  fighter.powers.push_back({power, duration_of(power)});
}

void hit_fighter(State& state, int player, Events& events) {
  Fighter& fighter = state.fighters[player];
  if (fighter.safe_ticks > 0 || state.outcome != Outcome::playing) return;
  if (fighter.has(Power::shield)) {
    events.push_back({Event::What::shield_hit, to_px(fighter.at()), player});
    return;
  }
  events.push_back({Event::What::fighter_hit, to_px(fighter.at()), player});
  fighter.safe_ticks = safety_ticks;
  if (--state.lives == 0) state.outcome = Outcome::lost;
}

}  // namespace quartet::invaders
