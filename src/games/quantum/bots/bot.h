#pragma once

#include "games/quantum/rules/rules.h"
#include "run/rules.h"
#include "run/skill.h"

namespace quartet::quantum {

struct BotProfile {
  int reaction_ticks = 0;     ///< The delay between a decision and its input.
  int thinking_ticks = 0;     ///< The time between two plans.
  int planning_distance = 0;  ///< How far ahead the bot plans, in px.
  Angle wobble = 0;           ///< The largest random error in its course.
  bool avoids_risky_jumps = false;
  int cruise_speed = 0;  ///< In px/s. With 0, the bot never changes speed.
  /// The bot takes only the uncertainty bonuses that move it towards this setting. With nullopt it
  /// takes them all.
  std::optional<int> wanted_uncertainty;
  bool brakes_for_jumps = true;  ///< Changes speed too, to avoid a risky jump.
  /// A daring bot flies close to obstacles, follows trails of motes, and tunnels through barriers.
  bool is_daring = false;
  bool boosts = false;  ///< Saves its spare fuel, and spends it when its burst runs low.
};

/// The expert is the careful bot with daring added.
BotProfile profile_of(Skill skill);

/// A bot that uses only what is on the screen, and steers as if with a stick. It cannot know where
/// a jump will land.
Pilot<Rules> make_bot(const BotProfile& profile, std::uint32_t seed);

}  // namespace quartet::quantum
