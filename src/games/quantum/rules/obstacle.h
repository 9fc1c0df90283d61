#pragma once

#include <cstdint>

#include "games/quantum/rules/shape.h"

namespace quartet::quantum {

/// The world's clock counts quarters of a tick, to allow slow motion. It wraps at this value, when
/// every moving obstacle is back where it began.
inline constexpr int clock_period = 960;
inline constexpr int clock_steps_per_tick = 4;

/// The kinds of obstacle. Every sector has plain ones, and each sector introduces the next kind.
enum class ObstacleKind : std::uint8_t {
  plain,
  slit,      ///< A part of a wall with two gaps.
  atom,      ///< A nucleus, or an electron that orbits it.
  particle,  ///< Blinks in and out of existence.
  wave,      ///< Swings up and down: a bead of a standing wave, or a gate's jaw.
  rotor,     ///< Spins.
};

struct Obstacle {
  Shape shape;  ///< At rest, or at the middle of its motion.
  ObstacleKind obstacle_kind = ObstacleKind::plain;
  int swing = 0;  ///< The radius of an orbit or the height of a wave, in subpixels.
  Angle phase = 0;
  bool is_trim = false;  ///< Drawn in the sector's second colour. The rules ignore this.

  bool operator==(const Obstacle&) const = default;

  /// True if the obstacle moves or blinks.
  bool is_lively() const {
    return swing != 0 || obstacle_kind == ObstacleKind::particle ||
           obstacle_kind == ObstacleKind::wave || obstacle_kind == ObstacleKind::rotor;
  }
  Shape shape_at(int clock) const;
  /// The furthest that any part of the obstacle ever gets from `shape.centre`.
  int reach() const { return shape.radius + (swing < 0 ? -swing : swing); }

  /// The obstacle's phase at that time. A particle exists for the first half of the cycle.
  Angle cycle_at(int clock) const { return normalised(phase + clock * full_turn / clock_period); }
  bool exists_at(int clock) const {
    return obstacle_kind != ObstacleKind::particle || cycle_at(clock) < full_turn / 2;
  }
};

}  // namespace quartet::quantum
