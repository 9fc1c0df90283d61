#pragma once

#include "games/bricks/rules/state.h"
#include "ui/painter.h"

namespace quartet::bricks {

/// The words between two levels: the shots of the last against its par, and then the next.
class LevelBanner {
 public:
  LevelBanner() = default;
  /// `state` is at the start of a level, and the one before took `shots`.
  LevelBanner(const State& state, int shots);

  void tick();
  void draw(const Painter& painter, Rect field) const;

 private:
  int ticks_left_ = 0;
  int shots_ = 0;
  int par_ = 0;  // Both pars are 0 under rules that have none.
  int next_level_ = 0;
  int next_par_ = 0;
};

}  // namespace quartet::bricks
