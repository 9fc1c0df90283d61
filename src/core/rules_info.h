#pragma once

#include <string_view>

#include "core/ticks.h"

namespace quartet {

/// What a rule set says about itself.
struct RulesInfo {
  std::string_view game;
  /// Tells one game's rule sets apart. A game's first rule set has no name.
  std::string_view name;
  /// Every version from 1 up to this one can be played. A released version never changes.
  int latest_version = 1;
  int tick_rate = ticks_per_second;  ///< Ticks a second.
};

}  // namespace quartet
