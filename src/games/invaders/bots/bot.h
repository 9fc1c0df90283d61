#pragma once

#include "games/invaders/rules/rules.h"
#include "run/rules.h"
#include "run/skill.h"

namespace quartet::invaders {

/// A bot that controls all the fighters in a game.
Pilot<Rules> make_bot(Skill skill, std::uint32_t seed);

}  // namespace quartet::invaders
