#include "games/invaders/rules/fighters.h"

#include <cstdlib>

#include "games/invaders/rules/gunners.h"
#include "games/invaders/rules/scoring.h"
#include "games/invaders/rules/weapons.h"

namespace quartet::invaders {
namespace {

void run_timers(Fighter& fighter) {
  count_down(fighter.reload_ticks);
  count_down(fighter.safe_ticks);
  for (ActivePower& active : fighter.powers) --active.ticks_left;
  std::erase_if(fighter.powers, [](const ActivePower& active) { return active.ticks_left <= 0; });
}

int plain_duration_of(Power power) {
  switch (power) {
    case Power::twin_cannon:
    case Power::shield:
    case Power::slow_swarm: return 10 * ticks_per_second;
    case Power::piercing:
    case Power::slow_fighter: return 5 * ticks_per_second;
    case Power::reversed:
    case Power::jammed: return 4 * ticks_per_second;
    default: return 7 * ticks_per_second;
  }
}

}  // namespace

int duration_of(Power power, const Fighter& fighter) {
  const int halves = 2 + (is_penalty(power) ? 0 : fighter.rank(Upgrade::battery));
  return plain_duration_of(power) * halves / 2;
}

int speed_of(const Fighter& fighter, const Tuning& tuning) {
  const int speed = tuning.fighter_speed + fighter.rank(Upgrade::engine) * from_px(1) / 2;
  return fighter.has(Power::slow_fighter) ? speed / 2 : speed;
}

bool are_linked(const State& state) {
  constexpr int link_reach = from_px(110);
  return state.tuning.has_chains && state.players() == 2 &&
         std::abs(state.fighters[0].x - state.fighters[1].x) <= link_reach;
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
  const int x = std::clamp(fighter.x + way * speed_of(fighter, state.tuning), leftmost_fighter_x,
                           rightmost_fighter_x);
  fighter.velocity = x - fighter.x;
  const bool was_linked = are_linked(state);
  fighter.x = x;
  if (!was_linked && are_linked(state))
    events.push_back({Event::What::fighters_linked, to_px(fighter.at()), player});
  if (stick.fire && fighter.reload_ticks == 0) fire(state, player, events);
}

void grant(Fighter& fighter, Power power) {
  std::erase_if(fighter.powers, [&](const ActivePower& active) {
    return active.power == power || (is_weapon(active.power) && is_weapon(power));
  });
  fighter.powers.push_back({power, duration_of(power, fighter)});
}

void hit_fighter(State& state, int player, Harm harm, Events& events) {
  Fighter& fighter = state.fighters[player];
  if (fighter.safe_ticks > 0 || state.outcome != Outcome::playing) return;
  if (fighter.has(Power::shield)) {
    events.push_back({Event::What::shield_hit, to_px(fighter.at()), player});
    return;
  }
  events.push_back({.what = Event::What::fighter_hit,
                    .at = to_px(fighter.at()),
                    .player = player,
                    .harm = harm});
  fighter.safe_ticks = safety_ticks;
  break_chain(state, player, events);
  show_mercy(state);
  if (--state.lives == 0) state.outcome = Outcome::lost;
}

void hit_fighters_in(State& state, Rect box, Harm harm, Events& events) {
  for (int player = 0; player < state.players(); ++player) {
    if (box.touches(box_at(state.fighters[player].at(), hull_size)))
      hit_fighter(state, player, harm, events);
  }
}

}  // namespace quartet::invaders
