#include "games/invaders/rules/weapons.h"
#include "games/invaders/rules/flights.h"

namespace quartet::invaders {
namespace {

constexpr int nose_height = from_px(12);

struct Barrel {
  BulletKind kind = BulletKind::plain;
  int aside = 0;  // From the nose, in px.
  int drift = 0;
};

std::vector<Barrel> barrels_of(std::optional<Power> weapon) {
  using enum BulletKind;
  if (!weapon) return {{}};
  switch (*weapon) {
    case Power::spread: return {{plain, -6, -from_px(2)}, {}, {plain, 6, from_px(2)}};
    case Power::homing: return {{homing, -9, -from_px(2)}, {homing, 9, from_px(2)}};
    case Power::blast: return {{blast}};
    case Power::rail: return {{rail}};
    case Power::wave: return {{wave}};
    case Power::drones: return {{plain, -drone_reach}, {}, {plain, drone_reach}};
    case Power::arc: return {{arc}};
    default: return {{plain, -9}, {plain, 9}};
  }
}

}  // namespace

std::optional<Power> weapon_of(const Fighter& fighter) {
  const auto found = std::ranges::find_if(fighter.powers, is_weapon, &ActivePower::power);
  return found == fighter.powers.end() ? std::nullopt : std::optional(found->power);
}

int reload_ticks_of(const Fighter& fighter, const Tuning& tuning) {
  const std::optional<Power> weapon = weapon_of(fighter);
  const int plain_ticks = tuning.reload_ticks * (10 - fighter.rank(Upgrade::gun)) / 10;
  const int ticks = plain_ticks * (weapon && is_heavy(*weapon) ? 2 : 1);
  return fighter.has(Power::rapid_fire) ? ticks / 2 : ticks;
}

void fire(State& state, int player, Events& events) {
  Fighter& fighter = state.fighters[player];
  fighter.reload_ticks = reload_ticks_of(fighter, state.tuning);
  const Point nose = fighter.at() - Point{0, nose_height};
  if (fighter.has(Power::jammed) || captor_of(state, player) != nullptr) {
    events.push_back({Event::What::gun_jammed, to_px(nose), player});
    return;
  }
  const std::optional<Power> weapon = weapon_of(fighter);
  for (const Barrel& barrel : barrels_of(weapon)) {
    state.bullets.push_back({nose + Point{from_px(barrel.aside), 0}, player,
                             fighter.has(Power::piercing), barrel.kind, barrel.drift});
  }
  if (state.tuning.has_chains) ++state.shots_fired;
  events.push_back({.what = Event::What::fighter_fired,
                    .at = to_px(nose),
                    .player = player,
                    .power = weapon.value_or(Power::twin_cannon)});
}

}  // namespace quartet::invaders
