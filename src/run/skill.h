#pragma once

#include <cstdint>

namespace quartet {

/// How a bot plays.
enum class Skill : std::uint8_t {
  novice,
  careful,  ///< As able as the expert, but it only tries to survive, and goes after no rewards.
  expert,
};

}  // namespace quartet
