#pragma once

#include "games/bricks/rules/rules.h"
#include "run/rules.h"
#include "run/skill.h"

namespace quartet::bricks {

/// Tries some angles in its head and shoots the best. It thinks a little on each tick, so that it
/// never holds up a frame.
Pilot<Rules> make_bot(Skill skill, std::uint32_t seed);

}  // namespace quartet::bricks
