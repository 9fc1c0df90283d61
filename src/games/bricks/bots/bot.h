#pragma once

#include "games/bricks/rules/rules.h"
#include "run/rules.h"
#include "run/skill.h"

namespace quartet::bricks {

/// A bot that simulates several angles and shoots at the best one. It spreads the search over
/// several ticks, so that it never delays a frame.
Pilot<Rules> make_bot(Skill skill, std::uint32_t seed);
/// A bot like `make_bot`'s that simulates `tries` angles for each shot.
Pilot<Rules> make_searching_bot(int tries, std::uint32_t seed);

}  // namespace quartet::bricks
