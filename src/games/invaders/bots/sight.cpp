#include "games/invaders/bots/sight.h"

#include "games/invaders/rules/boss.h"
#include "games/invaders/rules/prizes.h"
#include "games/invaders/rules/swarm.h"

namespace quartet::invaders {

Sight look_at(const State& state) {
  using enum Target::Kind;
  Sight sight{.shots = state.shots, .bullets = state.bullets};
  for (const Alien& each : state.aliens) {
    const int speed = state.on_boss_level() ? each.heading * escort_speed : swarm_velocity(state);
    sight.targets.push_back({alien, each.at, {speed, 0}, from_px(alien_size.width / 2)});
  }
  for (const Drop& drop : state.drops) {
    if (!is_armed(drop)) continue;
    sight.targets.push_back({is_penalty(drop.power) ? penalty : bonus, drop.at, velocity_of(drop),
                             from_px(drop_size.width / 2)});
  }
  if (const BonusShip& ship = state.bonus_ship; ship.flying) {
    sight.targets.push_back({bonus_ship,
                             ship.at(),
                             {ship.heading * bonus_ship_speed, 0},
                             from_px(bonus_ship_size.width / 2)});
  }
  if (state.facing_boss()) {
    sight.targets.push_back({boss, state.boss.at, {}, from_px(boss_turret.x + 20)});
    sight.beams = beams_of(state.boss);
    if (state.boss.task == Task::warn) sight.ticks_to_beams = warning_ticks - state.boss.task_ticks;
  }
  return sight;
}

}  // namespace quartet::invaders
