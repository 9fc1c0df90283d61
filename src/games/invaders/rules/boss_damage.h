#pragma once

#include <array>

#include "games/invaders/rules/state.h"

namespace quartet::invaders {

// Where the boss can be hit, and what a hit does.

/// A turret or a hangar, which can be shot off.
struct BossPart {
  enum class Kind : std::uint8_t { turret, hangar };

  Kind kind = Kind::turret;
  Rect box;      ///< From the boss's centre, in px.
  Point muzzle;  ///< From the boss's centre, in px.
};

inline constexpr std::array<BossPart, 4> boss_parts{{
    {BossPart::Kind::turret, Rect::around({-76, 19}, {26, 30}), {-76, 30}},
    {BossPart::Kind::turret, Rect::around({76, 19}, {26, 30}), {76, 30}},
    {BossPart::Kind::hangar, Rect::around({-44, 14}, {32, 24}), {-44, 22}},
    {BossPart::Kind::hangar, Rect::around({44, 14}, {32, 24}), {44, 22}},
}};
inline constexpr Rect boss_eye = Rect::around({0, 0}, {32, 32});

/// A hit on the open eye counts as this many.
inline constexpr int eye_damage = 4;
inline constexpr int longest_stare_ticks = 4 * ticks_per_second;

constexpr bool has_part(const Boss& boss, int index) {
  return boss.parts.empty() || boss.parts[index] > 0;
}
/// The muzzles of the remaining parts of that kind, in px.
std::vector<Point> muzzles_of(const Boss& boss, BossPart::Kind kind);

/// Keeps the eye open for at least `ticks`, if it is an eye that can be hit.
void open_eye(State& state, int ticks, Events& events);
/// Opens the boss's eye for the longest time, after it loses a part or its last escort.
inline void stun_boss(State& state, Events& events) {
  open_eye(state, longest_stare_ticks, events);
}

/// Returns true if a bullet with that hitbox has hit the boss.
bool shoot_boss(State& state, Rect box, int player, Events& events);

}  // namespace quartet::invaders
