#include "games/invaders/bots/observation.h"

#include "games/invaders/rules/boss.h"
#include "games/invaders/rules/boss_damage.h"
#include "games/invaders/rules/prizes.h"
#include "games/invaders/rules/swarm.h"

namespace quartet::invaders {
namespace {

using Kind = Target::Kind;

void observe_alien(const State& state, const Alien& alien, Observation& observation) {
  if (!alien.is_on_field()) return;
  Target target{Kind::alien,   alien.at,  alien.flight.velocity, from_px(alien_size.width / 2),
                alien.species, alien.slot};
  if (alien.in_formation() || alien.flight.ticks <= 0) {
    target.velocity = {state.on_boss_level() ? alien.heading * escort_speed : swarm_velocity(state),
                       0};
  } else {
    target.is_flying = true;
  }
  if (alien.is_attacking()) {
    target.kind = alien.is_sinking() ? Kind::mine : Kind::attacker;
    observation.attackers.push_back(alien);
  }
  observation.targets.push_back(target);
}

void observe_boss(const Boss& boss, Observation& observation) {
  constexpr int hull_half_width = 96;  // px
  const auto add = [&](Kind kind, Rect box) {
    observation.targets.push_back(
        {kind, boss.at + from_px(box.centre()), {}, from_px(box.width / 2)});
  };
  add(Kind::boss, Rect::around({}, {2 * hull_half_width, 0}));
  if (boss.eye_ticks > 0) add(Kind::eye, boss_eye);
  for (int index = 0; index < std::ssize(boss.parts); ++index) {
    if (has_part(boss, index)) add(Kind::part, boss_parts[index].box);
  }
  observation.beams = beams_of(boss);
  if (boss.task == Task::warn) observation.ticks_to_beams = warning_ticks - boss.task_ticks;
}

}  // namespace

Observation observe(const State& state, int player) {
  Observation observation{.shots = state.shots, .bullets = state.bullets, .tuning = state.tuning};
  for (const Alien& alien : state.aliens) {
    if (alien.is_open_to(player)) observe_alien(state, alien, observation);
  }
  for (const Drop& drop : state.drops) {
    if (!is_armed(drop)) continue;
    observation.targets.push_back({is_penalty(drop.power) ? Kind::penalty : Kind::bonus, drop.at,
                                   velocity_of(drop), from_px(drop_size.width / 2)});
  }
  if (const BonusShip& ship = state.bonus_ship; ship.flying) {
    observation.targets.push_back({Kind::bonus_ship,
                                   ship.at(),
                                   {ship.heading * bonus_ship_speed, 0},
                                   from_px(bonus_ship_size.width / 2)});
  }
  if (state.facing_boss()) observe_boss(state.boss, observation);
  return observation;
}

}  // namespace quartet::invaders
