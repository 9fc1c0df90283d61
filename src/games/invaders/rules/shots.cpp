#include "games/invaders/rules/shots.h"

#include <utility>

#include "games/invaders/rules/fighters.h"

namespace quartet::invaders {
namespace {

constexpr int zigzag_leg_ticks = 20;
constexpr int seeker_steering = 5;  // In subpixels per tick squared.
constexpr int seeker_top_drift = subpixels * 9 / 10;
// Below this line a seeker stops steering, so that a late dodge always works.
constexpr int seeker_blind_y = from_px(fighter_y - 56);
// A bomb splits at this height, which leaves its shards room to spread. A bomb that is dropped from
// lower down still falls for `bomb_least_ticks` first.
constexpr int bomb_split_y = from_px(fighter_y - 100);
constexpr int bomb_least_ticks = 16;

// Returns true if the shot hit a fighter.
bool strike_fighters(State& state, const Shot& shot, Events& events) {
  for (int player = 0; player < state.players(); ++player) {
    const Fighter& fighter = state.fighters[player];
    if (fighter.safe_ticks > 0) continue;
    if (!box_at(shot.at, shot_size).touches(box_at(fighter.at(), hull_size))) continue;
    hit_fighter(state, player, static_cast<Harm>(shot.kind), events);
    return true;
  }
  return false;
}

}  // namespace

Shot shot_of(Species species, Point muzzle, Random& random) {
  switch (species) {
    case Species::grunt: return {ShotKind::bolt, muzzle, {0, 440}};
    case Species::wasp: return {ShotKind::needle, muzzle, {0, 920}};
    case Species::jelly: return {ShotKind::zigzag, muzzle, {random.sign() * 330, 460}};
    case Species::watcher: return {ShotKind::seeker, muzzle, {0, 420}};
    case Species::brute: break;
  }
  return {ShotKind::bomb, muzzle, {0, 360}};
}

Shot spore_from(Point at) { return {ShotKind::spore, at, {0, 300}}; }

void advance(Shot& shot, int target_x) {
  ++shot.age_ticks;
  if (shot.kind == ShotKind::zigzag && shot.age_ticks % zigzag_leg_ticks == zigzag_leg_ticks / 2) {
    shot.velocity.x = -shot.velocity.x;
  }
  if (shot.kind == ShotKind::seeker && shot.at.y < seeker_blind_y) {
    const int steering = target_x > shot.at.x ? seeker_steering : -seeker_steering;
    shot.velocity.x = std::clamp(shot.velocity.x + steering, -seeker_top_drift, seeker_top_drift);
  }
  shot.at = shot.at + shot.velocity;
}

bool is_ready_to_split(const Shot& bomb) {
  return bomb.kind == ShotKind::bomb && bomb.at.y >= bomb_split_y &&
         bomb.age_ticks >= bomb_least_ticks;
}

std::array<Shot, 3> shards_of(const Shot& bomb) {
  const auto shard = [&](int degrees) {
    return Shot{ShotKind::shard, bomb.at, towards(degrees * degree, from_px(2))};
  };
  return {shard(66), shard(90), shard(114)};
}

void fly_shots(State& state, Events& events) {
  for (Shot shot : std::exchange(state.shots, {})) {
    advance(shot, nearest_fighter_x(state, shot.at.x));
    if (strike_fighters(state, shot, events)) continue;
    if (is_ready_to_split(shot)) {
      std::ranges::copy(shards_of(shot), std::back_inserter(state.shots));
      events.push_back({Event::What::bomb_split, to_px(shot.at)});
    } else if (to_px(shot.at.y) >= arena.bottom()) {
      events.push_back({Event::What::shot_landed, to_px(shot.at)});
    } else if (arena.inset(-swarm_pitch.width).contains(to_px(shot.at))) {
      state.shots.push_back(shot);
    }
  }
}

}  // namespace quartet::invaders
