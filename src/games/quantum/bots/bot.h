#pragma once

#include "games/quantum/rules/rules.h"
#include "run/rules.h"
#include "run/skill.h"

namespace quartet::quantum {

struct Talent {
  int reaction_ticks = 0;  ///< Its hands follow its mind this much later.
  int thinking_ticks = 0;  ///< Between two plans.
  int foresight = 0;       ///< How far ahead it plans, in px.
  Angle wobble = 0;        ///< By which its course may be off.
  bool minds_cloud = false;
  int cruise_speed = 0;  ///< In px/s. With 0 it never touches the throttle.
  /// The setting of the uncertainty that it takes bonuses towards. With none it takes them all.
  std::optional<int> wanted_uncertainty;
};

Talent talent_of(Skill skill);

/// Flies by what is on the screen, with a stick. It cannot know where a jump will land.
Pilot<Rules> make_bot(const Talent& talent, std::uint32_t seed);

}  // namespace quartet::quantum
