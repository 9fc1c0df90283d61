#pragma once

#include <cstdint>
#include <vector>

#include "games/invaders/rules/state.h"

namespace quartet::invaders {

/// Something that can be shot at, with its visible velocity.
struct Target {
  enum class Kind : std::uint8_t { alien, boss, bonus_ship, bonus, penalty };

  Kind kind = Kind::alien;
  Point at;
  Point velocity;
  int half_width = 0;  ///< In subpixels.
};

/// What a player can see on the screen. Bots use only this, so they cannot read the RNG or hidden
/// timers.
struct Observation {
  std::vector<Target> targets;
  std::vector<Shot> shots;
  std::vector<Bullet> bullets;
  std::vector<Rect> beams;
  int ticks_to_beams = 0;  ///< Until the beams fire, which the warning shows.
};

Observation observe(const State& state);

}  // namespace quartet::invaders
