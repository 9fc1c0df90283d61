#pragma once

#include <cstdint>
#include <vector>

namespace quartet::invaders {

/// Each species fires its own kind of shot. The order matches `ShotKind`.
enum class Species : std::uint8_t { grunt, wasp, jelly, watcher, brute };
constexpr Species last_value(Species /*unused*/) { return Species::brute; }

enum class March : std::uint8_t {
  step,     ///< Moves in one step on each beat.
  glide,    ///< Moves smoothly.
  wave,     ///< A ripple runs through the columns.
  breathe,  ///< The formation swells and shrinks.
  weave,    ///< Neighbouring rows sway against each other.
};
constexpr March last_value(March /*unused*/) { return March::weave; }

struct LevelPlan {
  int columns = 0;
  std::vector<Species> rows;  ///< From the top.
  int descent = 0;            ///< How far the swarm drops at each edge, in px, with one player.
  March march = March::step;
  int speed = 0;       ///< The full swarm's speed, in subpixels per tick.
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

/// The number of swarm levels. The boss's level comes after them.
inline constexpr int level_count = 8;

struct Setup {
  std::uint32_t seed = 1;
  int players = 1;
  int level = 1;  ///< The starting level.
  std::vector<LevelPlan> plans;
  int boss_health = 0;  ///< In hits, for each player.
  int rules = 1;        ///< The version to play.

  bool operator==(const Setup&) const = default;
  static void fields(auto& self, auto&& field) {
    field("seed", self.seed);
    field("players", self.players);
    field("level", self.level);
    field("plans", self.plans);
    field("boss_health", self.boss_health);
  }
};

/// The setup with the game's standard levels.
Setup standard_setup(std::uint32_t seed, int players, int level = 1);

}  // namespace quartet::invaders
