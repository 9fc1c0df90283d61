#include "games/invaders/bots/observation.h"

#include "games/invaders/rules/boss.h"
#include "games/invaders/rules/prizes.h"
#include "games/invaders/rules/swarm.h"

namespace quartet::invaders {

Observation observe(const State& state) {
  using enum Target::Kind;
  Observation observation{.shots = state.shots, .bullets = state.bullets};
  for (const Alien& each : state.aliens) {
    const int speed = state.on_boss_level() ? each.heading * escort_speed : swarm_velocity(state);
    observation.targets.push_back({alien, each.at, {speed, 0}, from_px(alien_size.width / 2)});
  }
  for (const Drop& drop : state.drops) {
    if (!is_armed(drop)) continue;
    observation.targets.push_back({is_penalty(drop.power) ? penalty : bonus, drop.at,
                                   velocity_of(drop), from_px(drop_size.width / 2)});
  }
  if (const BonusShip& ship = state.bonus_ship; ship.flying) {
    observation.targets.push_back({bonus_ship,
                                   ship.at(),
                                   {ship.heading * bonus_ship_speed, 0},
                                   from_px(bonus_ship_size.width / 2)});
  }
  if (state.facing_boss()) {
    observation.targets.push_back({boss, state.boss.at, {}, from_px(boss_turret.x + 20)});
    observation.beams = beams_of(state.boss);
    if (state.boss.task == Task::warn)
      observation.ticks_to_beams = warning_ticks - state.boss.task_ticks;
  }
  return observation;
}

}  // namespace quartet::invaders
