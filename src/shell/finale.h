#pragma once

#include "shell/scores/score_board.h"

namespace quartet {

/// How a score game that has an end screen comes to it.
struct Finale {
  Ambience ambience;
  int ticks = 90;  ///< For the last effects.

  /// Fire is usually being hammered at the end, and must not hide what happened.
  int length(bool skipped) const { return skipped ? 30 : ticks; }
};

}  // namespace quartet
