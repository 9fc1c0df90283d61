#include "games/invaders/rules/rules.h"

#include "games/invaders/rules/boss.h"
#include "games/invaders/rules/bullets.h"
#include "games/invaders/rules/fighters.h"
#include "games/invaders/rules/prizes.h"
#include "games/invaders/rules/shots.h"
#include "games/invaders/rules/swarm.h"

namespace quartet::invaders {
namespace {

constexpr int first_shot_delay_ticks = 90;
constexpr int escort_fire_ticks = 110;

void begin_level(State& state) {
  state.swarm = {.ticks_to_fire = first_shot_delay_ticks};
  state.bullets.clear();
  schedule_bonus_ship(state);
  if (state.on_boss_level()) {
    summon_boss(state);
  } else {
    form_swarm(state);
  }
}

void move_enemy(State& state, Events& events) {
  if (state.facing_boss()) fly_boss(state, events);
  if (state.on_boss_level()) {
    fly_escorts(state);
    let_aliens_fire(state, escort_fire_ticks, events);
  } else if (!state.aliens.empty()) {
    march(state, events);
    let_aliens_fire(state, state.plan().fire_ticks, events);
  }
}

bool has_landed(const Alien& alien) {
  return box_at(alien.at, alien_size).bottom() >= landing_line;
}

void check_level_end(State& state, Events& events) {
  if (std::ranges::any_of(state.aliens, has_landed)) {
    state.outcome = Outcome::lost;
    events.push_back({Event::What::swarm_landed});
  }
  if (!state.aliens.empty() || state.facing_boss()) return;
  state.shots.clear();
  if (state.on_boss_level()) {
    state.outcome = Outcome::won;
    events.push_back({Event::What::won});
  } else {
    state.interlude_ticks = interlude_ticks;
    events.push_back({Event::What::level_cleared});
  }
}

}  // namespace

State Rules::start(const Setup& setup) {
  const int boss_health = setup.boss_health * setup.players;
  State state{.random = Random(setup.seed),
              .plans = setup.plans,
              .level = setup.level,
              .boss = {.health = boss_health, .full_health = boss_health}};
  for (int player = 1; player <= setup.players; ++player) {
    state.fighters.push_back({.x = from_px(arena.width * player / (setup.players + 1))});
  }
  begin_level(state);
  return state;
}

void Rules::step(State& state, Input input, Events& events) {
  if (state.outcome != Outcome::playing) return;
  ++state.tick;

  for (int player = 0; player < state.players(); ++player)
    fly_fighter(state, player, input.of(player), events);
  // Bullets hit before the aliens move, so an alien is hit where the player saw it.
  fly_bullets(state, events);
  fly_drops(state);
  fly_bonus_ship(state, events);

  if (state.interlude_ticks > 0) {
    if (--state.interlude_ticks > 0) return;
    ++state.level;
    begin_level(state);
    return;
  }
  move_enemy(state, events);
  fly_shots(state, events);
  if (state.outcome == Outcome::playing) check_level_end(state, events);
}

Status Rules::status(const State& state) {
  Status status{state.tick, state.outcome, state.level};
  for (const Fighter& fighter : state.fighters) status.score += fighter.score;
  return status;
}

}  // namespace quartet::invaders
