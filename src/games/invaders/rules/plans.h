#pragma once

#include <cstdint>
#include <vector>

namespace quartet::invaders {

/// Each has a shot of its own, in the order of `ShotKind`.
enum class Species : std::uint8_t { grunt, wasp, jelly, watcher, brute };
constexpr Species last_value(Species /*unused*/) { return Species::brute; }

enum class March : std::uint8_t {
  step,     ///< A stride on each beat.
  glide,    ///< Smoothly.
  wave,     ///< A ripple runs through the columns.
  breathe,  ///< The formation swells and shrinks.
  weave,    ///< Neighbouring rows sway against each other.
};
constexpr March last_value(March /*unused*/) { return March::weave; }

struct LevelPlan {
  int columns = 0;
  std::vector<Species> rows;  ///< From the top.
  int descent = 0;            ///< In px at each edge, for one player.
  March march = March::step;
  int speed = 0;       ///< Of the full swarm, in subpixels a tick.
  int fire_ticks = 0;  ///< The mean time between two of the swarm's shots.

  bool operator==(const LevelPlan&) const = default;
  static void fields(auto& self, auto&& field) {
    field("columns", self.columns);
    field("rows", self.rows);
    field("descent", self.descent);
    field("march", self.march);
    field("speed", self.speed);
    field("fire_ticks", self.fire_ticks);
  }
};

/// The boss comes after these.
inline constexpr int level_count = 8;

struct Setup {
  std::uint32_t seed = 1;
  int players = 1;
  int level = 1;  ///< The one to start on.
  std::vector<LevelPlan> plans;
  int boss_health = 0;  ///< In hits, for each player.

  bool operator==(const Setup&) const = default;
  static void fields(auto& self, auto&& field) {
    field("seed", self.seed);
    field("players", self.players);
    field("level", self.level);
    field("plans", self.plans);
    field("boss_health", self.boss_health);
  }
};

/// The game as it is shipped.
Setup standard_setup(std::uint32_t seed, int players, int level = 1);

}  // namespace quartet::invaders
