#pragma once

#include <cstdint>
#include <vector>

#include "games/invaders/rules/state.h"

namespace quartet::invaders {

/// Something that can be shot at, with its visible velocity.
struct Target {
  enum class Kind : std::uint8_t {
    alien,
    attacker,
    boss,
    part,
    eye,
    mine,
    bonus_ship,
    bonus,
    penalty
  };

  Kind kind = Kind::alien;
  Point at;
  Point velocity;
  int half_width = 0;  ///< In subpixels.
  Species species = Species::grunt;
  Point slot;
  bool is_flying = false;  ///< For an alien, whether it has left its place.

  bool is_alien() const { return kind == Kind::alien || kind == Kind::attacker; }
  bool is_of_boss() const { return kind >= Kind::boss && kind <= Kind::eye; }
};

/// What a player can see on the screen. Bots use only this, so they cannot read the RNG or hidden
/// timers.
struct Observation {
  std::vector<Target> targets;
  std::vector<Shot> shots;
  std::vector<Bullet> bullets;
  std::vector<Alien> attackers;
  std::vector<Rect> beams;  ///< The boss's.
  int ticks_to_beams = 0;   ///< Until the beams fire, which the warning shows.
  Tuning tuning;
};

Observation observe(const State& state, int player);

}  // namespace quartet::invaders
