#pragma once

#include <vector>

#include "gfx/canvas.h"

namespace quartet {

/// Rings that expand from a point, fast at first, and get thinner.
class Ripples {
 public:
  void emit(Point centre, int radius, int life_ticks, Color color) {
    ripples_.push_back({centre, radius, life_ticks, color});
  }
  void tick();
  void draw(Canvas& canvas, Point origin, float progress = 1) const;

 private:
  struct Ripple {
    Point centre;
    int radius = 0;
    int life_ticks = 0;
    Color color;
    int age_ticks = 0;
  };

  std::vector<Ripple> ripples_;
};

}  // namespace quartet
