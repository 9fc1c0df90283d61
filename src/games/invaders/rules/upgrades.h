#pragma once

#include <cstdint>

namespace quartet::invaders {

/// A gain that lasts for the rest of the game. Those of one kind add up.
enum class Upgrade : std::uint8_t {
  // These help to survive.
  gun,     ///< Reloads sooner.
  engine,  ///< Flies faster.
  armour,  ///< The bonus ship gives a shield too.
  flak,    ///< Four of a kind destroys the enemy's shots.
  // These help to score.
  fuse,        ///< A chain survives a longer pause.
  head_start,  ///< A chain starts at a higher multiplier.
  battery,     ///< Weapons and bonuses last longer.
  bounty,      ///< Fours pay more.
};
constexpr Upgrade last_value(Upgrade /*unused*/) { return Upgrade::bounty; }

/// No more than this many of one kind count.
inline constexpr int top_rank = 3;

}  // namespace quartet::invaders
