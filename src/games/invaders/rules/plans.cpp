#include "games/invaders/rules/plans.h"

#include <array>

namespace quartet::invaders {

Setup standard_setup(std::uint32_t seed, int players, int level) {
  using enum Species;
  using enum March;
  // clang-format off
  const std::array<LevelPlan, level_count> plans{{
    // columns, rows from the top,                               descent, march, speed, fire_ticks
    {12, {wasp,    grunt,   grunt,   grunt,   grunt},                  8, step,     64, 104},
    {13, {wasp,    wasp,    jelly,   jelly,   grunt,   grunt},         8, glide,    72,  82},
    {14, {watcher, jelly,   jelly,   jelly,   grunt,   grunt},         7, wave,     62,  68},
    {15, {brute,   watcher, wasp,    wasp,    grunt,   grunt},         6, step,     58,  62},
    {14, {watcher, watcher, brute,   jelly,   wasp,    grunt, grunt},  5, breathe,  60,  56},
    {14, {brute,   wasp,    jelly,   wasp,    jelly,   wasp,  jelly},  5, weave,    66,  50},
    {15, {brute,   brute,   watcher, watcher, jelly,   jelly, grunt},  4, wave,     74,  44},
    {15, {brute,   brute,   watcher, watcher, jelly,   wasp,  wasp},   4, breathe,  64,  38},
  }};
  // clang-format on
  return {.seed = seed,
          .players = players,
          .level = level,
          .plans = {plans.begin(), plans.end()},
          .boss_health = 190};
}

}  // namespace quartet::invaders
