#include "games/invaders/rules/gunners.h"

#include <cstdlib>
#include <utility>

#include "games/invaders/rules/fighters.h"
#include "games/invaders/rules/shots.h"
#include "games/invaders/rules/swarm.h"

namespace quartet::invaders {
namespace {

// Zigzags and seekers have sideways motions of their own. A shot from close by is not aimed, as
// there would be no time to read it.
void lean_towards(Shot& shot, int target_x) {
  constexpr int least_height = from_px(90);
  const int height = from_px(fighter_y) - shot.at.y;
  if (shot.velocity.x != 0 || shot.kind == ShotKind::seeker || height < least_height) return;
  const std::int64_t aside = std::clamp(target_x - shot.at.x, -height, height);
  shot.velocity.x = static_cast<int>(aside * shot.velocity.y / height);
}

void charge_a_shooter(State& state) {
  std::vector<Alien*> ready;
  for (Alien& alien : state.aliens) {
    if (alien.in_formation()) ready.push_back(&alien);
  }
  if (ready.empty()) return;
  Alien* shooter = nullptr;
  const bool is_random = state.random.chance(50);
  if (is_random) {
    shooter = ready[state.random.below(static_cast<int>(ready.size()))];
  } else {
    const int target_x = state.fighters[state.random.below(state.players())].x;
    shooter = *std::ranges::min_element(ready, {}, [&](const Alien* alien) {
      return std::pair(-alien->slot.y, std::abs(alien->at.x - target_x));
    });
  }
  if (shooter->charge_ticks > 0) return;
  shooter->charge_ticks = charge_ticks;
  // A newcomer gets a while to find the keys.
  constexpr int unaimed_ticks = 10 * ticks_per_second;
  shooter->aims = state.tuning.aims_shots && !is_random &&
                  (state.level > 1 || state.tick > unaimed_ticks) &&
                  (state.on_boss_level() || !state.plan().fires_straight);
}

int mean_fire_ticks(const State& state) {
  constexpr int escort_fire_ticks = 110;
  if (state.on_boss_level()) return escort_fire_ticks;
  const int living = static_cast<int>(state.aliens.size());
  return state.plan().fire_ticks + state.plan().warm_up_ticks * living / full_strength(state);
}

// A player who moves and scores has found the controls, and uses the mercy up seven times as fast.
// Once a life is lost, it lasts its whole time.
void run_down_mercy(State& state) {
  const bool is_playing = state.lives >= starting_lives &&
                          std::ranges::any_of(state.fighters, [](const Fighter& fighter) {
                            return fighter.velocity != 0 && fighter.score > 0;
                          });
  state.swarm.mercy_ticks = std::max(0, state.swarm.mercy_ticks - (is_playing ? 7 : 1));
}

}  // namespace

void fire_shot(State& state, const Alien& alien, Events& events) {
  const Point muzzle = alien.at + from_px({0, alien_size.height / 2});
  Shot shot = shot_of(alien.species, muzzle, state.random);
  shot.velocity.y = shot.velocity.y * state.tuning.shot_speed_percent / 100;
  if (alien.aims) lean_towards(shot, nearest_fighter_x(state, muzzle.x));
  state.shots.push_back(shot);
  events.push_back(
      {.what = Event::What::alien_fired, .at = to_px(muzzle), .species = alien.species});
}

void show_mercy(State& state) {
  if (!state.on_boss_level()) state.swarm.mercy_ticks = state.plan().mercy_ticks;
}

void let_aliens_fire(State& state, Events& events) {
  for (Alien& alien : state.aliens) {
    if (alien.charge_ticks == 0) continue;
    if (--alien.charge_ticks > 0) continue;
    fire_shot(state, alien, events);
    alien.aims = false;
  }
  run_down_mercy(state);
  if (state.aliens.empty() || state.swarm.mercy_ticks > 0 || --state.swarm.ticks_to_fire > 0)
    return;
  const int mean_ticks = mean_fire_ticks(state);
  state.swarm.ticks_to_fire = state.random.between(mean_ticks / 2, mean_ticks * 3 / 2);
  charge_a_shooter(state);
}

}  // namespace quartet::invaders
