#pragma once

#include <cstdint>

namespace quartet {

/// How well a bot plays: like a beginner, or as well as it can.
enum class Skill : std::uint8_t { novice, expert };

}  // namespace quartet
