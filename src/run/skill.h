#pragma once

#include <cstdint>

namespace quartet {

/// How well a bot plays: about as a beginner does, or as well as we could make it.
enum class Skill : std::uint8_t { novice, expert };

}  // namespace quartet
