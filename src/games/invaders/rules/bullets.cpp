#include "games/invaders/rules/bullets.h"

#include <utility>

#include "games/invaders/rules/boss.h"
#include "games/invaders/rules/fighters.h"
#include "games/invaders/rules/prizes.h"

namespace quartet::invaders {
namespace {

void award(State& state, const Event& event, Events& events) {
  state.fighters[event.player].score += event.points;
  events.push_back(event);
}

void award_power(State& state, int player, Power power, Point at, Events& events) {
  grant(state.fighters[player], power);
  const int points = is_penalty(power) ? penalty_points : 0;
  award(state,
        {.what = Event::What::power_gained,
         .at = to_px(at),
         .player = player,
         .points = points,
         .power = power},
        events);
}

// Each `shoot_` function returns true if the bullet, whose hitbox is `box`, hit something.

bool shoot_alien(State& state, Rect box, int player, Events& events) {
  const auto hit = std::ranges::find_if(
      state.aliens, [&](const Alien& alien) { return box.touches(box_at(alien.at, alien_size)); });
  if (hit == state.aliens.end()) return false;
  const Alien alien = *hit;
  state.aliens.erase(hit);
  award(state,
        {Event::What::alien_killed, to_px(alien.at), player, points_for(alien.species),
         alien.species},
        events);
  maybe_drop(state, alien.at);
  return true;
}

bool shoot_drop(State& state, Rect box, int player, Events& events) {
  const auto hit = std::ranges::find_if(state.drops, [&](const Drop& drop) {
    return is_armed(drop) && box.touches(box_at(drop.at, drop_size));
  });
  if (hit == state.drops.end()) return false;
  award_power(state, player, hit->power, hit->at, events);
  state.drops.erase(hit);
  return true;
}

bool shoot_bonus_ship(State& state, Rect box, int player, Events& events) {
  BonusShip& ship = state.bonus_ship;
  if (!ship.flying || !box.touches(box_at(ship.at(), bonus_ship_size))) return false;
  ship.flying = false;
  award(state, {Event::What::bonus_ship_killed, to_px(ship.at()), player, bonus_ship_points},
        events);
  award_power(state, player, Power::twin_cannon, ship.at(), events);
  return true;
}

bool shoot_boss(State& state, Rect box, int player, Events& events) {
  Boss& boss = state.boss;
  if (!state.facing_boss() || !boss_covers(boss, box)) return false;
  const int phase = boss.phase();
  --boss.health;
  award(state, {Event::What::boss_hit, box.corner(), player, boss_hit_points}, events);
  if (boss.phase() != phase) events.push_back({Event::What::boss_enraged, to_px(boss.at)});
  if (!boss.alive())
    award(state, {Event::What::boss_killed, to_px(boss.at), player, boss_points}, events);
  return true;
}

// Moves a bullet by one tick. Returns true if it should be removed.
bool fly(State& state, Bullet& bullet, Events& events) {
  bullet.at.y -= bullet_speed;
  const Rect box = box_at(bullet.at, bullet_size);
  const int player = bullet.player;
  if (shoot_alien(state, box, player, events)) return !bullet.piercing;
  return shoot_drop(state, box, player, events) || shoot_boss(state, box, player, events) ||
         shoot_bonus_ship(state, box, player, events) || box.bottom() < arena.y;
}

}  // namespace

void fly_bullets(State& state, Events& events) {
  for (Bullet bullet : std::exchange(state.bullets, {})) {
    if (!fly(state, bullet, events)) state.bullets.push_back(bullet);
  }
}

}  // namespace quartet::invaders
