#include "games/invaders/rules/bullets.h"

#include <optional>
#include <utility>

#include "games/invaders/rules/boss_damage.h"
#include "games/invaders/rules/fighters.h"
#include "games/invaders/rules/gunners.h"
#include "games/invaders/rules/prizes.h"
#include "games/invaders/rules/scoring.h"
#include "games/invaders/rules/shots.h"

namespace quartet::invaders {
namespace {

using AlienIterator = std::vector<Alien>::iterator;

Rect hitbox_of(const Bullet& bullet) {
  switch (bullet.kind) {
    case BulletKind::blast: return box_at(bullet.at, {8, 10});
    case BulletKind::rail: return box_at(bullet.at, {4, 24});
    case BulletKind::wave: return box_at(bullet.at, {44, 10});
    default: return box_at(bullet.at, bullet_size);
  }
}

// The nearest alien that the player can hit, that is within `reach` px and is `wanted`, or the end.
AlienIterator nearest_alien(State& state, int player, Point at, int reach, const auto& wanted) {
  auto nearest = state.aliens.end();
  std::int64_t least = std::int64_t{from_px(reach)} * from_px(reach);
  for (auto alien = state.aliens.begin(); alien != state.aliens.end(); ++alien) {
    const std::int64_t distance_squared = dot(alien->at - at, alien->at - at);
    if (distance_squared >= least || !alien->is_on_field() || !alien->is_open_to(player) ||
        !wanted(*alien))
      continue;
    least = distance_squared;
    nearest = alien;
  }
  return nearest;
}

Alien kill_alien(State& state, AlienIterator hit, int player, Events& events) {
  // A spore or a shot from just above the fighter could not be dodged.
  constexpr int lowest_spore_y = from_px(fighter_y - 70);
  constexpr int lowest_revenge_y = from_px(fighter_y - 140);
  Alien alien = *hit;
  state.aliens.erase(hit);
  score_alien(state, player, alien, events);
  maybe_drop(state, alien.at);
  if (state.on_boss_level()) {
    if (state.aliens.empty()) stun_boss(state, events);
  } else if (state.plan().has_spores && alien.species == Species::jelly &&
             alien.at.y < lowest_spore_y) {
    state.shots.push_back(spore_from(alien.at));
    events.push_back({Event::What::spore_dropped, to_px(alien.at)});
  } else if (state.tuning.revenge_percent > 0 && alien.at.y < lowest_revenge_y &&
             state.random.chance(state.tuning.revenge_percent)) {
    alien.aims = true;
    fire_shot(state, alien, events);
  }
  return alien;
}

void burst(State& state, Point at, int player, Events& events) {
  events.push_back({Event::What::blast_burst, to_px(at), player});
  const auto next = [&] {
    return nearest_alien(state, player, at, blast_radius, [](const Alien&) { return true; });
  };
  for (auto hit = next(); hit != state.aliens.end(); hit = next())
    kill_alien(state, hit, player, events);
}

void arc_from(State& state, Alien last, int player, Events& events) {
  constexpr int jumps = 3;
  constexpr int reach = 110;
  for (int jump = 0; jump < jumps; ++jump) {
    const auto hit = nearest_alien(state, player, last.at, reach, [&](const Alien& alien) {
      return alien.species == last.species;
    });
    if (hit == state.aliens.end()) return;
    events.push_back(
        {.what = Event::What::arc_jumped, .at = to_px(hit->at), .from = to_px(last.at)});
    last = kill_alien(state, hit, player, events);
  }
}

void award_power(State& state, int player, Power power, Point at, Events& events) {
  grant(state.fighters[player], power);
  score_hit(state,
            {.what = Event::What::power_gained,
             .at = to_px(at),
             .player = player,
             .points = is_penalty(power) ? penalty_points : 0,
             .power = power},
            events);
}

// Each `shoot_` function returns true if the bullet hit something.

bool shoot_alien(State& state, const Bullet& bullet, Events& events) {
  const Rect box = hitbox_of(bullet);
  const auto hit = std::ranges::find_if(state.aliens, [&](const Alien& alien) {
    return box.touches(box_at(alien.at, alien_size)) && alien.is_open_to(bullet.player);
  });
  if (hit == state.aliens.end()) return false;
  const Alien alien = kill_alien(state, hit, bullet.player, events);
  if (bullet.kind == BulletKind::blast) burst(state, alien.at, bullet.player, events);
  if (bullet.kind == BulletKind::arc) arc_from(state, alien, bullet.player, events);
  if (bullet.kind == BulletKind::wave || bullet.kind == BulletKind::rail)
    shoot_alien(state, bullet, events);
  return true;
}

// The wide and the steering weapons cannot be kept off a penalty, so they pass through it.
bool shoot_drop(State& state, const Bullet& bullet, Events& events) {
  const bool spares_penalties = bullet.kind == BulletKind::wave || bullet.drift != 0;
  const Rect box = hitbox_of(bullet);
  const auto hit = std::ranges::find_if(state.drops, [&](const Drop& drop) {
    return is_armed(drop) && box.touches(box_at(drop.at, drop_size)) &&
           !(spares_penalties && is_penalty(drop.power));
  });
  if (hit == state.drops.end()) return false;
  award_power(state, bullet.player, hit->power, hit->at, events);
  state.drops.erase(hit);
  return true;
}

bool shoot_bonus_ship(State& state, const Bullet& bullet, Events& events) {
  BonusShip& ship = state.bonus_ship;
  if (!ship.flying || !hitbox_of(bullet).touches(box_at(ship.at(), bonus_ship_size))) return false;
  ship.flying = false;
  score_target(state,
               {Event::What::bonus_ship_killed, to_px(ship.at()), bullet.player, bonus_ship_points},
               events);
  // Linked fighters share the prize.
  for (int player = 0; player < state.players(); ++player) {
    if (player != bullet.player && !are_linked(state)) continue;
    award_power(state, player, weapon_on_offer(state), ship.at(), events);
    Fighter& fighter = state.fighters[player];
    if (fighter.rank(Upgrade::armour) > 0) grant(fighter, Power::shield);
  }
  return true;
}

void steer(State& state, Bullet& missile) {
  constexpr int top_drift = from_px(6);
  constexpr int steering = from_px(1);
  const auto target = nearest_alien(state, missile.player, missile.at, arena.width,
                                    [&](const Alien& alien) { return alien.at.y < missile.at.y; });
  if (target == state.aliens.end()) return;
  const int wanted = std::clamp((target->at.x - missile.at.x) / 5, -top_drift, top_drift);
  missile.drift += std::clamp(wanted - missile.drift, -steering, steering);
}

// Moves a bullet by one tick. Returns true if it should be removed.
bool fly(State& state, Bullet& bullet, Events& events) {
  const bool is_rail = bullet.kind == BulletKind::rail;
  if (bullet.kind == BulletKind::homing) steer(state, bullet);
  bullet.at = bullet.at + Point{bullet.drift, -state.tuning.bullet_speed * (is_rail ? 2 : 1)};
  if (shoot_alien(state, bullet, events)) return !bullet.piercing && !is_rail;
  const Rect box = hitbox_of(bullet);
  return shoot_drop(state, bullet, events) || shoot_boss(state, box, bullet.player, events) ||
         shoot_bonus_ship(state, bullet, events) || box.bottom() < arena.y;
}

}  // namespace

void fly_bullets(State& state, Events& events) {
  for (Bullet bullet : std::exchange(state.bullets, {})) {
    if (!fly(state, bullet, events)) state.bullets.push_back(bullet);
  }
}

}  // namespace quartet::invaders
