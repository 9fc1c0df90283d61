#pragma once

#include "gfx/particles.h"

namespace quartet {

/// Bursts of many colours, one after another, for a victory.
class Fireworks {
 public:
  /// The bursts appear at random points in `sky`.
  explicit Fireworks(Rect sky) : sky_(sky) {}

  /// Returns true if a burst started on this tick.
  bool tick();
  void draw(Canvas& canvas) const { sparks_.draw(canvas, {}); }

 private:
  Rect sky_;
  Particles sparks_;
  Random random_;
  int wait_ticks_ = 0;
};

}  // namespace quartet
