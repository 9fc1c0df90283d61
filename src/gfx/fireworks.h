#pragma once

#include "gfx/particles.h"

namespace quartet {

/// Bursts of many colours, one after another, for a victory.
class Fireworks {
 public:
  /// They go off within `sky`.
  explicit Fireworks(Rect sky) : sky_(sky) {}

  /// Returns whether one has just gone off.
  bool tick();
  void draw(Canvas& canvas) const { sparks_.draw(canvas, {}); }

 private:
  Rect sky_;
  Particles sparks_;
  Random random_;
  int wait_ticks_ = 0;
};

}  // namespace quartet
